from random import shuffle

SUIT_NAMES = ["S", "H", "D", "C"]
RANK_NAMES = ["A", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        # rank goes from 1 (ace) to 13 (king)
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # turn the number into a name
        return f"{RANK_NAMES[self.rank - 1]}-{self.suit}"


class deck:
    def __init__(self):
        # thirteen cards of each suit
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

    def shuffle(self):
        # random order
        shuffle(self.pile)

    def draw(self):
        # the front of the list is the top
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # an empty hand
        self.name = owner
        self.cards = []

    def add(self, card):
        # one more card
        self.cards = self.cards + [card]

    def showFirst(self):
        # the other card stays secret
        print(f"Dealer shows: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        # all on one line
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        # name, cards, value
        print(f"-- {self.name} --")
        self.cardList()
        print(f"That makes {self.tally()}")

    def tally(self):
        # aces start as 1, and one can go up
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


def give(pile, receiver, number):
    # move some cards from the deck to a hand
    for _ in range(number):
        receiver.add(pile.draw())


def getMove():
    # only the two keys get through
    move = input("[H]it [S]tand: ").lower()
    while move != "h" and move != "s":
        print("Sorry, what?")
        move = input("[H]it [S]tand: ").lower()
    return move


def playHands(pile, user, comp):
    # the dealer plays first, face down
    give(pile, comp, 2)
    give(pile, user, 2)
    while comp.tally() < 17:
        give(pile, comp, 1)
    comp.showFirst()
    user.showHand()
    while user.tally() < 21 and getMove() == "h":
        give(pile, user, 1)
        user.showHand()
    comp.showHand()


def winner(user, comp):
    # the hand that won, or None
    if user.tally() > 21:
        return comp
    if user.tally() == 21:
        if comp.tally() == 21 and len(user.cards) == len(comp.cards) == 2:
            return None
        return user
    if comp.tally() > 21 or user.tally() > comp.tally():
        return user
    if comp.tally() > user.tally():
        return comp
    return None


def blackjack():
    # the rounds and the score
    good = bad = even = 0
    while True:
        pile = deck()
        pile.shuffle()
        user, comp = hand("You"), hand("Dealer")
        playHands(pile, user, comp)
        best = winner(user, comp)
        if best is user:
            good += 1
            print("You win!")
        elif best is comp:
            bad += 1
            print("You lose.")
        else:
            even = 1  # there has been a draw
            print("It's a draw.")
        print(f"(Player wins: {good}; Dealer wins: {bad}; Ties: {even})")
        if input("Hit [Q]uit or [C]ontinue: ").lower() == "q":
            break


if __name__ == "__main__":
    blackjack()
