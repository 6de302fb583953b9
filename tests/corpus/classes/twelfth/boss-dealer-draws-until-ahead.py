import random

class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.data = {"suit": suit, "rank": rank}

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return str(self.data["rank"]) + " of " + self.data["suit"]


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.loot = []
        for s in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for number in range(2, 11):
                self.loot.append(card(s, str(number)))
            for face in ["J", "Q", "K", "A"]:
                self.loot.append(card(s, face))

    def shuffle(self):
        """Put the cards in a random order."""
        self.loot = random.sample(self.loot, len(self.loot))

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.loot.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.name = owner
        self.inventory = []

    def add(self, card):
        """Take one more card into this hand."""
        self.inventory.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.name + " reveals " + self.inventory[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for item in self.inventory:
            print(" > " + item.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print("== " + self.name + " ==")
        self.cardList()
        print("Power: " + str(self.tally()))

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        power = 0
        for item in self.inventory:
            r = item.data["rank"]
            if r == "A":
                # smart ace, picks 11 if it fits
                if power + 11 <= 21:
                    power += 11
                else:
                    power += 1
            elif r in ["J", "Q", "K"]:
                power += 10
            else:
                power += int(r)
        return power


def heroTurn(hero, pile):
    # you attack till you want to stop
    while hero.tally() < 21:
        action = input("What will you do? [hit] [stand] ").lower()
        if action == "stand" or action == "s":
            return
        if action == "hit" or action == "h":
            hero.add(pile.draw())
            hero.showHand()


def bossAI(boss, hero, pile):
    # the dealer isnt dumb, it wont stop while its behind
    while boss.tally() < hero.tally():
        print("Dealer draws!")
        boss.add(pile.draw())


def battle():
    # one fight, gives back the result
    pile = deck()
    pile.shuffle()
    hero = hand("Player")
    boss = hand("Dealer")
    for i in range(2):
        hero.add(pile.draw())
        boss.add(pile.draw())
    print("A wild DEALER appears!")
    boss.showFirst()
    hero.showHand()
    heroTurn(hero, pile)
    if hero.tally() > 21:
        return "lose"
    if hero.tally() < 21:
        bossAI(boss, hero, pile)
    boss.showHand()
    if boss.tally() > 21 or hero.tally() > boss.tally():
        return "win"
    if hero.tally() == boss.tally():
        return "tie"
    return "lose"


def main():
    """Play rounds of Blackjack until the player quits."""
    results = []
    alive = True
    while alive:
        results.append(battle())
        print("You " + results[-1] + "!")
        print("Wins", results.count("win"), "/ Losses", results.count("lose"), "/ Ties", results.count("tie"))
        alive = input("Continue? y/n ").lower() != "n"


if __name__ == "__main__":
    main()
