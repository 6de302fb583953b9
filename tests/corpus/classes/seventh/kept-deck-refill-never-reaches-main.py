"""Blackjack. Stretch goal: one deck for the whole evening, so you can count cards."""

import random
import time

CUT_CARD = 15  # casinos change the deck before it is completely used up


class card:
    """A suit and a rank."""

    def __init__(self, suit, rank):
        """Store both."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Name the card."""
        return f"{self.rank} of {self.suit}"


class deck:
    """What is left to be dealt."""

    def __init__(self):
        """Open a new pack."""
        self.remaining = []
        for suit in ("Spades", "Diamonds", "Clubs", "Hearts"):
            self.remaining.extend(card(suit, str(pips)) for pips in range(2, 11))
            self.remaining.extend(card(suit, name) for name in ("Jack", "Queen", "King", "Ace"))

    def shuffle(self):
        """Mix what is left."""
        random.shuffle(self.remaining)

    def draw(self):
        """Deal from the top."""
        return self.remaining.pop(0)


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.owner = owner
        self.holding = []

    def add(self, card):
        """Pick up a card."""
        self.holding.append(card)

    def showFirst(self):
        """Show the card that is face up."""
        print(f"{self.owner} turns up the {self.holding[0].cardInfo()}.")

    def cardList(self):
        """Show all of them."""
        print(", ".join(held.cardInfo() for held in self.holding))

    def showHand(self):
        """Show who, what and how much."""
        print(f"{self.owner} has: ", end="")
        self.cardList()
        print(f"That counts {self.tally()}.")

    def tally(self):
        """Count the ordinary cards, then fit the aces in afterwards."""
        count = 0
        for held in self.holding:
            if held.rank.isnumeric():
                count += int(held.rank)
            elif held.rank != "Ace":
                count += 10
        for held in self.holding:
            if held.rank == "Ace":
                count += 11 if count + 11 <= 21 else 1
        return count


def check_shoe(shoe):
    """Bring in a new pack when we get to the cut card."""
    if len(shoe.remaining) < CUT_CARD:
        print("The dealer breaks open a new pack.")
        shoe = deck()
        shoe.shuffle()


def opening_deal(shoe):
    """Give out two cards each and show what may be seen."""
    gambler, house = hand(), hand("Dealer")
    for seat in [gambler, house, gambler, house]:
        seat.add(shoe.draw())
    house.showFirst()
    gambler.showHand()
    return gambler, house


def gambler_plays(shoe, gambler):
    """Twist until they stick, make 21 or bust."""
    while gambler.tally() < 21:
        call = input("[t]wist (take a card) or [s]tick? ").lower().strip()
        if call == "t":
            gambler.add(shoe.draw())
            gambler.showHand()
        elif call == "s":
            break
        else:
            print("The dealer raises an eyebrow.")


def house_plays(shoe, house):
    """Draw on 16, stay on 17."""
    while house.tally() < 17:
        time.sleep(0.2)
        house.add(shoe.draw())


def settle(gambler, house):
    """Return 'won', 'lost' or 'drew'."""
    # a bust hand is worth nothing
    mine = gambler.tally() if gambler.tally() <= 21 else 0
    theirs = house.tally() if house.tally() <= 21 else 0
    if mine == theirs:
        return "drew"
    return "won" if mine > theirs else "lost"


def main():
    """Sit at the table until the player gets up."""
    shoe = deck()
    shoe.shuffle()
    book = dict(won=0, lost=0, drew=0)
    while True:
        check_shoe(shoe)
        gambler, house = opening_deal(shoe)
        gambler_plays(shoe, gambler)
        if gambler.tally() < 21:
            house_plays(shoe, house)
        house.showHand()
        result = settle(gambler, house)
        book[result] += 1
        print(f"You {result} that hand.")
        print("Tonight - wins: {won}, losses: {lost}, draws: {drew}".format(**book))
        if input("Press Enter for the next hand, or q to leave: ").lower().strip() == "q":
            break


if __name__ == "__main__":
    main()
