"""Blackjack, Vegas style."""

import random
import time

LIMIT = 21


class card:
    """A card in the shoe."""

    def __init__(self, suit, rank):
        """Note the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give the card's printed name."""
        return f"{self.rank} of {self.suit}"

    def pips(self):
        """Give the hard value of the card."""
        special = {"Ace": 1, "Jack": 10, "Queen": 10, "King": 10}
        return special[self.rank] if self.rank in special else int(self.rank)


class deck:
    """A single-deck shoe."""

    def __init__(self):
        """Open a new pack."""
        order = "Ace,2,3,4,5,6,7,8,9,10,Jack,Queen,King".split(",")
        self.shoe = [
            card(suit, rank)
            for suit in ("Spades", "Diamonds", "Clubs", "Hearts")
            for rank in order
        ]

    def shuffle(self):
        """Shuffle and then cut."""
        random.shuffle(self.shoe)
        cut = len(self.shoe) // 2
        self.shoe = self.shoe[cut:] + self.shoe[:cut]

    def draw(self):
        """Slide one card out."""
        return self.shoe.pop(0)


class hand:
    """One seat at the table."""

    def __init__(self, owner="Player"):
        """Sit down with nothing."""
        self.owner = owner
        self.spread = []

    def add(self, card):
        """Lay a card on the spread."""
        self.spread.append(card)

    def showFirst(self):
        """Call the up card."""
        print(f"{self.owner}'s up card is the {self.spread[0].cardInfo()}.")

    def cardList(self):
        """Call every card."""
        print("   " + ", ".join(laid.cardInfo() for laid in self.spread))

    def showHand(self):
        """Call the seat, its cards and its count."""
        print(f"{self.owner}:")
        self.cardList()
        print(f"   counts {self.tally()}")

    def hardTotal(self):
        """Count with every ace as 1."""
        return sum(laid.pips() for laid in self.spread)

    def tally(self):
        """Count with one ace as 11 when that is safe."""
        soft = self.hardTotal() + 10
        if soft <= LIMIT and 1 in [laid.pips() for laid in self.spread]:
            return soft
        return self.hardTotal()


def pitch(shoe):
    """Deal the opening cards and return both seats."""
    seats = [hand(), hand("Dealer")]
    for position in range(4):
        seats[position % 2].add(shoe.draw())
    seats[1].showFirst()
    seats[0].showHand()
    return seats


def offer_cards(shoe, guest):
    """Serve the guest until they wave off."""
    while guest.tally() < LIMIT:
        signal = input("What'll it be, [h]it or [s]tay? ").strip().lower()
        if signal in ("s", "stay"):
            break
        if signal in ("h", "hit"):
            guest.add(shoe.draw())
            guest.showHand()


def house_plays(shoe, house):
    """Play the dealer's seat."""
    while house.tally() < 17 or (house.tally() == 17 and house.hardTotal() < 17):
        time.sleep(0.2)  # suspense
        house.add(shoe.draw())


def settle(guest_count, house_count):
    """Return the column of the board that this hand goes in."""
    guest_alive = guest_count <= LIMIT
    house_alive = house_count <= LIMIT
    if guest_alive != house_alive:
        return "Wins" if guest_alive else "Losses"
    if not guest_alive or guest_count == house_count:
        return "Pushes"
    return "Wins" if guest_count > house_count else "Losses"


def post(board, column):
    """Chalk up the hand and read out the board."""
    calls = {"Wins": "Winner winner, you win!", "Losses": "House wins.", "Pushes": "Push."}
    board[column] += 1
    print(calls[column])
    print(" * ".join(f"{label}: {count}" for label, count in board.items()))


def main():
    """Keep the table open until the guest leaves."""
    board = {"Wins": 0, "Losses": 0, "Pushes": 0}
    input("Welcome to the table. Press Enter to take a seat.")
    while True:
        shoe = deck()
        shoe.shuffle()
        guest, house = pitch(shoe)
        offer_cards(shoe, guest)
        # 21 is paid straight away
        if guest.tally() != LIMIT:
            house_plays(shoe, house)
        house.showHand()
        post(board, settle(guest.tally(), house.tally()))
        if input("[D]eal again or [L]eave? ").strip().lower() in ("l", "leave"):
            break


if __name__ == "__main__":
    main()
