"""Blackjack for one to four people, with a football-style league table."""

import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Short name, such as Q♥."""
        return f"{self.rank}{self.suit}"


class deck:
    """One pack, refilled when it is empty."""

    def __init__(self):
        """All 52."""
        self.refill([])

    def refill(self, seats):
        """Make every card that nobody is holding."""
        held = [c.cardInfo() for seat in seats for c in seat.cards]
        ranks = list("A23456789") + ["10"] + list("JQK")
        self.cards = [card(s, r) for s in "♣♦♥♠" for r in ranks if r + s not in held]

    def shuffle(self):
        """Random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Give up the last card."""
        return self.cards.pop()


class hand:
    """A seat at the table. It keeps its own results too."""

    def __init__(self, owner="Player"):
        """Empty seat with no results."""
        self.owner = owner
        self.cards = []
        self.form = ""

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """First card only."""
        print(f"{self.owner:>12} | {self.cards[0].cardInfo()} ??")

    def cardList(self):
        """All the cards as text."""
        return " ".join(c.cardInfo() for c in self.cards)

    def showHand(self):
        """One row of the table."""
        print(f"{self.owner:>12} | {self.cardList():<20} | {self.tally()}")

    def tally(self):
        """Aces drop to 1 as needed."""
        aces = sum(c.rank == "A" for c in self.cards)
        total = 11 * aces + sum(int(c.rank) if c.rank.isdigit() else 10
                                for c in self.cards if c.rank != "A")
        for _ in range(aces):
            if total > 21:
                total -= 10
        return total

    def natural(self):
        """21 on two cards?"""
        return len(self.cards) == 2 and self.tally() == 21

    def points(self):
        """Three for a win and one for a draw."""
        return 3 * self.form.count("W") + self.form.count("D")


def sit_down():
    """Ask who is playing."""
    count = ""
    while count not in ("1", "2", "3", "4"):
        count = input("How many players (1-4)? ").strip()
    return [hand(input(f"Name for seat {n}: ").strip() or f"Seat {n}")
            for n in range(1, int(count) + 1)]


def give(pack, seat, everyone):
    """Deal one card, refilling first if need be."""
    if not pack.cards:
        pack.refill(everyone)
        pack.shuffle()
    seat.add(pack.draw())


def turn(pack, seat, everyone):
    """One person's hits."""
    seat.showHand()
    while seat.tally() < 21:
        move = input(f"{seat.owner}, hit or stand? ").lower().strip()
        if move.startswith("s"):
            break
        if move.startswith("h"):
            give(pack, seat, everyone)
            seat.showHand()


def result(seat, dealer):
    """W, D or L for this seat."""
    if seat.natural():
        return "D" if dealer.natural() else "W"
    if seat.tally() > 21 or seat.tally() < dealer.tally() <= 21:
        return "L"
    return "D" if seat.tally() == dealer.tally() else "W"


def matchday(pack, players, dealer):
    """One round for everybody."""
    everyone = players + [dealer]
    for seat in everyone:
        del seat.cards[:]
    for seat in everyone * 2:
        give(pack, seat, everyone)
    dealer.showFirst()
    for seat in players:
        turn(pack, seat, everyone)
    while dealer.tally() < 17:
        give(pack, dealer, everyone)
    dealer.showHand()
    for seat in players:
        seat.form += result(seat, dealer)
        verb = {"W": "beats", "D": "draws with", "L": "loses to"}[seat.form[-1]]
        print(f"Full time: {seat.owner} {verb} the dealer")


def league(players):
    """Print the standings, best first."""
    print(f"\n{'':<12}  P   W   D   L  Pts  Form")
    for seat in sorted(players, key=hand.points, reverse=True):
        won, drawn, lost = (seat.form.count(letter) for letter in "WDL")
        print(f"{seat.owner:<12}{len(seat.form):>3} {won:>3} {drawn:>3} {lost:>3} "
              f"{seat.points():>4}  {seat.form[-5:]}")


def main():
    """Play a season."""
    players, dealer, pack = sit_down(), hand("Dealer"), deck()
    pack.shuffle()
    while True:
        matchday(pack, players, dealer)
        league(players)
        if input("End the season here? (y/n) ").lower().startswith("y"):
            break


if __name__ == "__main__":
    main()
