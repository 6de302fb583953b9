import random

SUITS = ["Spader", "Hjärter", "Ruter", "Klöver"]
RANKS = ["Ess", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Knekt", "Dam", "Kung"]
POINTS = {"Ess": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "Knekt": 10, "Dam": 10, "Kung": 10}


class card:
    """Ett spelkort."""

    def __init__(self, suit, rank):
        """Sparar färg och valör."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Ger kortets namn."""
        return f"{self.suit} {self.rank}"


class deck:
    """En kortlek."""

    def __init__(self):
        """Skapar alla 52 kort."""
        self.cards = []
        for rank in RANKS:
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Blandar leken."""
        random.shuffle(self.cards)

    def draw(self):
        """Drar ett kort ur leken."""
        kort = self.cards[0]
        del self.cards[0]
        return kort


class hand:
    """En hand."""

    def __init__(self, owner="Player"):
        """Börjar utan kort."""
        self.name = owner
        self.cards = []

    def add(self, card):
        """Lägger till ett kort."""
        self.cards.append(card)

    def showFirst(self):
        """Visar bara första kortet."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Visar alla kort."""
        for kort in self.cards:
            print("[" + kort.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Visar ägare, kort och summa."""
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Summa: {self.tally()}")

    def tally(self):
        """Räknar ut handens värde."""
        summa = sum(POINTS[kort.rank] for kort in self.cards)
        if summa <= 11 and any(kort.rank == "Ess" for kort in self.cards):
            return summa + 10
        return summa


def spela_given(lek, given):
    """Given drar kort upp till 17."""
    if any(POINTS[kort.rank] == 1 for kort in given.cards):
        while given.tally() < 17:
            given.add(lek.draw())
    else:
        summa = given.tally()
        while summa < 17:
            kort = lek.draw()
            given.add(kort)
            summa += POINTS[kort.rank]
    given.showHand()


def spela_spelaren(lek, spelare):
    """Spelaren tar kort eller stannar."""
    while spelare.tally() < 21:
        svar = input("Kort eller stanna? (k/s) ").lower()
        if svar == "s":
            return
        if svar == "k":
            spelare.add(lek.draw())
            spelare.showHand()


def omgang():
    """Spelar en omgång och ger tillbaka platsen i poänglistan."""
    lek = deck()
    lek.shuffle()
    spelare, given = hand("Spelare"), hand("Given")
    for mottagare in (given, spelare, given, spelare):
        mottagare.add(lek.draw())
    print("\nGiven visar:")
    given.showFirst()
    spelare.showHand()
    if given.tally() == 21:
        given.showHand()
        return 2 if spelare.tally() == 21 else 1
    spela_spelaren(lek, spelare)
    if spelare.tally() >= 21:
        return 0 if spelare.tally() == 21 else 1
    spela_given(lek, given)
    if given.tally() > 21 or given.tally() < spelare.tally():
        return 0
    return 1 if given.tally() > spelare.tally() else 2


def main():
    """Kör spelet tills spelaren slutar."""
    poang = [0, 0, 0]
    svar = "j"
    while svar != "n":
        plats = omgang()
        poang[plats] += 1
        print(["Du vann!", "Du förlorade.", "Det blev oavgjort."][plats])
        print(f"Vinster: {poang[0]}  Förluster: {poang[1]}  Oavgjorda: {poang[2]}")
        svar = input("Spela igen? (j/n) ").lower()


if __name__ == "__main__":
    main()
