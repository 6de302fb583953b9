import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        print(self.rank, "of", self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.list = []
        for x in ["Hearts", "Spades", "Diamonds", "Clubs"]:
            for y in range(2, 10):
                self.list.append(card(x, y))
            self.list.append(card(x, "Jack"))
            self.list.append(card(x, "Queen"))
            self.list.append(card(x, "King"))
            self.list.append(card(x, "Ace"))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.list)

    def draw(self):
        """Remove one card from the deck and return it."""
        x = self.list.pop()
        return x


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.list = []
        self.owner = owner

    def add(self, card):
        """Take one more card into this hand."""
        self.list.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        self.list[0].cardInfo()

    def cardList(self):
        """Print every card in this hand."""
        for x in self.list:
            x.cardInfo()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        sum = 0
        aces = 0
        for x in self.list:
            if x.rank == "Jack":
                sum = sum + 10
            elif x.rank == "Queen":
                sum = sum + 10
            elif x.rank == "King":
                sum = sum + 10
            elif x.rank == "Ace":
                sum = sum + 11
                aces = aces + 1
            else:
                sum = sum + x.rank
        for x in range(aces):
            if sum > 21:
                sum = sum - 10
        return sum


# An outline of the game. Give each step a function of its own.
#
#   1. Shuffle a deck. Deal two cards each to the dealer and the player.
#   2. Show the dealer's first card and the player's whole hand.
#   3. Let the player hit until they stand or go over 21.
#   4. Let the dealer draw while below 17.
#   5. Say who won, and show the wins, losses and draws so far.
#   6. Ask whether to play another round.

wins = 0
losses = 0
draws = 0

def step1():
    global deck1, hand1, hand2
    deck1 = deck()
    deck1.shuffle()
    hand1 = hand("Player")
    hand2 = hand("Dealer")
    hand2.add(deck1.draw())
    hand2.add(deck1.draw())
    hand1.add(deck1.draw())
    hand1.add(deck1.draw())

def step2():
    print("Dealer")
    hand2.showFirst()
    print()
    hand1.showHand()

def step3():
    while hand1.tally() < 21:
        x = int(input("Enter 1 to hit or 2 to stand: "))
        if x == 1:
            hand1.add(deck1.draw())
            hand1.showHand()
        if x == 2:
            break

def step4():
    if hand1.tally() < 21:
        while hand2.tally() < 17:
            hand2.add(deck1.draw())
    print()
    hand2.showHand()

def step5():
    global wins, losses, draws
    if hand1.tally() > 21:
        print("You lose")
        losses = losses + 1
    elif hand2.tally() > 21:
        print("You win")
        wins = wins + 1
    elif hand1.tally() == hand2.tally():
        print("Draw")
        draws = draws + 1
    elif hand1.tally() > hand2.tally():
        print("You win")
        wins = wins + 1
    else:
        print("You lose")
        losses = losses + 1
    print("Wins", wins)
    print("Losses", losses)
    print("Draws", draws)

def step6():
    return int(input("Enter 1 to play again or 2 to quit: "))


def main():
    """Play rounds of Blackjack until the player quits."""
    x = 1
    while x != 2:
        step1()
        step2()
        step3()
        step4()
        step5()
        x = step6()


if __name__ == "__main__":
    main()
