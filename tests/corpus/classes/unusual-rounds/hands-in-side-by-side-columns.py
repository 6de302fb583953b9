import random
from itertools import zip_longest

WIDTH = 22


class Card:
    def __init__(self, suit, rank):
        """Rank is 2 to 14, where 14 is the ace."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Readable name."""
        if self.rank > 10:
            return ["Jack", "Queen", "King", "Ace"][self.rank - 11] + " of " + self.suit
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self):
        """Full pack."""
        self.cards = []
        for rank in range(2, 15):
            for suit in ("Clubs", "Spades", "Diamonds", "Hearts"):
                self.cards.append(Card(suit, rank))

    def shuffle(self):
        """Random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Next card."""
        return self.cards.pop(-1)


class Hand:
    def __init__(self, owner="Player"):
        """Empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def names(self):
        """List of card names, for the columns."""
        return [one.cardInfo() for one in self.cards]

    def showFirst(self):
        """First card."""
        print(self.names()[0])

    def cardList(self):
        """All cards."""
        print("\n".join(self.names()))

    def showHand(self):
        """Owner, cards, total."""
        print(self.owner)
        self.cardList()
        print("Total", self.tally())

    def tally(self):
        """Best total."""
        aces = len([one for one in self.cards if one.rank == 14])
        total = aces + sum(min(one.rank, 10) for one in self.cards if one.rank != 14)
        if aces and total <= 11:
            total += 10
        return total


def row(left, right):
    """One line of the two columns."""
    print(f"{left:<{WIDTH}}| {right}")


def columns(you, dealer, reveal):
    """Print the two hands next to each other."""
    right = dealer.names() if reveal else [dealer.names()[0], "???"]
    print()
    row("YOU", "DEALER")
    print("-" * WIDTH * 2)
    for mine, theirs in zip_longest(you.names(), right, fillvalue=""):
        row(mine, theirs)
    print("-" * WIDTH * 2)
    row(f"Total {you.tally()}", f"Total {dealer.tally() if reveal else '?'}")


def take_cards(pack, you, dealer):
    """Both turns. Nothing happens if the player was dealt 21."""
    if you.tally() == 21:
        return
    answer = ""
    while answer != "stand" and you.tally() < 21:
        columns(you, dealer, False)
        answer = input("Type 'hit' or 'stand': ").strip().lower()
        if answer == "hit":
            you.add(pack.draw())
    if you.tally() < 22:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def main():
    """Rounds and score."""
    won, lost, level = 0, 0, 0
    answer = "yes"
    while answer not in ("no", "n"):
        pack = Deck()
        pack.shuffle()
        you, dealer = Hand("You"), Hand("Dealer")
        for seat in (you, you, dealer, dealer):
            seat.add(pack.draw())
        take_cards(pack, you, dealer)
        columns(you, dealer, True)
        # the result goes under the right column
        if you.tally() > 21 or you.tally() < dealer.tally() <= 21:
            lost += 1
            row("", "WINNER")
        elif you.tally() == dealer.tally():
            level += 1
            row("DRAW", "DRAW")
        else:
            won += 1
            row("WINNER", "")
        print(f"\nWins {won}  Losses {lost}  Draws {level}")
        answer = input("Play again? Type 'yes' or 'no': ").strip().lower()


if __name__ == "__main__":
    main()
