"""
Blackjack
Got up to milestone 5. I had a chem midterm the same day, sorry.
"""

import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.info = {"suit": suit, "rank": rank}

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return f"{self.info['rank']} ({self.info['suit']})"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.contents = []
        for suit in ["Diamonds", "Clubs", "Hearts", "Spades"]:
            for number in range(2, 11):
                self.contents.append(card(suit, number))
            for face in ["Jack", "Queen", "King", "Ace"]:
                self.contents.append(card(suit, face))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.contents)

    def draw(self):
        """Remove one card from the deck and return it."""
        chosen = random.choice(self.contents)
        self.contents.remove(chosen)
        return chosen


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Take one more card into this hand."""
        self.contents.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("Dealer's visible card:", self.contents[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for item in self.contents:
            print(item.cardInfo(), end="  ")
        print()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + "'s cards:", end=" ")
        self.cardList()
        print(self.owner + "'s tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        value = 0
        aces = 0
        for item in self.contents:
            rank = item.info["rank"]
            if type(rank) == int:
                value += rank
            elif rank == "Ace":
                aces += 1
            else:
                value += 10
        # aces last like the handout says
        for ace in range(aces):
            if value + 11 <= 21:
                value += 11
            else:
                value += 1
        return value


def getMoves(cards, player):
    """Hit or stand loop."""
    move = ""
    while move != "S" and player.tally() < 21:
        move = input("H = hit, S = stand: ").upper()
        if move == "H":
            player.add(cards.draw())
            player.showHand()


def whoWon(player, dealer):
    """Prints the winner."""
    if player.tally() > 21:
        print("Player busts. Dealer wins.")
    elif dealer.tally() > 21:
        print("Dealer busts. Player wins.")
    elif player.tally() > dealer.tally():
        print("Player wins.")
    elif player.tally() < dealer.tally():
        print("Dealer wins.")
    else:
        print("Nobody wins.")


def showScore(wins, losses, draws):
    """Prints the score."""
    # TODO


def playAgain():
    """Asks to play again."""
    # TODO


def main():
    """Play rounds of Blackjack until the player quits."""
    cards = deck()
    cards.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for person in [dealer, dealer, player, player]:
        person.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    getMoves(cards, player)
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    whoWon(player, dealer)


if __name__ == "__main__":
    main()
