"""Blackjack: one player against the dealer, at the console."""
import random

symbols = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}
chart = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
         "Jack": 10, "Queen": 10, "King": 10, "Ace": 11}


class card:
    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return self.rank + " of " + self.suit + symbols[self.suit]


class deck:
    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for suit in symbols:
            for rank in chart:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for c in self.cards:
            print(c.cardInfo(), end=" ")
        print()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print("Your hand:", end=" ")
        self.cardList()
        print("Your tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = sum(chart[c.rank] for c in self.cards)
        for c in self.cards:
            if total > 21 and c.rank == "Ace":
                total -= 10
        return total


def playerMoves(cards, player, dealer):
    while True:
        print("Dealer shows one card:", dealer.showFirst())
        player.showHand()
        if player.tally() >= 21:
            return
        move = input("[H]it [S]tand: ")
        if move in "hH":
            print("You Draw:", cards.draw().cardInfo())
            player.add(cards.draw())
        elif move in "sS":
            return


def dealerMoves(cards, dealer):
    while dealer.tally() <= 17:
        print("Dealer draws a card.")
        dealer.add(cards.draw())


def main():
    """Play rounds of Blackjack until the player quits."""
    wins = 0
    losses = 0
    draws = 0
    while True:
        print("dealing new cards")
        cards = deck()
        cards.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for i in range(2):
            dealer.add(cards.draw())
            player.add(cards.draw())
        playerMoves(cards, player, dealer)
        dealerMoves(cards, dealer)
        you = player.tally()
        them = dealer.tally()
        if you == them:
            print("It's a draw, you both have", you)
            draws += 1
        elif you <= 21 and (them > 21 or you > them):
            print("You win with", you)
            wins += 1
        else:
            print("You lose with", you)
            losses += 1
        player.showHand()
        dealer.showHand()
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        if input("Hit [Q]uit or [C]ontinue: ").lower() == "q":
            break


if __name__ == "__main__":
    main()
