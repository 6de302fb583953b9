"""Blackjack. The dealer burns the top card after every shuffle."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return self.rank + " of " + self.suit


class deck:
    """The pack."""

    def __init__(self):
        """Number the cards 0 to 51 and work out each one."""
        self.cards = [card(SUITS[n // 13], RANKS[n % 13]) for n in range(52)]

    def shuffle(self):
        """Shuffle three times, for luck."""
        for _ in range(3):
            random.shuffle(self.cards)

    def draw(self):
        """Deal off the top."""
        return self.cards.pop(0)


class hand:
    """A list of cards with an owner."""

    def __init__(self, owner="Player"):
        """Make an empty hand for the owner."""
        self.owner = owner
        self.cards = list()

    def add(self, card):
        """Add the card at the end."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the card that is face up."""
        print(f"{self.owner}'s face-up card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards, one under the other."""
        for each in self.cards:
            print("   *", each.cardInfo())

    def showHand(self):
        """Print a heading, the cards and their value."""
        print(f"{self.owner}'s cards")
        self.cardList()
        print(f"   value {self.tally()}")

    def tally(self):
        """Add up the cards and return the answer."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        # turn aces from 11 into 1 until the hand fits
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def prepare_pack():
    # Shuffle a new pack and throw its top card away unseen.
    pack = deck()
    pack.shuffle()
    pack.draw()
    print("\nThe dealer shuffles and burns a card.")
    return pack


def first_cards(pack, punter, banker):
    # Two each, banker first.
    for _ in "12":
        banker.add(pack.draw())
        punter.add(pack.draw())
    banker.showFirst()
    punter.showHand()


def twist_or_stick(pack, punter):
    # The punter's turn. Only the first letter matters.
    stuck = False
    while not stuck and punter.tally() < 21:
        call = input("Twist (t) to take a card or stick (s)? ").lower()
        if call.startswith("t"):
            punter.add(pack.draw())
            punter.showHand()
        elif call.startswith("s"):
            stuck = True
        else:
            print("Pardon?")


def banker_turn(pack, banker):
    # The banker must reach at least 17.
    while banker.tally() < 17:
        banker.add(pack.draw())
        print("Dealer takes the", banker.cards[-1].cardInfo())


def verdict(ours, theirs):
    # Compare two totals.
    if ours > 21:
        return "lost"
    if theirs > 21 or ours > theirs:
        return "won"
    return "lost" if ours < theirs else "drawn"


def another_go():
    # True if the punter wants to carry on.
    while True:
        call = input("Fancy another? (y/n) ").lower()
        if call.startswith(("y", "n")):
            return call[0] == "y"


def main():
    # Play until the punter goes home.
    book = dict(won=0, lost=0, drawn=0)
    input("Welcome to Blackjack! Press Enter to begin.")
    while True:
        pack, punter, banker = prepare_pack(), hand(), hand("Dealer")
        first_cards(pack, punter, banker)
        twist_or_stick(pack, punter)
        if punter.tally() < 21:
            banker_turn(pack, banker)
        banker.showHand()
        result = verdict(punter.tally(), banker.tally())
        book[result] += 1
        print("You have " + result + " this round.")
        print("Won: {won}, lost: {lost}, drawn: {drawn}".format(**book))
        if not another_go():
            break
    input("Cheerio! Press Enter to close the window.")


if __name__ == "__main__":
    main()
