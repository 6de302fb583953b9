"""Blackjack as a race to 21. Go past the flag and you are off the cliff."""
import random


class card:
    def __init__(self, suit, rank):
        """A card is a number of steps."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Its name."""
        return f"{self.rank} of {self.suit}"

    def steps(self):
        """How far it moves you, ace low."""
        if self.rank == "Ace":
            return 1
        return 10 if self.rank in ("Jack", "Queen", "King") else int(self.rank)


class deck:
    def __init__(self):
        """The usual 52."""
        self.cards = []
        for rank in ["Ace", "Jack", "Queen", "King", *range(2, 11)]:
            self.cards += [card(suit, rank) for suit in ("Clubs", "Spades", "Hearts", "Diamonds")]

    def shuffle(self):
        """Mix up."""
        random.shuffle(self.cards)

    def draw(self):
        """Take one."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """A runner on the start line."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Move on by a card."""
        self.cards.append(card)

    def showFirst(self):
        """Just the first card."""
        print(self.owner, "starts with", self.cards[0].cardInfo())

    def cardList(self):
        """Every card."""
        print(" then ".join(leg.cardInfo() for leg in self.cards))

    def showHand(self):
        """Owner, cards and distance."""
        print(self.owner, end=" ran ")
        self.cardList()
        print("distance:", self.tally())

    def tally(self):
        """An ace can sprint ten more."""
        legs = [leg.steps() for leg in self.cards]
        return sum(legs) + 10 if 1 in legs and sum(legs) <= 11 else sum(legs)


def track(runners):
    """Draw a lane for each runner."""
    for runner in runners:
        lane = ("." * (runner.tally() - 1) + "@").ljust(21)
        print(f"{runner.owner:7}{lane[:21]}⚑{lane[21:]} {runner.tally()}")


def run(pack, you, rival):
    """Your part of the race, with the track redrawn before each choice."""
    while you.tally() < 21:
        track([you, rival])
        order = input("run (hit) or rest (stand)? ").strip().lower()
        if order == "rest":
            return
        if order == "run":
            you.add(pack.draw())
            you.showHand()


def medal(pack, you, rival):
    """The dealer runs, and you get a medal."""
    if you.tally() > 21:
        return "silver"
    if you.tally() == 21 and len(you.cards) == 2:
        return "shared" if rival.tally() == 21 else "gold"
    while rival.tally() < 17:
        rival.add(pack.draw())
    if rival.tally() == you.tally():
        return "shared"
    return "silver" if you.tally() < rival.tally() <= 21 else "gold"


def main():
    """Race after race."""
    cabinet = {"gold": 0, "silver": 0, "shared": 0}
    while True:
        pack, you, rival = deck(), hand(), hand("Dealer")
        pack.shuffle()
        for runner in (you, rival, you, rival):
            runner.add(pack.draw())
        rival.showFirst()
        you.showHand()
        run(pack, you, rival)
        prize = medal(pack, you, rival)
        cabinet[prize] += 1
        rival.showHand()
        track([you, rival])
        print({"gold": "You win!", "silver": "Dealer wins.", "shared": "Dead heat."}[prize])
        print("Gold (wins) {gold}, silver (losses) {silver}, shared (draws) {shared}".format(**cabinet))
        if input("race or home? ").strip().lower() == "home":
            break


if __name__ == "__main__":
    main()
