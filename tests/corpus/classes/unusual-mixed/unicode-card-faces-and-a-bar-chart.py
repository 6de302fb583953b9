"""Blackjack using the real playing card characters that are in Unicode."""

import random
import unicodedata

SUIT_START = {"spades": 0x1F0A0, "hearts": 0x1F0B0, "diamonds": 0x1F0C0, "clubs": 0x1F0D0}
# 12 is a Knight, which normal decks do not have
RANK_STEPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Find the character for this suit and rank."""
        self.glyph = chr(SUIT_START[suit] + rank)
        self.points = min(rank, 10)

    def cardInfo(self):
        """The picture is tiny, so its official name goes next to it."""
        name = unicodedata.name(self.glyph).removeprefix("PLAYING CARD ")
        return f"{self.glyph} {name.lower()}"


class deck:
    """A set of cards and the order to deal them in."""

    def __init__(self):
        """All the cards, unshuffled."""
        self.order = [card(suit, step) for suit in SUIT_START for step in RANK_STEPS]
        self.stream = iter(self.order)

    def shuffle(self):
        """Mix whatever is still to come."""
        self.order = list(self.stream)
        random.shuffle(self.order)
        self.stream = iter(self.order)

    def draw(self):
        """An iterator never gives the same card twice."""
        return next(self.stream)


class hand:
    """Cards in front of one person."""

    def __init__(self, owner="Player"):
        """Begin empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """The first card and a card back."""
        print(f"{self.owner}\n  {self.cards[0].cardInfo()}\n  \U0001F0A0")

    def cardList(self):
        """A column of cards."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """The tally comes with a gauge that fills up."""
        print(self.owner)
        self.cardList()
        print("  [" + ("█" * self.tally()).ljust(21, "·") + f"] {self.tally()}/21")

    def tally(self):
        """The larger of the two possible totals, if it is safe."""
        points = [held.points for held in self.cards]
        hard = sum(points)
        soft = hard + 10 if 1 in points else hard
        return soft if soft <= 21 else hard


def rounds():
    """Produce freshly dealt rounds for as long as the player likes."""
    while True:
        pack, player, dealer = deck(), hand(), hand("Dealer")
        pack.shuffle()
        for person in (player, dealer, player, dealer):
            person.add(pack.draw())
        yield pack, player, dealer
        if input("Enter deals again. Type anything else to quit. ").strip():
            return


def take_cards(pack, player):
    """One-key play: Enter hits."""
    player.showHand()
    while player.tally() < 21 and not input("Enter hits. Type anything else to stand. ").strip():
        player.add(pack.draw())
        player.showHand()


def decide(pack, player, dealer):
    """Play the dealer and match on the totals."""
    dealt_21 = player.tally() == 21 and len(player.cards) == 2
    while dealer.tally() < 17 and not dealt_21:
        dealer.add(pack.draw())
    match player.tally(), dealer.tally():
        case mine, _ if mine > 21:
            return "losses"
        case mine, theirs if theirs > 21 or mine > theirs:
            return "wins"
        case mine, theirs if mine == theirs:
            return "draws"
    return "losses"


def chart(counts):
    """A bar for each kind of result, scaled to fit."""
    biggest = max(20, *counts.values())
    for name, count in counts.items():
        print(f"{name:>7} ┤{'▇' * round(20 * count / biggest)} {count}")


def main():
    """Go through the rounds."""
    counts = {"wins": 0, "losses": 0, "draws": 0}
    for pack, player, dealer in rounds():
        dealer.showFirst()
        take_cards(pack, player)
        kind = decide(pack, player, dealer)
        dealer.showHand()
        print(f"That one goes with your {kind}.")
        counts[kind] += 1
        chart(counts)


if __name__ == "__main__":
    main()
