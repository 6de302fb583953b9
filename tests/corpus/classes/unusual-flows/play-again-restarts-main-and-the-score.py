"""Blackjack: one player against the dealer, at the console."""
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.mySuit = suit
        self.myRank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return self.myRank + " of " + self.mySuit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        self.myCards = []
        ranks = ["Ace", "Jack", "Queen", "King"]
        for number in range(2, 11):
            ranks.append(str(number))
        for suit in ["Clubs", "Diamonds", "Hearts", "Spades"]:
            for rank in ranks:
                self.myCards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.myCards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.myCards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.myOwner = owner
        self.myCards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.myCards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.myOwner, "shows one card:", self.myCards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for eachCard in self.myCards:
            print(eachCard.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.myOwner, "hand:")
        self.cardList()
        print(self.myOwner, "tally:", self.tally())

    def tally(self):
        """Return the hand's value."""
        value = 0
        aceCount = 0
        for eachCard in self.myCards:
            if eachCard.myRank == "Ace":
                aceCount += 1
            elif eachCard.myRank.isalpha():
                value += 10
            else:
                value += int(eachCard.myRank)
        if aceCount > 0 and value + aceCount + 10 <= 21:
            return value + aceCount + 10
        return value + aceCount


def dealHand(pack, owner):
    """Make a hand of two cards."""
    newHand = hand(owner)
    newHand.add(pack.draw())
    newHand.add(pack.draw())
    return newHand


def hitOrStand(pack, player):
    """Return True if the player stood."""
    while player.tally() < 21:
        answer = input("[H]it [S]tand: ").lower()
        if answer == "s":
            return True
        if answer == "h":
            player.add(pack.draw())
            player.showHand()
    return False


def main():
    """Play Blackjack."""
    wins = 0
    losses = 0
    draws = 0
    pack = deck()
    pack.shuffle()
    dealer = dealHand(pack, "Dealer")
    player = dealHand(pack, "Player")
    dealer.showFirst()
    player.showHand()
    if dealer.tally() != 21 and hitOrStand(pack, player):
        while dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        print("You lose.")
        losses += 1
    elif player.tally() == dealer.tally():
        print("It's a draw.")
        draws += 1
    else:
        print("You win!")
        wins += 1
    print("Wins:", wins, "Losses:", losses, "Draws:", draws)
    # go back to the top for the next round
    if input("[Q]uit or [C]ontinue: ").lower() != "q":
        main()


if __name__ == "__main__":
    main()
