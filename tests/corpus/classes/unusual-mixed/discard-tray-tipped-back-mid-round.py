"""The same 52 cards all evening: deck -> hands -> tray -> deck."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    def __init__(self, suit, rank):
        """Rank runs from 1 (ace) to 13 (king)."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Name of the card."""
        return f"{NAMES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        """Full deck and an empty discard tray."""
        self.tray = []
        self.cards = [card(suit, rank) for suit in SUITS for rank in range(1, 14)]

    def shuffle(self):
        """Shuffle what has not been dealt."""
        random.shuffle(self.cards)

    def draw(self):
        """Top card. If there is none, the tray becomes the deck."""
        if not self.cards:
            print(f"(Out of cards. Shuffling the {len(self.tray)} in the tray.)")
            self.cards, self.tray = self.tray, self.cards
            self.shuffle()
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Made once and used for every round."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def throwIn(self, tray):
        """Move the cards to the tray one by one."""
        while self.cards:
            tray.append(self.cards.pop())

    def showFirst(self):
        """Print the up card."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print one card on each line."""
        for place, held in enumerate(self.cards, 1):
            print(f"   {place}. {held.cardInfo()}")

    def showHand(self):
        """Print everything."""
        print(self.owner)
        self.cardList()
        print("   =", self.tally())

    def tally(self):
        """Best total of the hand."""
        ranks = [held.rank for held in self.cards]
        total = sum(min(rank, 10) for rank in ranks)
        if 1 in ranks and total + 10 <= 21:
            total += 10
        return total


def yes(question):
    """A yes or no question."""
    while True:
        reply = input(question + " (y/n) ").lower()[:1]
        if reply in ("y", "n"):
            return reply == "y"


def deal(pack, player, dealer):
    """Two each."""
    for seat in (player, player, dealer, dealer):
        seat.add(pack.draw())
    dealer.showFirst()
    player.showHand()


def play(pack, player, dealer):
    """Both turns. Skipped if anyone was dealt 21."""
    if 21 in (player.tally(), dealer.tally()):
        print("Twenty-one on the deal, cards up.")
        return
    while player.tally() <= 21 and not yes("Happy with that hand?"):
        player.add(pack.draw())
        player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(mine, theirs):
    """0 is a win, 1 a loss and 2 a draw."""
    if mine > 21 or mine < theirs <= 21:
        return 1
    return 2 if mine == theirs else 0


def main():
    """Run the table."""
    pack, player, dealer = deck(), hand(), hand("Dealer")
    pack.shuffle()
    record = [0, 0, 0]
    while sum(record) == 0 or yes("Another round?"):
        deal(pack, player, dealer)
        play(pack, player, dealer)
        dealer.showHand()
        result = judge(player.tally(), dealer.tally())
        record[result] += 1
        print(["You win.", "You lose.", "Push."][result])
        player.throwIn(pack.tray)
        dealer.throwIn(pack.tray)
        print("Record (W-L-D): %d-%d-%d" % tuple(record))
        print(f"Deck {len(pack.cards)} | Tray {len(pack.tray)}\n")


if __name__ == "__main__":
    main()
