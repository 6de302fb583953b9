# Blackjack with little drawn cards!
# Stretch goal done: persistent deck

import random

PIPS = "♠♥♦♣"
FACES = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    def __init__(self, suit, rank):
        # save the pip and the face
        self.pip = suit
        self.face = rank

    def cardInfo(self):
        # short name like 10♥
        return str(self.face) + str(self.pip)


class deck:
    def __init__(self):
        # one of every card, and an empty discard tray
        self.stack = []
        self.tray = []
        for pip in PIPS:
            self.stack += [card(pip, face) for face in FACES]

    def shuffle(self):
        # swap every card with a random one at or before it
        for spot in range(len(self.stack) - 1, 0, -1):
            other = random.randint(0, spot)
            self.stack[spot], self.stack[other] = self.stack[other], self.stack[spot]

    def draw(self):
        # take the top card, using the tray again when the stack is gone
        if not self.stack:
            print("(shuffling the discards back in)")
            self.stack, self.tray = self.tray, []
            self.shuffle()
        return self.stack.pop()


def paint(labels):
    # prints boxes side by side, one for each label
    print("┌─────┐" * len(labels))
    print("".join("│" + label.center(5) + "│" for label in labels))
    print("└─────┘" * len(labels))


class hand:
    def __init__(self, owner="Player"):
        # nobody starts with cards
        self.owner = owner
        self.held = []

    def add(self, card):
        # new cards go on the right
        self.held.append(card)

    def showFirst(self):
        # one card up and one card back
        paint([self.held[0].cardInfo(), "░░░"])

    def cardList(self):
        # all the cards face up
        paint([each.cardInfo() for each in self.held])

    def showHand(self):
        # name on top, total underneath
        print(self.owner.upper())
        self.cardList()
        print("=", self.tally())

    def tally(self):
        # list every total the hand could be and keep the best one
        totals = {0}
        for each in self.held:
            if each.face == "A":
                options = [1, 11]
            else:
                options = [min(FACES.index(each.face) + 1, 10)]
            totals = {total + extra for total in totals for extra in options}
        safe = [total for total in totals if total <= 21]
        return max(safe) if safe else min(totals)


class Casino:
    def __init__(self):
        # the same deck lasts all night
        self.shoe = deck()
        self.shoe.shuffle()
        self.history = []
        self.guest = hand()
        self.house = hand("Dealer")

    def menu(self, first, second):
        # numbered menu, True means they picked the first thing
        picked = ""
        while picked not in ("1", "2"):
            print("  1) " + first)
            print("  2) " + second)
            picked = input("> ").strip()
        return picked == "1"

    def newHands(self):
        # old cards go in the tray, so cards on the table can't be dealt twice
        self.shoe.tray += self.guest.held + self.house.held
        self.guest = hand()
        self.house = hand("Dealer")
        for seat in [self.guest, self.guest, self.house, self.house]:
            seat.add(self.shoe.draw())
        print("\nDEALER")
        self.house.showFirst()
        self.guest.showHand()

    def guestTurn(self):
        # stands by itself on 21
        while self.guest.tally() < 21 and self.menu("Take a card", "Stay"):
            self.guest.add(self.shoe.draw())
            self.guest.showHand()

    def houseTurn(self):
        # no need to draw against a bust or a blackjack
        settled = self.guest.tally() > 21 or self.isNatural(self.guest)
        while not settled and self.house.tally() <= 16:
            self.house.add(self.shoe.draw())
        self.house.showHand()

    def isNatural(self, seat):
        # 21 straight off the deal
        return len(seat.held) == 2 and seat.tally() == 21

    def verdict(self):
        # gives back W, L or D
        mine, theirs = self.guest.tally(), self.house.tally()
        if mine > 21:
            return "L"
        if mine == theirs:
            return "D"
        return "W" if theirs > 21 or mine > theirs else "L"

    def record(self, letter):
        # announces the round and counts up the history
        self.history.append(letter)
        print({"W": "★ YOU WIN ★", "L": "House takes it.", "D": "Push."}[letter])
        count = self.history.count
        print(f"{count('W')} won / {count('L')} lost / {count('D')} pushed")

    def openDoors(self):
        # plays until you leave
        staying = True
        while staying:
            self.newHands()
            self.guestTurn()
            self.houseTurn()
            self.record(self.verdict())
            staying = self.menu("Deal again", "Leave the table")


if __name__ == "__main__":
    Casino().openDoors()
