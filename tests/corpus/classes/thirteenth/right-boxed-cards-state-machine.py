# BLACKJACK deluxe edition
# we did state machines in digital logic so i tried it here
from random import randrange

RED = "\033[91m"
BOLD = "\033[1m"
OFF = "\033[0m"


class Card:
    def __init__(self, suit, rank):
        # suit is the symbol, rank is the thing in the corner
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # short form eg K♠
        return "%s%s" % (self.rank, self.suit)

    def picture(self):
        # 3 rows of text that look like a card
        ink = RED if self.suit in "♥♦" else BOLD
        return ["┌─────┐", "│ " + ink + self.cardInfo().ljust(4) + OFF + "│", "└─────┘"]


class Deck:
    def __init__(self):
        # n//13 picks the suit and n%13 picks the rank
        corners = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
        self.stack = [Card("♠♥♦♣"[n // 13], corners[n % 13]) for n in range(52)]

    def shuffle(self):
        # fisher yates
        for top in range(len(self.stack) - 1, 0, -1):
            other = randrange(top + 1)
            self.stack[top], self.stack[other] = self.stack[other], self.stack[top]

    def draw(self):
        # split the first one off the rest
        first, *self.stack = self.stack
        return first


def paint(pictures):
    # prints card pictures next to each other
    for row in zip(*pictures):
        print(" ".join(row))


class Hand:
    def __init__(self, owner="Player"):
        # empty to begin with
        self.owner = owner
        self.held = ()

    def add(self, card):
        # tuples cant append so make a longer one
        self.held += (card,)

    def showFirst(self):
        # one face up and one face down
        print(self.owner.upper())
        paint([self.held[0].picture(), ["┌─────┐", "│░░░░░│", "└─────┘"]])

    def cardList(self):
        # all face up
        paint([c.picture() for c in self.held])

    def showHand(self):
        # name, pictures, total
        print(self.owner.upper())
        self.cardList()
        print("=> %d" % self.tally())

    def tally(self):
        # work out EVERY total the hand could be then take the best
        totals = {0}
        for c in self.held:
            if c.rank == "A":
                options = (1, 11)
            else:
                options = (int(c.rank),) if c.rank.isdigit() else (10,)
            totals = {t + o for t in totals for o in options}
        return max((t for t in totals if t <= 21), default=min(totals))


class Table:
    # every state returns the next state, None switches the machine off
    def __init__(self):
        # history gets a W, L or D per round
        self.history = ""

    def dealing(self):
        # new deck + new hands
        self.shoe = Deck()
        self.shoe.shuffle()
        self.house, self.me = Hand("Dealer"), Hand()
        for seat in (self.house, self.house, self.me, self.me):
            seat.add(self.shoe.draw())
        print("~" * 34)
        self.house.showFirst()
        self.me.showHand()
        if 21 in (self.me.tally(), self.house.tally()):
            return self.settling
        return self.asking

    def asking(self):
        # junk input just stays in this state
        key = input("(1) hit  (2) stand > ").strip()
        return {"1": self.hitting, "2": self.house_playing}.get(key, self.asking)

    def hitting(self):
        # one more card for me
        self.me.add(self.shoe.draw())
        self.me.showHand()
        return self.asking if self.me.tally() < 21 else self.settling

    def house_playing(self):
        # loops on itself till 17
        if self.house.tally() >= 17:
            return self.settling
        self.house.add(self.shoe.draw())
        return self.house_playing

    def settling(self):
        # a bust hand is worth nothing
        self.house.showHand()
        mine, theirs = [h.tally() if h.tally() <= 21 else 0 for h in (self.me, self.house)]
        letter = "D" if mine == theirs else "W" if mine > theirs else "L"
        self.history += letter
        print(BOLD + {"W": "★ YOU WIN ★", "L": "YOU LOSE", "D": "PUSH"}[letter] + OFF)
        print("won %d | lost %d | drawn %d" % tuple(map(self.history.count, "WLD")))
        return self.waiting

    def waiting(self):
        # between rounds
        key = input("(1) deal again  (2) quit > ").strip()
        return {"1": self.dealing, "2": None}.get(key, self.waiting)


if __name__ == "__main__":
    state = Table().dealing
    while state:
        state = state()
