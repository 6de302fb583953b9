"""Blackjack with a little command prompt."""

from collections import Counter, deque
from random import shuffle as mix

LOW_WATER = 21
SUITS = ["spades", "clubs", "hearts", "diamonds"]
RANKS = ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven",
         "Eight", "Nine", "Ten", "Jack", "Queen", "King"]


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Save what is printed on the card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return something like 'Four of clubs'."""
        return "%s of %s" % (self.rank, self.suit)

    def worth(self):
        """Return the card's points, counting an ace as 1."""
        return min(10, RANKS.index(self.rank) + 1)


class deck:
    """A queue of cards."""

    def __init__(self):
        """Queue up a full pack."""
        self.queue = deque(card(suit, rank) for suit in SUITS for rank in RANKS)

    def __len__(self):
        """Count the cards that are left."""
        return len(self.queue)

    def shuffle(self):
        """Reorder the queue at random."""
        mix(self.queue)

    def draw(self):
        """Serve the front of the queue."""
        return self.queue.popleft()

    def top_up(self):
        """Between rounds, go back to a full pack if few are left."""
        if len(self) < LOW_WATER:
            self.__init__()
            self.shuffle()
            print("reshuffled")


class hand:
    """What one side is holding."""

    def __init__(self, owner="Player"):
        """Begin empty-handed."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Put a card in the hand."""
        self.cards += [card]

    def showFirst(self):
        """Return the text of the face-up card."""
        return self.cards[0].cardInfo()

    def cardList(self):
        """Return the text of all the cards."""
        return "  ".join([item.cardInfo() for item in self.cards])

    def showHand(self):
        """Print the whole hand on one line."""
        print(f"{self.owner} -> {self.cardList()} ({self.tally()})")

    def tally(self):
        """Work out the best value of the hand."""
        worths = [piece.worth() for piece in self.cards]
        # list every total the aces allow, then take the best one
        options = [sum(worths) + 10 * high for high in range(worths.count(1) + 1)]
        return max((option for option in options if option <= 21), default=options[0])


def command(*words):
    """Prompt until one of the words is typed."""
    while True:
        typed = input(f"[{', '.join(words)}] $ ").strip()
        if typed in words:
            return typed
        print("unknown command")


def opening(stock, name):
    """Build a two-card hand."""
    fresh = hand(name)
    while len(fresh.cards) != 2:
        fresh.add(stock.draw())
    return fresh


def human(stock, seat):
    """Run the player's turn and return the total."""
    seat.showHand()
    while seat.tally() < 21 and command("hit", "stand") == "hit":
        seat.add(stock.draw())
        seat.showHand()
    return seat.tally()


def robot(stock, seat):
    """Run the dealer's turn and return the total."""
    while seat.tally() < 17:
        seat.add(stock.draw())
    seat.showHand()
    return seat.tally()


def resolve(stock):
    """Play a round and return its label."""
    seat, boss = opening(stock, "Player"), opening(stock, "Dealer")
    print("dealer up card:", boss.showFirst())
    if 21 in (seat.tally(), boss.tally()):  # naturals end it straight away
        seat.showHand()
        boss.showHand()
        gap = seat.tally() - boss.tally()
    elif (total := human(stock, seat)) >= 21:
        gap = 1 if total == 21 else -1
    else:
        other = robot(stock, boss)
        gap = 1 if other > 21 else total - other
    return "push" if gap == 0 else "you win" if gap > 0 else "you lose"


def main():
    """Read, play, print, loop."""
    stock, seen = deck(), Counter()
    stock.shuffle()
    while True:
        label = resolve(stock)
        seen[label] += 1
        print(label)
        print(f"wins {seen['you win']}; losses {seen['you lose']}; pushes {seen['push']}")
        if command("deal", "quit") == "quit":
            return
        stock.top_up()


if __name__ == "__main__":
    main()
