import random

SUITS = ["spades", "hearts", "diamonds", "clubs"]
RANKS = ["ace", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "jack", "queen", "king"]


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
    table = {}

    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = hand.table.setdefault(owner, [])
        self.cards.clear()

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print("Face up for the dealer:", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards, one on each line."""
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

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


wins = 0
losses = 0
draws = 0
playing = True
while playing:
    # set the table
    print("=" * 30)
    cards = deck()
    cards.shuffle()
    me = hand("Player")
    cpu = hand("Dealer")
    me.add(cards.draw())
    me.add(cards.draw())
    cpu.add(cards.draw())
    cpu.add(cards.draw())
    cpu.showFirst()
    me.showHand()
    both21 = me.tally() == 21 and cpu.tally() == 21

    # my go
    standing = False
    while not standing and me.tally() < 21:
        choice = input("(d)raw or (s)top? ")
        if choice.lower() == "d":
            me.add(cards.draw())
            me.showHand()
        elif choice.lower() == "s":
            standing = True
        else:
            print("Sorry, what?")

    # the dealer's go
    if standing:
        while cpu.tally() < 17:
            cpu.add(cards.draw())
    cpu.showHand()

    # who won
    if both21:
        print("Push.")
        draws = draws + 1
    elif me.tally() > 21:
        print("Dealer wins.")
        losses = losses + 1
    elif me.tally() == 21 or cpu.tally() > 21 or me.tally() > cpu.tally():
        print("Player wins.")
        wins = wins + 1
    elif me.tally() < cpu.tally():
        print("Dealer wins.")
        losses = losses + 1
    else:
        print("Push.")
        draws = draws + 1
    print("Player wins: " + str(wins) + "  Dealer wins: " + str(losses) + "  Ties: " + str(draws))
    more = ""
    while more != "y" and more != "n":
        more = input("One more game? y/n ").lower()
    if more == "n":
        playing = False
