"""Blackjack: get as near to 21 as you can."""
import random

TARGET = 21
LINE = "-" * 34


class card:
    """Rank 1 is the ace, 11 to 13 are the pictures."""

    def __init__(self, suit, rank):
        """Keep hold of suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Convert the rank number to a readable name."""
        match self.rank:
            case 1:
                label = "Ace"
            case 11:
                label = "Jack"
            case 12:
                label = "Queen"
            case 13:
                label = "King"
            case _:
                label = str(self.rank)
        return f"{label} of {self.suit}"


class deck:
    """Thirteen ranks times four suits."""

    def __init__(self):
        """Enumerate the cards."""
        suits = "Diamonds", "Clubs", "Hearts", "Spades"
        self.items = [card(suit, rank + 1) for suit in suits for rank in range(13)]

    def shuffle(self):
        """Apply a random permutation."""
        random.shuffle(self.items)

    def draw(self):
        """Pop one element."""
        return self.items.pop()


class hand:
    """A subset of the deck."""

    def __init__(self, owner="Player"):
        """Start from the empty set."""
        self.owner = owner
        self.items = []

    def add(self, card):
        """Include another card."""
        self.items.append(card)

    def showFirst(self):
        """Output the first element."""
        print(f"{self.owner:<8}| {self.items[0].cardInfo()}")

    def cardList(self):
        """Output all elements."""
        print(", ".join(item.cardInfo() for item in self.items))

    def showHand(self):
        """Output owner, elements and sum."""
        print(f"{self.owner:<8}| ", end="")
        self.cardList()
        print(f"{'Total':<8}| {self.tally()}")

    def tally(self):
        """Sum the cards; at most one ace can be high."""
        base = sum(min(item.rank, 10) for item in self.items)
        high = base <= 11 and any(item.rank == 1 for item in self.items)
        return base + 10 * high


def read_key(label, keys):
    """Loop until a listed key is entered."""
    while (key := input(label).strip().lower()) not in keys:
        print("Not an option.")
    return key


def opening(source):
    """Produce both starting hands."""
    hands = hand("Dealer"), hand()
    for index in range(4):
        hands[index % 2].add(source.draw())
    hands[0].showFirst()
    hands[1].showHand()
    return hands


def player_phase(source, player):
    """Add cards on request."""
    while player.tally() < TARGET and read_key("Action [h=hit, s=stand]: ", ["h", "s"]) == "h":
        player.add(source.draw())
        player.showHand()


def dealer_phase(source, dealer):
    """Add cards while under 17."""
    while dealer.tally() < 17:
        dealer.add(source.draw())


def evaluate(player_total, dealer_total):
    """Return 0 for a win, 1 for a loss and 2 for a draw."""
    if player_total > TARGET:
        return 1
    player_gap = abs(TARGET - player_total)
    dealer_gap = abs(TARGET - dealer_total)
    if player_gap == dealer_gap:
        return 2
    if dealer_total > TARGET or player_gap < dealer_gap:
        return 0
    return 1


def tabulate(counts, index):
    """Record and print a result."""
    counts[index] += 1
    print(("Player wins.", "Dealer wins.", "Draw.")[index])
    print(LINE)
    print("W: {}   L: {}   D: {}".format(*counts))
    print(LINE)


def main():
    """Iterate over rounds."""
    counts = [0] * 3
    while True:
        source = deck()
        source.shuffle()
        dealer, player = opening(source)
        player_phase(source, player)
        if player.tally() < TARGET:  # 21 and busts are final
            dealer_phase(source, dealer)
        dealer.showHand()
        tabulate(counts, evaluate(player.tally(), dealer.tally()))
        if read_key("Repeat [y/n]: ", ["y", "n"]) == "n":
            break


if __name__ == "__main__":
    main()
