"""Blackjack for accountants. Old hands are never thrown away: they are the books."""

import random
from dataclasses import dataclass


@dataclass(frozen=True)
class card:
    """A card. The dataclass writes __init__(self, suit, rank) for me."""
    suit: str
    rank: str

    def cardInfo(self):
        """Rank, then suit in brackets."""
        return f"{self.rank} ({self.suit})"


class deck:
    """Stock, plus a note of what has been issued."""

    def __init__(self):
        """Opening stock of 52."""
        self.stock = [card(suit, rank)
                      for suit in "clubs spades hearts diamonds".split()
                      for rank in "2 3 4 5 6 7 8 9 10 jack queen king ace".split()]
        self.issued = []

    def shuffle(self):
        """Reorder the stock."""
        random.shuffle(self.stock)

    def draw(self):
        """Move a card from stock to issued, and return it."""
        self.issued.append(self.stock.pop())
        return self.issued[-1]

    def restock(self):
        """Between rounds, take everything back once half has gone."""
        if len(self.stock) < 26:
            self.stock += self.issued
            self.issued = []
            self.shuffle()


class hand:
    """An account of cards."""

    def __init__(self, owner="Player"):
        """Open an empty account."""
        self.owner = owner
        self.entries = []

    def add(self, card):
        """Post a card."""
        self.entries.append(card)

    def showFirst(self):
        """Disclose the first entry."""
        print(f"{self.owner} discloses: {self.entries[0].cardInfo()}")

    def cardList(self):
        """Disclose all entries."""
        print("; ".join(entry.cardInfo() for entry in self.entries))

    def showHand(self):
        """A full statement."""
        print(f"Statement for {self.owner}")
        self.cardList()
        print(f"Balance {self.tally():.>12}")

    def tally(self):
        """Numbers, then pictures, then aces."""
        ranks = [entry.rank for entry in self.entries]
        balance = sum(int(rank) for rank in ranks if rank.isdigit())
        balance += 10 * sum(rank in ("jack", "queen", "king") for rank in ranks)
        balance += ranks.count("ace")
        return balance + 10 if "ace" in ranks and balance <= 11 else balance


def open_round(pack):
    """Return two new hands of two cards."""
    pack.restock()
    pair = (hand(), hand("Dealer"))
    for account in pair + pair:
        account.add(pack.draw())
    pair[1].showFirst()
    pair[0].showHand()
    return pair


def trade(pack, player, dealer):
    """The player's hits and then the dealer's."""
    if player.tally() == 21:
        return
    while input("Type hit for a card. Anything else stands: ").strip().lower() in ("hit", "h"):
        player.add(pack.draw())
        player.showHand()
        if player.tally() > 21:
            return
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def column(player, dealer):
    """Which column a pair of hands belongs in."""
    if player.tally() > 21:
        return "Loss"
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "Win"
    return "Draw" if player.tally() == dealer.tally() else "Loss"


def print_books(books):
    """The last five rounds, and totals worked out again from all the hands."""
    headings = ("Win", "Loss", "Draw")
    layout = "{:>6} {:>5} {:>7} |{:>5}{:>5}{:>5}"
    print(layout.format("Round", "You", "Dealer", *headings))
    for number, pair in list(enumerate(books, 1))[-5:]:
        ticks = ["x" if column(*pair) == heading else "" for heading in headings]
        print(layout.format(number, pair[0].tally(), pair[1].tally(), *ticks))
    posted = [column(*pair) for pair in books]
    print(layout.format("TOTAL", "", "", *[posted.count(heading) for heading in headings]))


def main():
    """Keep the books until they are closed."""
    pack, books = deck(), []
    pack.shuffle()
    while True:
        books.append(open_round(pack))
        trade(pack, *books[-1])
        books[-1][1].showHand()
        print(f"Booked for you as a {column(*books[-1])}.")
        print_books(books)
        if input("Close the books and quit? yes/no: ").strip().lower() in ("y", "yes"):
            return


if __name__ == "__main__":
    main()
