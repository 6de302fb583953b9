# Blackjack for me and my flatmates (several players stretch goal)
import random
from itertools import zip_longest


class card:
    def __init__(self, suit, rank):
        """Save suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank then suit."""
        return "{} {}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """One pack."""
        self.pack = []
        for rank in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]:
            self.pack += [card(suit, rank) for suit in ("Spades", "Hearts", "Clubs", "Diamonds")]

    def shuffle(self):
        """Shuffle the pack."""
        random.shuffle(self.pack)

    def draw(self):
        """Take the last card."""
        return self.pack.pop()


class hand:
    def __init__(self, owner="Player"):
        """A seat keeps a list of cards for every round, and the last is the current one."""
        self.owner = owner
        self.rounds = [[]]
        self.record = {"won": 0, "lost": 0, "pushed": 0}

    def add(self, card):
        """Add to the current round."""
        self.rounds[-1].append(card)

    def names(self):
        """Names of the current cards."""
        return [item.cardInfo() for item in self.rounds[-1]]

    def showFirst(self):
        """Print the first card."""
        print(self.names()[0])

    def cardList(self):
        """Print all the cards."""
        print(" / ".join(self.names()))

    def showHand(self):
        """Print owner, cards, total."""
        print(self.owner, end=" has ")
        self.cardList()
        print("for", self.tally())

    def tally(self):
        """Change 11s to 1s until it fits."""
        worth = {"Jack": 10, "Queen": 10, "King": 10, "Ace": 11}
        values = [worth.get(item.rank, item.rank) for item in self.rounds[-1]]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)

    def power(self):
        """For comparing: bust is 0 and a two card 21 is 22."""
        if self.tally() == 21 and len(self.rounds[-1]) == 2:
            return 22
        return self.tally() if self.tally() <= 21 else 0


def sit_down():
    """Ask who is playing."""
    count = input("How many are playing? 1-4 (default 1): ").strip()
    count = int(count) if count in ("1", "2", "3", "4") else 1
    return [hand(input("Name for seat " + letter + ": ").strip() or "Seat " + letter)
            for letter in "ABCD"[:count]]


def take_turn(seat, cards):
    """Twist or stick, as we say at home."""
    seat.showHand()
    while seat.tally() < 21:
        answer = input(seat.owner + ", twist (t) or stick (s)? ").strip().lower()
        if answer in ("s", "stick"):
            return
        if answer in ("t", "twist"):
            seat.add(cards.draw())
            seat.showHand()


def show_columns(everyone):
    """The whole table, a column each."""
    rows = [[seat.owner for seat in everyone]]
    rows += zip_longest(*[seat.names() for seat in everyone], fillvalue="")
    rows += [["-----"] * len(everyone), [seat.tally() for seat in everyone]]
    for row in rows:
        print("".join(str(cell).ljust(16) for cell in row))


def settle(seat, dealer):
    """One seat against the dealer."""
    if seat.power() == 0 or seat.power() < dealer.power():
        word = "lost"
    else:
        word = "won" if seat.power() > dealer.power() else "pushed"
    seat.record[word] += 1
    print(seat.owner, word + ".", "Overall:", seat.record)


def main():
    """Play until the table votes to stop."""
    seats, dealer = sit_down(), hand("Dealer")
    while True:
        cards = deck()
        cards.shuffle()
        for seat in (seats + [dealer]) * 2:
            seat.add(cards.draw())
        print("Dealer turns over", end=" ")
        dealer.showFirst()
        for seat in seats:
            take_turn(seat, cards)
        while dealer.tally() < 17 and any(0 < seat.power() < 22 for seat in seats):
            dealer.add(cards.draw())
        show_columns([dealer] + seats)
        for seat in seats:
            settle(seat, dealer)
        if input("Everyone in for another? (y/n) ").strip().lower() in ("n", "no"):
            break
        for seat in seats + [dealer]:
            seat.rounds.append([])


if __name__ == "__main__":
    main()
