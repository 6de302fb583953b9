"""Mission control blackjack. Cards never leave the manifest, they only change status."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Every card starts in the hangar."""
        self.suit = suit
        self.rank = rank
        self.status = "hangar"

    def cardInfo(self):
        """Call sign."""
        return self.rank + "-" + self.suit


class deck:
    def __init__(self):
        """The manifest of 52."""
        self.manifest = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def having(self, status):
        """All the cards with one status."""
        return [item for item in self.manifest if item.status == status]

    def move(self, old, new):
        """Change one status into another."""
        for item in self.having(old):
            item.status = new

    def shuffle(self):
        """Mix the launch order."""
        random.shuffle(self.manifest)

    def draw(self):
        """Launch the next card. Landed cards are reused when the hangar is empty."""
        if not self.having("hangar"):
            self.move("landed", "hangar")
            self.shuffle()
        launched = self.having("hangar")[0]
        launched.status = "flying"
        return launched


class hand:
    def __init__(self, owner="Player"):
        """An empty rocket."""
        self.owner = owner
        self.stages = []

    def add(self, card):
        """Bolt on a stage."""
        self.stages.append(card)

    def showFirst(self):
        """All that radar can see."""
        print("Radar contact,", self.owner + ":", self.stages[0].cardInfo())

    def cardList(self):
        """Drawn as a rocket."""
        print("  }=" + "=".join("[" + item.cardInfo() + "]" for item in self.stages) + ">")

    def showHand(self):
        """Telemetry."""
        print(self.owner)
        self.cardList()
        print("  altitude", self.tally(), "km")

    def tally(self):
        """Aces are 1 or 11."""
        lift = [min(RANKS.index(item.rank) + 1, 10) for item in self.stages]
        return sum(lift) + 10 if 1 in lift and sum(lift) <= 11 else sum(lift)


def poll(subject):
    """Go or no-go."""
    while True:
        call = "".join(filter(str.isalpha, input(subject + ": GO or NO-GO? ").lower()))
        if call in ("go", "nogo", "no"):
            return call == "go"
        print("Say again, over.")


def fly(fleet, ours, theirs):
    """One round."""
    for rocket in (ours, theirs, ours, theirs):
        rocket.add(fleet.draw())
    theirs.showFirst()
    ours.showHand()
    if ours.tally() < 21 and theirs.tally() < 21:
        while ours.tally() < 21 and poll("Another card"):
            ours.add(fleet.draw())
            ours.showHand()
        while ours.tally() <= 21 and theirs.tally() < 17:
            theirs.add(fleet.draw())
    theirs.showHand()


def debrief(ours, theirs):
    """Name the outcome."""
    if ours > 21 or ours < theirs <= 21:
        return "FAILURE"
    return "STALEMATE" if ours == theirs else "SUCCESS"


def main():
    """Fly missions."""
    fleet = deck()
    fleet.shuffle()
    record = {"SUCCESS": 0, "FAILURE": 0, "STALEMATE": 0}
    while True:
        ours, theirs = hand(), hand("Dealer")
        fly(fleet, ours, theirs)
        outcome = debrief(ours.tally(), theirs.tally())
        record[outcome] += 1
        print("MISSION", outcome)
        print(" // ".join(f"{name.lower()} {record[name]}" for name in record))
        fleet.move("flying", "landed")
        if not poll("Next mission"):
            break


if __name__ == "__main__":
    main()
