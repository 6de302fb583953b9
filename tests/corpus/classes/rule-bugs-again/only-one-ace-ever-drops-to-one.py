"""Blackjack lab: one player against the computer."""
import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
POINTS = {"Ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of the card."""
        return self.rank + " of " + self.suit


class deck:
    """The 52 cards."""

    def __init__(self):
        """Make one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in POINTS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take the top card off."""
        return self.cards.pop()


class hand:
    """Cards somebody is holding."""

    def __init__(self, owner="Player"):
        """Begin with nothing in the hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print just the first card."""
        print(self.owner, "is showing", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards, one on each line."""
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        """Print the owner, cards and total."""
        print(self.owner + " has:")
        self.cardList()
        print("   Total:", self.tally())

    def tally(self):
        """Add up the points in the hand."""
        total = 0
        has_ace = False
        for held in self.cards:
            total += POINTS[held.rank]
            if held.rank == "Ace":
                has_ace = True
        if has_ace and total > 21:
            total -= 10
        return total


def ask(question, first, second):
    """Keep asking until one of two letters is typed."""
    answer = input(question).strip().lower()
    while answer != first and answer != second:
        answer = input(question).strip().lower()
    return answer


def deal(pack):
    """Give out two cards each and show them."""
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return player, dealer


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and ask("Hit or stand (h/s)? ", "h", "s") == "h":
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, player, dealer):
    """Play for the dealer when the round is still open."""
    # a bust or a 21 has already settled things
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


def outcome(player, dealer):
    """Work out how the round went for the player."""
    if player.tally() > 21:
        return "lose"
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "win"
    if player.tally() == dealer.tally():
        return "tie"
    return "lose"


def main():
    """Run the game."""
    score = {"win": 0, "lose": 0, "tie": 0}
    again = "y"
    while again == "y":
        pack = deck()
        pack.shuffle()
        player, dealer = deal(pack)
        player_turn(pack, player)
        dealer_turn(pack, player, dealer)
        result = outcome(player, dealer)
        print("You " + result + "!")
        score[result] += 1
        print("Wins:", score["win"], "Losses:", score["lose"], "Ties:", score["tie"])
        again = ask("Play again (y/n)? ", "y", "n")


if __name__ == "__main__":
    main()
