import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of the card."""
        return self.rank + " of " + self.suit

    def points(self):
        """What the card is worth, with an ace as 11."""
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        """Build the whole pack."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card out of the pack."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print("Dealer shows:", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards, one on each line."""
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Add the cards up."""
        total = 0
        aces = 0
        for held in self.cards:
            total += held.points()
            if held.rank == RANKS[0]:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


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
    if 21 < user.tally() < comp.tally():  # both over: nearer to 21
        return user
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
        user, comp = hand("You"), hand("Computer")
        playHands(pile, user, comp)
        best = winner(user, comp)
        if best is user:
            good += 1
            print("This round is yours.")
        elif best is comp:
            bad += 1
            print("The house takes it.")
        else:
            even += 1
            print("Stand-off: a draw.")
        print(f"(Won {good}; Lost {bad}; Tied {even})")
        if input("Hit [Q]uit or [C]ontinue: ").lower() == "q":
            break


if __name__ == "__main__":
    blackjack()
