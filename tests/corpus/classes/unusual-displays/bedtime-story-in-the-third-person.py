"""Blackjack told as a story, wrapped like a page in a book."""
import random
import textwrap


class card:
    """One card."""

    def __init__(self, suit, rank):
        """Note the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return what the card is called."""
        return self.rank + " of " + self.suit


class deck:
    """All the cards."""

    def __init__(self):
        """Gather the 52 cards."""
        self.cards = []
        for suit in ["Hearts", "Diamonds", "Spades", "Clubs"]:
            for rank in ["Ace", "King", "Queen", "Jack"] + [str(n) for n in range(10, 1, -1)]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Jumble them."""
        random.shuffle(self.cards)

    def draw(self):
        """Give up the first card."""
        return self.cards.pop(0)


class hand:
    """A character's cards."""

    def __init__(self, owner="Player"):
        """The character starts empty-handed."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """The character takes a card."""
        self.cards.append(card)

    def showFirst(self):
        """Tell of the first card."""
        print(f"{self.owner} turned over the {self.cards[0].cardInfo()}, and smiled.")

    def cardList(self):
        """Tell of all the cards."""
        print("the " + " and the ".join(one.cardInfo() for one in self.cards) + ",")

    def showHand(self):
        """Tell of the whole hand."""
        print(self.owner, "was holding")
        self.cardList()
        print(f"which made {self.tally()}.")

    def tally(self):
        """Count the hand."""
        count = 0
        big_aces = 0
        for one in self.cards:
            if one.rank[0].isdigit():
                count += int(one.rank)
            elif one.rank != "Ace":
                count += 10
            else:
                count += 11
                big_aces += 1
        for _ in range(big_aces):
            if count > 21:
                count -= 10
        return count


def times(number):
    """Say how often, the way a storyteller would."""
    return {0: "not once", 1: "once", 2: "twice", 3: "thrice"}.get(number, f"{number} times")


def hero_turn(cards, hero):
    """Let the reader choose what happens."""
    hero.showHand()
    while hero.tally() < 21:
        choice = input(f"Did {hero.owner} (d)raw a card, or (w)ait? ").lower()
        if choice == "w":
            break
        if choice == "d":
            hero.add(cards.draw())
            hero.showHand()


def chapter(name):
    """Play a round and return who came out on top."""
    cards = deck()
    cards.shuffle()
    hero, fox = hand(name), hand("The Fox")
    for character in (fox, hero, fox, hero):
        character.add(cards.draw())
    fox.showFirst()
    hero_turn(cards, hero)
    while hero.tally() < 21 and fox.tally() < 17:
        fox.add(cards.draw())
    fox.showHand()
    if hero.tally() > 21 or hero.tally() < fox.tally() <= 21:
        return "fox"
    return "both" if hero.tally() == fox.tally() else "hero"


def main():
    """Read chapters until bedtime."""
    name = input("What was the hero's name? ").strip() or "The Traveller"
    print(f"Once upon a time, the Fox dealt cards to {name}.")
    endings = {"hero": f"And so the Fox was beaten by {name}.",
               "fox": f"And so {name} was beaten by the Fox.",
               "both": "And so neither could beat the other."}
    tale = []
    while True:
        tale.append(chapter(name))
        # fill() breaks the paragraph into lines
        print(textwrap.fill(
            f"{endings[tale[-1]]} By now {name} had won {times(tale.count('hero'))}, had lost "
            f"{times(tale.count('fox'))}, and had tied {times(tale.count('both'))}.", 44))
        if input("Turn the (p)age, or go to (s)leep? ").lower() == "s":
            print("The End.")
            break


if __name__ == "__main__":
    main()
