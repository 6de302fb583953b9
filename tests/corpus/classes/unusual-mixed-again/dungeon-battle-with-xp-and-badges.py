"""Blackjack Quest. The rules are ordinary blackjack, the levels are just for fun."""
import random

MONSTERS = ["Goblin", "Skeleton", "Slime", "Troll", "Dragon"]
BADGES = {
    "First Blood (win a round)": lambda hero, foe, word: word == "slain",
    "Too Greedy (go bust)": lambda hero, foe, word: hero.tally() > 21,
    "Mirror Match (draw a round)": lambda hero, foe, word: word == "fled",
    "Critical (reach twenty-one)": lambda hero, foe, word: hero.tally() == 21,
    "Pack Mule (hold four cards)": lambda hero, foe, word: len(hero.bag) >= 4,
}


class Card:
    def __init__(self, suit, rank):
        """An item."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Item name."""
        return f"[{self.rank} of {self.suit}]"


class Pile:
    """What a deck and a hand have in common."""

    def __init__(self):
        """An empty bag."""
        self.bag = []

    def add(self, card):
        """Put a card in the bag."""
        self.bag.append(card)

    def draw(self):
        """Take a card out of the bag."""
        return self.bag.pop()

    def emptyInto(self, other):
        """Give everything to another pile."""
        while self.bag:
            other.add(self.draw())


class Deck(Pile):
    def __init__(self):
        """A pile that starts with 52."""
        super().__init__()
        for suit in ("Spades", "Hearts", "Diamonds", "Clubs"):
            for rank in ("Ace", *range(2, 11), "Jack", "Queen", "King"):
                self.add(Card(suit, rank))

    def shuffle(self):
        """Shake the bag."""
        random.shuffle(self.bag)


class Hand(Pile):
    def __init__(self, owner="Player"):
        """A pile with an owner."""
        super().__init__()
        self.owner = owner

    def showFirst(self):
        """What the enemy is waving at you."""
        print(self.owner, "brandishes", self.bag[0].cardInfo())

    def cardList(self):
        """Inventory."""
        print(*(item.cardInfo() for item in self.bag))

    def showHand(self):
        """Character sheet."""
        print(self.owner, "wields", end=" ")
        self.cardList()
        print("POWER", self.tally())

    def tally(self):
        """Add it up, with one ace as 11 if possible."""
        ranks = [item.rank for item in self.bag]
        power = sum(rank if isinstance(rank, int) else 10 for rank in ranks)
        power -= 9 * ranks.count("Ace")
        return power + 10 if "Ace" in ranks and power <= 11 else power


def fight(dungeon, hero, foe):
    """Both sides take their cards."""
    while hero.tally() < 21:
        action = input("LOOT a card or FIGHT with what you have? ").strip().lower()
        if action in ("l", "loot"):
            hero.add(dungeon.draw())
            hero.showHand()
        elif action in ("f", "fight"):
            break
    while hero.tally() <= 21 and foe.tally() < 17:
        foe.add(dungeon.draw())


def outcome(hero, foe):
    """Announce the end of the battle."""
    if hero.tally() > 21 or hero.tally() < foe.tally() <= 21:
        print("YOU DIED")
        return "deaths"
    if hero.tally() == foe.tally():
        print("Evenly matched. You both flee.")
        return "fled"
    print("ENEMY SLAIN! +25 XP")
    return "slain"


def showStats(stats, hero, foe, word):
    """Score, level, and any new badges."""
    for badge in [name for name in BADGES if BADGES[name](hero, foe, word)]:
        print("  Badge unlocked:", badge)
        del BADGES[badge]
    level, spare = divmod(stats["slain"] * 25, 100)
    print(f"Lv.{level + 1} {spare}/100 XP | Kills (wins) {stats['slain']} | "
          f"Deaths (losses) {stats['deaths']} | Escapes (draws) {stats['fled']}")


def main():
    """Room after room."""
    dungeon, hero, foe = Deck(), Hand("Hero"), Hand()
    stats = dict.fromkeys(["slain", "deaths", "fled"], 0)
    while True:
        foe.owner = "The " + random.choice(MONSTERS)
        dungeon.shuffle()
        for fighter in (hero, foe, hero, foe):
            fighter.add(dungeon.draw())
        foe.showFirst()
        hero.showHand()
        if hero.tally() < 21 and foe.tally() < 21:
            fight(dungeon, hero, foe)
        foe.showHand()
        word = outcome(hero, foe)
        stats[word] += 1
        showStats(stats, hero, foe, word)
        hero.emptyInto(dungeon)
        foe.emptyInto(dungeon)
        if input("Go DEEPER or go HOME? ").strip().lower() in ("h", "home"):
            break


if __name__ == "__main__":
    main()
