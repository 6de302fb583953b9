"""Blackjack as a live sports broadcast.

The sides take turns: after each of your hits the dealer may take one card
face down. The match is a generator, which yields the commentator's lines.
"""

import heapq
import random

SUITS = ["Hearts", "Diamonds", "Spades", "Clubs"]
RANKS = [(str(pips), pips) for pips in range(2, 11)]
RANKS += [("Jack", 10), ("Queen", 10), ("King", 10), ("Ace", 11)]


class card:
    """One card in play."""

    def __init__(self, suit, rank):
        """Note the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name for the caption."""
        return f"{self.rank} of {self.suit}".upper()


class deck:
    """A priority queue: the card with the lowest ticket comes out first."""

    def __init__(self):
        """Number the cards in factory order."""
        cards = [card(suit, rank) for suit in SUITS for rank, _ in RANKS]
        self.heap = list(enumerate(cards))

    def shuffle(self):
        """Hand out new tickets at random."""
        tickets = random.sample(range(1000), len(self.heap))
        self.heap = [(ticket, entry[1]) for ticket, entry in zip(tickets, self.heap)]
        heapq.heapify(self.heap)

    def draw(self):
        """Remove and return the card with the lowest ticket."""
        return heapq.heappop(self.heap)[1]


class hand:
    """One side's line-up."""

    def __init__(self, owner="Player"):
        """Start with an empty line-up."""
        self.owner = owner
        self.lineup = []

    def add(self, card):
        """Bring on another card."""
        self.lineup.append(card)

    def showFirst(self):
        """Print the opener only."""
        print(f"{self.owner} opens with the {self.lineup[0].cardInfo()}!")

    def cardList(self):
        """Print the whole line-up."""
        print("... ".join(member.cardInfo() for member in self.lineup) + "!")

    def showHand(self):
        """Print the on-screen caption."""
        print(f"Line-up for {self.owner}: ", end="")
        self.cardList()
        print(f"That puts them on {self.tally()}!")

    def tally(self):
        """Return the points, with aces lowered as needed."""
        points = sorted(dict(RANKS)[member.rank] for member in self.lineup)
        # sorting keeps any ace that still counts 11 at the end
        while sum(points) > 21 and points[-1] == 11:
            points = [1] + points[:-1]
        return sum(points)


def kick_off(pack):
    """Deal both sides in."""
    player, dealer = hand(), hand("Dealer")
    for side in (dealer, player, dealer, player):
        side.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return player, dealer


def goes_for_it():
    """Ask for the player's call."""
    calls = {"a": True, "d": False}
    call = None
    while call not in calls:
        call = input("A = attack (take a card), D = defend (stand). Your call? ").strip().lower()
    return calls[call]


def open_play(pack, player, dealer):
    """Alternate between the player's hits and the dealer's hidden draws."""
    while player.tally() < 21 and goes_for_it():
        player.add(pack.draw())
        yield f"The player pushes forward and moves to {player.tally()}!"
        if dealer.tally() < 17:
            dealer.add(pack.draw())


def closing_minutes(pack, dealer):
    """Let the dealer finish."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
        yield "Late move from the dealer, who takes a card!"


def referee(player, dealer):
    """Return the winning side, or 'Draws'."""
    if player.tally() > 21:
        return "Dealer"
    if player.tally() == 21:
        return "Draws" if dealer.tally() == 21 and len(dealer.lineup) == 2 else "Player"
    if dealer.tally() > 21:
        return "Player"
    if dealer.tally() == player.tally():
        return "Draws"
    return max(player, dealer, key=hand.tally).owner


def broadcast(series):
    """Yield the commentary for one match and update the series."""
    yield "\nAnd we are under way!"
    pack = deck()
    pack.shuffle()
    player, dealer = kick_off(pack)
    yield from open_play(pack, player, dealer)
    if player.tally() < 21:
        yield from closing_minutes(pack, dealer)
    yield "There's the whistle! Let's see the replay."
    player.showHand()
    dealer.showHand()
    winner = referee(player, dealer)
    series[winner] += 1
    yield "All square! A draw!" if winner == "Draws" else f"{winner} takes it! What scenes!"
    yield "SERIES: Player {Player} - {Dealer} Dealer ({Draws} drawn)".format(**series)


def main():
    """Stay on air until the viewer switches off."""
    series = {"Player": 0, "Dealer": 0, "Draws": 0}
    on_air = True
    while on_air:
        for line in broadcast(series):
            print(line)
        on_air = input("Press Enter for a rematch, or type off: ").strip().lower() != "off"
    print("Back to the studio.")


if __name__ == "__main__":
    main()
