"""Twenty-one aboard ship. The captain never says the same thing twice (well, hardly)."""
import random

LINES = {
    "ask": ["Another card, matey?", "Will ye risk one more?", "Hungry fer a card?"],
    "won": ["Blast ye, the round be yers!", "Ye've bested me, ye scallywag.",
            "Shiver me timbers, ye beat the captain!"],
    "lost": ["Har har, the captain takes it!", "Down to the locker with ye, this one's mine.",
             "I've sunk ye fair and square."],
    "even": ["Dead level. No one takes the loot.", "A truce, then: neither of us has it."],
    "again": ["Sail another round?", "Stayin' aboard fer more?"],
}
NICKNAMES = {"Ace": 1, "Deuce": 2, "Trey": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
             "9": 9, "10": 10, "Knave": 10, "Queen": 10, "King": 10}


class card:
    def __init__(self, suit, rank):
        """A salt-stained card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Its name, in pirate."""
        return f"{self.rank} o' {self.suit}"


class deck:
    def __init__(self):
        """Fill the barrel."""
        self.barrel = []
        for suit in "Spades", "Clubs", "Hearts", "Diamonds":
            self.barrel += [card(suit, rank) for rank in NICKNAMES]

    def shuffle(self):
        """Tip them out and drop each back in anywhere."""
        loose, self.barrel = self.barrel, []
        for one in loose:
            self.barrel.insert(random.randint(0, len(self.barrel)), one)

    def draw(self):
        """Pirates deal from the bottom."""
        return self.barrel.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """An empty fist."""
        self.owner = owner
        self.fist = []

    def add(self, card):
        """New cards go on the front."""
        self.fist.insert(0, card)

    def showFirst(self):
        """The first one dealt is at the back."""
        print(f"{self.owner} flashes the {self.fist[-1].cardInfo()}.")

    def cardList(self):
        """Newest first."""
        print("   " + " an' ".join(one.cardInfo() for one in self.fist))

    def showHand(self):
        """Lay them on the table."""
        print(f"{self.owner} be holdin'")
        self.cardList()
        print(f"   which comes to {self.tally()}.")

    def tally(self):
        """Add up, with one ace high if it helps."""
        worth = [NICKNAMES[one.rank] for one in self.fist]
        high = sum(worth) + 10
        return high if 1 in worth and high <= 21 else sum(worth)


def aye(topic):
    """Ask one of the wordings of a question until it is answered."""
    while True:
        said = input(random.choice(LINES[topic]) + " (aye/nay) ").lower().strip()
        if said in ("aye", "a", "y", "yes", "arr"):
            return True
        if said in ("nay", "n", "no"):
            return False
        print("That be no answer!")


def board(barrel, sailor, captain):
    """Deal, then the sailor's turn."""
    barrel.shuffle()
    for pirate in sailor, captain, sailor, captain:
        pirate.add(barrel.draw())
    captain.showFirst()
    sailor.showHand()
    while sailor.tally() < 21 and aye("ask"):
        sailor.add(barrel.draw())
        print(f"Ye fish out the {sailor.fist[0].cardInfo()}.")


def fight(barrel, sailor, captain):
    """The captain's turn, and how it went for the sailor."""
    if sailor.tally() == 21 == captain.tally():
        return "even"
    if sailor.tally() >= 21:
        return "won" if sailor.tally() == 21 else "lost"
    while captain.tally() < 17:
        captain.add(barrel.draw())
    if sailor.tally() < captain.tally() <= 21:
        return "lost"
    return "even" if sailor.tally() == captain.tally() else "won"


def times(count):
    """A count the way it is spoken."""
    return {0: "never", 1: "once", 2: "twice", 3: "thrice"}.get(count, f"{count} times")


def main():
    """The voyage."""
    log = {"won": 0, "lost": 0, "even": 0}
    while True:
        barrel, sailor, captain = deck(), hand("Sailor"), hand("Captain")
        board(barrel, sailor, captain)
        fate = fight(barrel, sailor, captain)
        sailor.showHand()
        captain.showHand()
        print(random.choice(LINES[fate]))
        log[fate] += 1
        print(f"Ship's log: ye've won {times(log['won'])}, lost {times(log['lost'])} "
              f"and drawn {times(log['even'])}.")
        if not aye("again"):
            break


if __name__ == "__main__":
    main()
