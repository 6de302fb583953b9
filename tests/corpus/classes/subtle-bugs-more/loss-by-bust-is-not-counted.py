import random

VALUES = {"Ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class Card:
    def __init__(self, suit, rank):
        """A card knows its suit, rank and worth."""
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        """Rank and suit as text."""
        return "{} of {}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        """Every rank in every suit."""
        self.stack = []
        for rank in VALUES:
            for suit in ["Spades", "Hearts", "Diamonds", "Clubs"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        """Swap cards around."""
        for i in range(len(self.stack)):
            j = random.randint(i, len(self.stack) - 1)
            self.stack[i], self.stack[j] = self.stack[j], self.stack[i]

    def draw(self):
        """Hand out the top card."""
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.who = owner
        self.cards = list()

    def add(self, card):
        """Keep the card."""
        self.cards.append(card)

    def showFirst(self):
        """Only card number one."""
        print("The dealer has " + self.cards[0].cardInfo())

    def cardList(self):
        """Every card, with commas."""
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        """The whole hand."""
        print(self.who, end=" > ")
        self.cardList()
        print("    That makes " + str(self.tally()))

    def tally(self):
        """Count the plain cards, then the aces."""
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces += 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        return count


wins = 0
losses = 0
draws = 0
playing = True
while playing:
    # set the table
    print("=" * 30)
    cards = Deck()
    cards.shuffle()
    me = Hand("You")
    cpu = Hand("Computer")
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
        choice = input("Type hit or stand: ")
        if choice.lower() == "hit":
            me.add(cards.draw())
            me.showHand()
        elif choice.lower() == "stand":
            standing = True
        else:
            print("That is not an option.")

    # the dealer's go
    if standing:
        while cpu.tally() < 17:
            cpu.add(cards.draw())
    cpu.showHand()

    # who won
    if both21:
        print("It's a draw.")
        draws = draws + 1
    elif me.tally() > 21:
        print("You lose.")
    elif me.tally() == 21 or cpu.tally() > 21 or me.tally() > cpu.tally():
        print("You win!")
        wins = wins + 1
    elif me.tally() < cpu.tally():
        print("You lose.")
        losses = losses + 1
    else:
        print("It's a draw.")
        draws = draws + 1
    print("wins = " + str(wins) + "  losses = " + str(losses) + "  pushes = " + str(draws))
    more = ""
    while more != "yes" and more != "no":
        more = input("Another round, yes or no? ").lower()
    if more == "no":
        playing = False
