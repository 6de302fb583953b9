"""Blackjack: one player against the dealer, at the console."""

import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King", "Ace"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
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
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + " is holding:")
        self.cardList()
        print("   Total:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        # turn aces into 1s one at a time
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def ask(question, choices):
    """Keep asking until the answer is one of the choices."""
    answer = input(question).strip().lower()
    while answer not in choices:
        print("Please type " + " or ".join(choices) + ".")
        answer = input(question).strip().lower()
    return answer


def playerTurn(pack, player):
    """Let the player hit until they stand or reach 21 or more."""
    while player.tally() < 21:
        if ask("Hit or stand? (h/s) ", ["h", "s"]) == "s":
            return
        player.add(pack.draw())
        player.showHand()


def dealerTurn(pack, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < 17:
        print("The dealer takes a card.")
        dealer.add(pack.draw())


def findResult(player, dealer):
    """Return win, loss or draw from the player's side."""
    if player.tally() > 21:
        return "loss"
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "win"
    if player.tally() == dealer.tally():
        return "draw"
    return "loss"


def playRound():
    """Play one round and return its result."""
    pack = deck()
    pack.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    print("\nThe dealer is showing ", end="")
    dealer.showFirst()
    player.showHand()
    playerTurn(pack, player)
    # the dealer has no need to play if the player already has 21 or is bust
    if player.tally() < 21:
        dealerTurn(pack, dealer)
    dealer.showHand()
    if player.tally() == 21 and len(player.cards) > 2:
        return "win"
    return findResult(player, dealer)


def main():
    """Play rounds of Blackjack until the player quits."""
    messages = {"win": "You win!", "loss": "You lose.", "draw": "It's a draw."}
    score = {"win": 0, "loss": 0, "draw": 0}
    again = "y"
    while again == "y":
        result = playRound()
        score[result] += 1
        print(messages[result])
        print(f"Wins: {score['win']}  Losses: {score['loss']}  Draws: {score['draw']}")
        again = ask("Play again? (y/n) ", ["y", "n"])
    print("Thanks for playing.")


if __name__ == "__main__":
    main()
