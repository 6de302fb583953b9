"""The Blackjack Cookbook."""
import random


class card:
    def __init__(self, suit, rank):
        """An ingredient."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """What it says on the jar."""
        return f"{self.rank} of {self.suit}"

    def grams(self):
        """Ace weighs 1 here."""
        if self.rank == "Ace":
            return 1
        return int(self.rank) if self.rank[0].isdigit() else 10


class deck:
    def __init__(self):
        """Stock the pantry."""
        self.pantry = []
        self.restock()

    def restock(self):
        """Throw out the old and buy 52 new."""
        self.pantry.clear()
        for suit in "Hearts Diamonds Clubs Spades".split():
            for rank in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split():
                self.pantry.append(card(suit, rank))

    def shuffle(self):
        """Stir well."""
        random.shuffle(self.pantry)

    def draw(self):
        """Take a jar."""
        return self.pantry.pop()


class hand:
    def __init__(self, owner="Player"):
        """A clean bowl."""
        self.owner = owner
        self.bowl = []

    def add(self, card):
        """Fold it in."""
        self.bowl.append(card)

    def showFirst(self):
        """The rest is a secret recipe."""
        print(f"{self.owner}'s secret recipe starts with the {self.bowl[0].cardInfo()}")

    def cardList(self):
        """Ingredient list."""
        for item in self.bowl:
            print("  - a pinch of", item.cardInfo())

    def showHand(self):
        """Recipe card."""
        print(f"{self.owner}'s bowl")
        self.cardList()
        print(f"  Serves {self.tally()}")

    def weight(self):
        """What the scales say."""
        return sum(item.grams() for item in self.bowl)

    def tally(self):
        """An ace rises by 10 if there is room."""
        rises = self.weight() <= 11 and any(item.rank == "Ace" for item in self.bowl)
        return self.weight() + 10 * rises


def season(pantry, cook):
    """Add to taste."""
    while cook.tally() < 21:
        step = input("ADD a card or BAKE as it is? ").strip().lower()
        if step in ("b", "bake"):
            return
        if step in ("a", "add"):
            cook.add(pantry.draw())
            cook.showHand()


def chef_cooks(pantry, chef):
    """The dealer is done at 17 on the scales, or when it has risen past 17."""
    while not (chef.weight() >= 17 or chef.tally() > 17):
        chef.add(pantry.draw())


def course(pantry, cook, chef):
    """One round, starting with the washing up."""
    pantry.restock()
    pantry.shuffle()
    for person in (cook, chef):
        person.bowl.clear()
        person.add(pantry.draw())
        person.add(pantry.draw())
    chef.showFirst()
    cook.showHand()
    if 21 not in (cook.tally(), chef.tally()):
        season(pantry, cook)
        if cook.tally() <= 21:
            chef_cooks(pantry, chef)
    chef.showHand()


def taste(yours, theirs):
    """The judges decide."""
    if yours > 21 or yours < theirs <= 21:
        return "loss"
    return "draw" if yours == theirs else "win"


def main():
    """Keep serving."""
    pantry, cook, chef = deck(), hand(), hand("Dealer")
    menu = []
    while not menu or input("Seconds, or are you FULL? ").strip().lower() not in ("f", "full"):
        course(pantry, cook, chef)
        menu.append(taste(cook.tally(), chef.tally()))
        print("Out of the oven comes... a", menu[-1], "for you!")
        print(f"Eaten so far: {menu.count('win')} x win, {menu.count('loss')} x loss, "
              f"{menu.count('draw')} x draw")


if __name__ == "__main__":
    main()
