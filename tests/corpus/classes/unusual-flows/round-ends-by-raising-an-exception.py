"""Blackjack. A round can end in many places, so ending it is an exception."""

import random
from collections import Counter

POINTS = {str(pips): pips for pips in range(2, 11)} | {"J": 10, "Q": 10, "K": 10, "A": 11}


class RoundOver(Exception):
    """Raised with a score column and a message as soon as the result is known."""


class LeaveTable(Exception):
    """Raised when the player types q at any question."""


class card:
    """A single card."""

    def __init__(self, suit: str, rank: str):
        """Record suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self) -> str:
        """Return the short name, such as Q♥."""
        return f"{self.rank}{self.suit}"


class deck:
    """A standard pack."""

    def __init__(self):
        """Create every card once."""
        self._cards = [card(suit, rank) for suit in "♠♥♦♣" for rank in POINTS]

    def shuffle(self) -> None:
        """Reorder at random."""
        random.shuffle(self._cards)

    def draw(self) -> card:
        """Pop the top card."""
        return self._cards.pop()


class hand:
    """Cards in front of one person."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self._cards = []

    def add(self, card) -> None:
        """Append a card."""
        self._cards.append(card)

    def showFirst(self) -> None:
        """Print the up card."""
        print(self.owner, self._cards[0].cardInfo(), "??")

    def cardList(self) -> None:
        """Print the cards."""
        print(" ".join(held.cardInfo() for held in self._cards))

    def showHand(self) -> None:
        """Print owner, cards and total."""
        print(self.owner, end=" ")
        self.cardList()
        print("  =", self.tally())

    def tally(self) -> int:
        """Return the total, softening aces as needed."""
        points = [POINTS[held.rank] for held in self._cards]
        while sum(points) > 21 and 11 in points:
            points[points.index(11)] = 1
        return sum(points)


def ask(prompt, keys):
    """Return one of keys. Quitting works everywhere."""
    while (key := input(prompt).strip().lower()) not in keys:
        if key == "q":
            raise LeaveTable
    return key


def check_naturals(player, dealer):
    """End the round if anyone was dealt 21."""
    if dealer.tally() == 21:
        dealer.showHand()
        if player.tally() == 21:
            raise RoundOver("draws", "Two blackjacks: push.")
        raise RoundOver("losses", "Dealer has blackjack. You lose.")
    if player.tally() == 21:
        raise RoundOver("wins", "Blackjack! You win.")


def take_hits(pack, player):
    """Return only if the player stands."""
    while ask("(h)it, (s)tand or (q)uit? ", ("h", "s")) == "h":
        player.add(pack.draw())
        player.showHand()
        if player.tally() > 21:
            raise RoundOver("losses", "Bust. You lose.")
        if player.tally() == 21:
            raise RoundOver("wins", "21! You win.")


def play_dealer(pack, dealer):
    """Return only if the dealer stays in."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    if dealer.tally() > 21:
        raise RoundOver("wins", "Dealer busts. You win.")


def showdown(margin):
    """End the round on points."""
    if margin == 0:
        raise RoundOver("draws", "Push.")
    if margin > 0:
        raise RoundOver("wins", "You win.")
    raise RoundOver("losses", "You lose.")


def play_round():
    """Never returns: always leaves by an exception."""
    pack, player, dealer = deck(), hand(), hand("Dealer")
    pack.shuffle()
    for seat in (player, dealer, player, dealer):
        seat.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    check_naturals(player, dealer)
    take_hits(pack, player)
    play_dealer(pack, dealer)
    showdown(player.tally() - dealer.tally())


def main():
    """Catch the results and count them."""
    record = Counter()
    try:
        while True:
            try:
                play_round()
            except RoundOver as ending:
                column, message = ending.args
                record[column] += 1
                print(message)
            print(f"Wins {record['wins']} / Losses {record['losses']} / Draws {record['draws']}")
            ask("(n)ext round or (q)uit? ", ("n",))
    except LeaveTable:
        print("You leave the table.")


if __name__ == "__main__":
    main()
