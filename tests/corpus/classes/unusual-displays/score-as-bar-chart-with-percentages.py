"""Blackjack with a statistics dashboard."""
import itertools
import random
from collections import Counter

POINTS = {"A": 1, "J": 10, "Q": 10, "K": 10}
POINTS.update({str(pips): pips for pips in range(2, 11)})


class card:
    def __init__(self, suit, rank):
        """Store the two fields."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank with the suit in brackets."""
        return f"{self.rank} ({self.suit})"


class deck:
    def __init__(self):
        """Cartesian product of suits and ranks."""
        suits = ["hearts", "clubs", "diamonds", "spades"]
        self.cards = [card(suit, rank) for suit, rank in itertools.product(suits, POINTS)]

    def shuffle(self):
        """Random permutation."""
        random.shuffle(self.cards)

    def draw(self):
        """Sample without replacement."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Empty sample."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Append one card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the known card."""
        print(f"{self.owner}: {self.cards[0].cardInfo()} + unknown")

    def cardList(self):
        """Print the cards as a sum."""
        print(" + ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Print the hand and a gauge of its total."""
        print(f"{self.owner}: ", end="")
        self.cardList()
        print(f"  [{'=' * self.tally():<21}] {self.tally()}/21")

    def tally(self):
        """Largest total that is not bust, if there is one."""
        hard = sum(POINTS[item.rank] for item in self.cards)
        has_ace = any(item.rank == "A" for item in self.cards)
        return hard + 10 * (has_ace and hard <= 11)


def set_up():
    """Shuffle and deal."""
    cards = deck()
    cards.shuffle()
    hands = hand(), hand("Dealer")
    for turn in range(4):
        hands[turn % 2].add(cards.draw())
    return cards, hands[0], hands[1]


def ask_moves(cards, player):
    """Hit or stand."""
    player.showHand()
    while player.tally() < 21:
        move = input(f"Room left: {21 - player.tally()}. Hit or stand (h/s)? ").lower()
        if move == "s":
            break
        if move == "h":
            player.add(cards.draw())
            player.showHand()


def run_dealer(cards, dealer, needed):
    """Draw to 17 when the round is undecided."""
    while needed and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()


def classify(player, dealer):
    """Print the outcome and return its category."""
    if player > 21:
        category, detail = "Loss", f"{player - 21} over the limit"
    elif dealer > 21:
        category, detail = "Win", f"dealer {dealer - 21} over the limit"
    else:
        category = "Draw" if player == dealer else "Win" if player > dealer else "Loss"
        detail = f"margin {player - dealer:+d}"
    print(f"Your outcome: {category} ({detail})")
    return category


def chart(counts):
    """One bar for each category, scaled to 20 blocks."""
    rounds = sum(counts.values())
    for category in ("Win", "Draw", "Loss"):
        share = counts[category] / rounds
        bar = ("█" * round(share * 20)).ljust(20, "·")
        print(f"{category:>5} {bar} {share:6.1%}  ({counts[category]} of {rounds})")


def main():
    """Collect data until told to stop."""
    counts = Counter()
    while True:
        cards, player, dealer = set_up()
        dealer.showFirst()
        ask_moves(cards, player)
        run_dealer(cards, dealer, player.tally() < 21)
        counts[classify(player.tally(), dealer.tally())] += 1
        chart(counts)
        if input("Run another trial (y/n)? ").lower() == "n":
            break


if __name__ == "__main__":
    main()
