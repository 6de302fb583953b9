"""Blackjack, with the score kept in a ledger."""

import random

RANK_POINTS = {"A": 1, **{str(pips): pips for pips in range(2, 11)}, "J": 10, "Q": 10, "K": 10}


class Card:
    """A playing card."""

    def __init__(self, suit, rank):
        """Args: suit and rank, both strings."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Returns: the card as text."""
        return " ".join((self.rank, "of", self.suit))


class Deck:
    """The undealt cards."""

    def __init__(self):
        """Creates the 52 cards."""
        self.undealt = [Card(suit, rank)
                        for suit in ("Spades", "Hearts", "Clubs", "Diamonds")
                        for rank in RANK_POINTS]

    def shuffle(self):
        """Reorders the undealt cards."""
        random.shuffle(self.undealt)

    def draw(self):
        """Returns: one card, which leaves the deck."""
        return self.undealt.pop()


class Hand:
    """The dealt cards of one party."""

    def __init__(self, owner="Player"):
        """Args: the name to print."""
        self.owner = owner
        self.dealt = []

    def add(self, card):
        """Args: the card to keep."""
        self.dealt.append(card)

    def showFirst(self):
        """Prints the first dealt card."""
        print(f"{self.owner.upper()} SHOWS  {self.dealt[0].cardInfo()}")

    def cardList(self):
        """Prints all dealt cards."""
        print(" | ".join(entry.cardInfo() for entry in self.dealt))

    def showHand(self):
        """Prints the owner, cards and total."""
        print(f"{self.owner} hand  ", end="")
        self.cardList()
        print(f"{self.owner} total {self.tally()}")

    def tally(self):
        """Returns: the best total."""
        points = [RANK_POINTS[entry.rank] for entry in self.dealt]
        soft = min(points, default=0) == 1 and sum(points) <= 11
        return sum(points) + (10 if soft else 0)


class Ledger:
    """The final totals of the rounds."""

    def __init__(self):
        """Opens a blank ledger."""
        self.rows = []

    def enter(self, totals):
        """Writes a round down."""
        if not self.rows or self.rows[-1] != totals:
            self.rows.append(totals)

    def summary(self):
        """Returns: the score line."""
        verdicts = [verdict(*row) for row in self.rows]
        return "Wins ... {}\nLosses . {}\nDraws .. {}".format(
            verdicts.count("You win"), verdicts.count("You lose"), verdicts.count("Draw"))


def verdict(player_total, dealer_total):
    """Returns: the result for a pair of totals."""
    if player_total > 21 or player_total < dealer_total <= 21:
        return "You lose"
    return "Draw" if player_total == dealer_total else "You win"


def request(label, accepted):
    """Returns: an accepted answer, in capitals."""
    entry = None
    while entry not in accepted:
        entry = input(f"{label} [{'/'.join(accepted)}]: ").strip().upper()
    return entry


def serve_player(stock, player):
    """Deals to the player on demand."""
    while player.tally() < 21 and request("Hit or stand", ["H", "S"]) == "H":
        player.add(stock.draw())
        player.showHand()


def serve_dealer(stock, dealer):
    """Deals to the dealer by the house rule."""
    while dealer.tally() < 17:
        dealer.add(stock.draw())


def conduct_round():
    """Returns: the two final totals."""
    stock = Deck()
    stock.shuffle()
    player, dealer = Hand(), Hand("Dealer")
    for party in (dealer, dealer, player, player):
        party.add(stock.draw())
    dealer.showFirst()
    player.showHand()
    serve_player(stock, player)
    # The dealer has nothing to play for after 21 or a bust.
    if player.tally() < 21:
        serve_dealer(stock, dealer)
    dealer.showHand()
    return player.tally(), dealer.tally()


def main():
    """Runs the session."""
    ledger = Ledger()
    while True:
        totals = conduct_round()
        print(verdict(*totals) + ".")
        ledger.enter(totals)
        print(ledger.summary())
        if request("Another round", ["Y", "N"]) == "N":
            break


if __name__ == "__main__":
    main()
