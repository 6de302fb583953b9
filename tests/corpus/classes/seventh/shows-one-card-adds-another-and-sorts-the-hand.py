# Lab 6 Blackjack
# I put the game in a class as well since we are doing classes

import random

ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class Card:
    def __init__(self, suit, rank):
        """Stores the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Returns the card as a string."""
        return self.rank + " of " + self.suit


def position(card):
    """Where a card comes from low to high."""
    return ORDER.index(card.rank)


class Deck:
    def __init__(self):
        """Builds a full deck."""
        self.cards = []
        for suit in ["Hearts", "Diamonds", "Clubs", "Spades"]:
            self.cards.extend(Card(suit, rank) for rank in ORDER)

    def shuffle(self):
        """Shuffles the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """Removes and returns a card."""
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        """Starts an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Adds a card to the hand."""
        self.cards.append(card)
        self.cards.sort(key=position)

    def showFirst(self):
        """Prints the first card."""
        print(self.owner + "'s visible card:", self.cards[0].cardInfo())

    def cardList(self):
        """Prints all of the cards."""
        print("; ".join(card.cardInfo() for card in self.cards))

    def showHand(self):
        """Prints the owner, cards and tally."""
        print(self.owner + "'s hand:", end=" ")
        self.cardList()
        print(self.owner + "'s tally:", self.tally())

    def tally(self):
        """Returns what the hand is worth."""
        worth = 0
        for card in self.cards:
            if card.rank != "Ace":
                worth += min(position(card) + 2, 10)
            elif worth + 11 <= 21:
                worth += 11
            else:
                worth += 1
        return worth


class Table:
    def __init__(self):
        """Starts the score at zero."""
        self.wins = 0
        self.losses = 0
        self.draws = 0

    def deal(self):
        """Deals the opening cards."""
        self.deck = Deck()
        self.deck.shuffle()
        self.player = Hand()
        self.dealer = Hand("Dealer")
        for count in range(2):
            self.dealer.add(self.deck.draw())
            self.player.add(self.deck.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def askPlayer(self):
        """Lets the player hit or stand."""
        while self.player.tally() < 21:
            option = int(input("Choose 1) Hit  2) Stand: "))
            if option == 1:
                print("You drew the", self.deck.draw().cardInfo())
                self.player.add(self.deck.draw())
            elif option == 2:
                break
            else:
                print("That is not on the menu.")

    def playDealer(self):
        """Draws for the dealer."""
        # no need if the player has already finished on 21 or over
        while self.player.tally() < 21 and self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        self.dealer.showHand()

    def finish(self):
        """Announces the result and the score."""
        mine = self.player.tally()
        theirs = self.dealer.tally()
        if mine > 21 or mine < theirs <= 21:
            print("Result: you lose.")
            self.losses += 1
        elif mine == theirs:
            print("Result: push.")
            self.draws += 1
        else:
            print("Result: you win.")
            self.wins += 1
        print("Wins:", self.wins, " Losses:", self.losses, " Draws:", self.draws)


def main():
    """Runs rounds until the user quits."""
    table = Table()
    option = "1"
    while option != "2":
        table.deal()
        table.askPlayer()
        table.playDealer()
        table.finish()
        option = input("Choose 1) New round  2) Quit: ")


if __name__ == "__main__":
    main()
