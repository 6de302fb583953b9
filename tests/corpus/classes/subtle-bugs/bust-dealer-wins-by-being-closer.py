from random import randrange

NAMES = {1: "Ess", 11: "Knekt", 12: "Dam", 13: "Kung"}


class card:
    def __init__(self, suit, rank):
        # Sparar färg och valör.
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # Ger kortets namn.
        return f"{NAMES.get(self.rank, self.rank)} i {self.suit}"


class deck:
    def __init__(self):
        # Skapar hela leken.
        suits = ["Hjärter", "Ruter", "Klöver", "Spader"]
        self.pile = [card(suit, rank) for suit in suits for rank in range(1, 14)]

    def shuffle(self):
        # Blandar korten.
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        # Drar ett kort.
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # Börjar utan kort.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Lägger till ett kort.
        self.cards += [card]

    def showFirst(self):
        # Visar första kortet.
        print(f"{self.owner} -> {self.cards[0].cardInfo()}, ???")

    def cardList(self):
        # Visar alla kort.
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        # Visar namn, kort och summa.
        print(self.owner, end=" -> ")
        self.cardList()
        print(f"   Summa {self.tally()}")

    def tally(self):
        # Räknar ut handens värde.
        ranks = [item.rank for item in self.cards]
        points = sum(min(rank, 10) for rank in ranks)
        if 1 in ranks and points <= 11:
            points += 10
        return points


def avgor(spelare, givare):
    # den som är närmast 21 vinner
    if spelare.tally() > 21:
        return 1
    mitt, hans = 21 - spelare.tally(), abs(21 - givare.tally())
    if mitt == hans:
        return 2
    return 0 if mitt < hans else 1


def spela(lek, spelare, givare):
    # spelaren tar kort först, sedan givaren
    givare.showFirst()
    spelare.showHand()
    while spelare.tally() < 21:
        val = input("Ta kort (t) eller stanna (s)? ").lower()
        if val == "t":
            spelare.add(lek.draw())
            spelare.showHand()
        elif val == "s":
            break
    while spelare.tally() < 21 and givare.tally() < 17:
        givare.add(lek.draw())
    givare.showHand()


def main():
    # delar ut och räknar resultaten
    antal = [0, 0, 0]
    while True:
        lek, spelare, givare = deck(), hand("Spelare"), hand("Dealer")
        lek.shuffle()
        for vem in (givare, spelare) * 2:
            vem.add(lek.draw())
        spela(lek, spelare, givare)
        utfall = avgor(spelare, givare)
        antal[utfall] += 1
        print(("Du vann!", "Du förlorade.", "Oavgjort.")[utfall])
        print("Vinster: %d Förluster: %d Oavgjorda: %d" % tuple(antal))
        if input("Spela igen? (j/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()
