import random

SUITS = ["Spader", "Hjärter", "Ruter", "Klöver"]
RANKS = ["Ess", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Knekt", "Dam", "Kung"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " i " + self.suit

    def points(self):
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("Givaren visar:", self.cards[0].cardInfo())

    def cardList(self):
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Summa:", self.tally())

    def tally(self):
        total = 0
        aces = 0
        for held in self.cards:
            total += held.points()
            if held.rank == RANKS[0]:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


wins = 0
losses = 0
draws = 0
playing = True
while playing:
    print("=" * 30)
    cards = deck()
    cards.shuffle()
    me = hand("Spelare")
    cpu = hand("Givare")
    me.add(cards.draw())
    me.add(cards.draw())
    cpu.add(cards.draw())
    cpu.add(cards.draw())
    cpu.showFirst()
    me.showHand()
    both21 = me.tally() == 21 and cpu.tally() == 21

    standing = False
    while not standing and me.tally() < 21:
        choice = input("(t)a kort eller (s)tanna? ")
        if choice.lower() == "t":
            me.add(cards.draw())
            me.showHand()
        elif choice.lower() == "s":
            standing = True
        else:
            print("Försök igen.")

    if standing and not cpu.tally() > 17:
        while True:
            cpu.add(cards.draw())
            if cpu.tally() >= 17:
                break
    cpu.showHand()

    if both21:
        print("Oavgjort.")
        draws = draws + 1
    elif me.tally() > 21:
        print("Du förlorade.")
        losses = losses + 1
    elif me.tally() == 21 or cpu.tally() > 21 or me.tally() > cpu.tally():
        print("Du vann!")
        wins = wins + 1
    elif me.tally() < cpu.tally():
        print("Du förlorade.")
        losses = losses + 1
    else:
        print("Oavgjort.")
        draws = draws + 1
    print("Vinster: " + str(wins) + "  Förluster: " + str(losses) + "  Oavgjorda: " + str(draws))
    more = ""
    while more != "j" and more != "n":
        more = input("Spela igen? (j/n) ").lower()
    if more == "n":
        playing = False
