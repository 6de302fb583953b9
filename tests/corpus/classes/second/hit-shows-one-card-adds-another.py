"""Blackjack: one player against the dealer, at the console."""

import random

wins = 0
losses = 0
draws = 0


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank
        if rank == "Ace":
            self.value = 11
        elif rank in ("Jack", "Queen", "King"):
            self.value = 10
        else:
            self.value = int(rank)

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for suit in ("Spades♠", "Clubs♣", "Hearts♥", "Diamonds♦"):
            for rank in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("Dealer shows one card:", self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(" ".join([c.cardInfo() for c in self.cards]))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner} hand:", end=" ")
        self.cardList()
        print(f"{self.owner} tally: {self.tally()}")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = sum([c.value for c in self.cards])
        for c in self.cards:
            if total > 21 and c.value == 11:
                total -= 10
        return total


def playerTurn(cards, player):
    """Player hits or stands."""
    choice = input("[H]it [S]tand: ").lower()
    if choice == "h":
        print("You Draw:", cards.draw().cardInfo())
        player.add(cards.draw())
        player.showHand()
        if player.tally() < 21:
            playerTurn(cards, player)
    elif choice != "s":
        print("Not an option")
        playerTurn()


def dealerTurn(cards, dealer):
    """Dealer plays."""
    while dealer.tally() <= 17:
        print("Dealer draws a card.")
        dealer.add(cards.draw())
    dealer.showHand()


def results(mine, dealers):
    """Says who won."""
    global wins, losses
    if mine == dealers:
        print("It's a draw, you both have", mine)
        draws += 1
    elif mine > 21 or (dealers <= 21 and dealers > mine):
        print("The dealer won")
        losses += 1
    else:
        print("You won")
        wins += 1


def main():
    """Play rounds of Blackjack until the player quits."""
    again = "c"
    while again != "q":
        print("dealing new cards")
        cards = deck()
        cards.shuffle()
        player = hand("Your")
        dealer = hand("Dealer")
        for i in range(2):
            dealer.add(cards.draw())
            player.add(cards.draw())
        dealer.showFirst()
        player.showHand()
        playerTurn(cards, player)
        dealerTurn(cards, dealer)
        results(player.tally(), dealer.tally())
        print(f"Wins: {wins} Losses: {losses} Draws: {draws}")
        again = input("Hit [Q]uit or [C]ontinue: ").lower()


if __name__ == "__main__":
    main()
