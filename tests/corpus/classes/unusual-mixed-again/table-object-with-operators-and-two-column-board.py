"""Blackjack with magic methods: hands can be compared with < and ==, and += deals."""
import random
from functools import total_ordering

FIGURES = {1: "A", 11: "J", 12: "Q", 13: "K"}


class card:
    def __init__(self, suit, rank):
        """Rank is 1 to 13."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Such as (J♠)."""
        return f"({FIGURES.get(self.rank, self.rank)}{self.suit})"

    def __radd__(self, total):
        """Lets sum() add cards."""
        return total + min(self.rank, 10)


class deck:
    def __init__(self):
        """Full deck."""
        self.__cards = [card(suit, rank) for suit in "♠♣♥♦" for rank in range(1, 14)]

    def shuffle(self):
        """Mix."""
        random.shuffle(self.__cards)

    def draw(self):
        """One card off."""
        return self.__cards.pop()

    def __lshift__(self, cards):
        """deck << cards puts them back."""
        self.__cards[:0] = cards


@total_ordering
class hand:
    def __init__(self, owner="Player"):
        """Empty."""
        self.owner = owner
        self.__cards = []

    def add(self, card):
        """Take a card."""
        self.__cards.append(card)

    def __iadd__(self, pack):
        """hand += deck draws a card."""
        self.add(pack.draw())
        return self

    def showFirst(self):
        """Text of the first card."""
        return self.__cards[0].cardInfo()

    def cardList(self):
        """Text of all cards."""
        return "".join(item.cardInfo() for item in self.__cards)

    def showHand(self):
        """Owner, cards, total."""
        print(self.owner, self.cardList(), self.tally())

    def tally(self):
        """One ace may be worth 10 more."""
        low = sum(self.__cards)
        return low + 10 if low < 12 and any(item.rank == 1 for item in self.__cards) else low

    def __bool__(self):
        """A bust hand is False."""
        return self.tally() <= 21

    def __eq__(self, other):
        """Same total."""
        return self.tally() == other.tally()

    def __lt__(self, other):
        """Bust is less than anything."""
        return (bool(self), self.tally()) < (bool(other), other.tally())

    def release(self):
        """Give up the cards."""
        cards, self.__cards = self.__cards, []
        return cards


class Table:
    def __init__(self):
        """Set the table once."""
        self.pack, self.left, self.right = deck(), hand(), hand("Dealer")
        self.score = {">": 0, "<": 0, "=": 0}

    def show(self, sign=None):
        """You on the left and the dealer on the right, facing each other."""
        cards = self.right.cardList() if sign else self.right.showFirst() + "(??)"
        total = self.right.tally() if sign else "??"
        print(f"{'YOU':>28}     DEALER")
        print(f"{self.left.cardList():>28}  |  {cards}")
        print(f"{self.left.tally():>28}  {'|' if sign else '?'}  {total}")

    def play(self):
        """Deal and take turns."""
        self.pack.shuffle()
        for _ in range(2):
            self.left += self.pack
            self.right += self.pack
        self.show()
        if 21 in (self.left.tally(), self.right.tally()):
            return
        while self.left and (arrow := input("^ hit   v stand : ").strip().lower()) != "v":
            if arrow == "^":
                self.left += self.pack
                self.show()
        while self.left and self.right.tally() < 17:
            self.right += self.pack

    def settle(self):
        """The word WINNER goes under the winning side."""
        sign = "<" if self.left < self.right else "=" if self.left == self.right else ">"
        self.show(sign)
        print({">": "WINNER".rjust(28), "<": " " * 33 + "WINNER", "=": " " * 28 + "DRAW"}[sign])
        self.score[sign] += 1
        print(f"{self.score['>']:>23} wins  |  {self.score['<']} wins   ({self.score['=']} drawn)")
        self.pack << self.left.release() + self.right.release()


def main():
    """Rounds until the left arrow."""
    table = Table()
    while True:
        table.play()
        table.settle()
        if input("> next round   < leave : ").strip() == "<":
            break


if __name__ == "__main__":
    main()
