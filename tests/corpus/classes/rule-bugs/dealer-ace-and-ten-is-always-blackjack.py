import random

SUITS = ["Schoppen", "Harten", "Ruiten", "Klaveren"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    """Een speelkaart."""

    def __init__(self, suit, rank):
        """Onthoudt kleur en rang."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Geeft de naam van de kaart."""
        return f"{self.suit} {self.rank}"


class deck:
    """De stok kaarten."""

    def __init__(self):
        """Maakt alle 52 kaarten."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Schudt de kaarten."""
        random.shuffle(self.cards)

    def draw(self):
        """Pakt een kaart van de stok."""
        return self.cards.pop()


class hand:
    """Een hand."""

    def __init__(self, owner="Player"):
        """Begint zonder kaarten."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Voegt een kaart toe."""
        self.cards.append(card)

    def showFirst(self):
        """Toont alleen de eerste kaart."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Toont alle kaarten."""
        print(", ".join(kaart.cardInfo() for kaart in self.cards))

    def showHand(self):
        """Toont eigenaar, kaarten en totaal."""
        print(self.owner + ":")
        self.cardList()
        print("Totaal:", self.tally())

    def tally(self):
        """Telt de punten op."""
        totaal = 0
        azen = 0
        for kaart in self.cards:
            if kaart.rank == "A":
                azen += 1
                totaal += 11
            elif kaart.rank in ["J", "Q", "K"]:
                totaal += 10
            else:
                totaal += int(kaart.rank)
        while totaal > 21 and azen > 0:
            totaal -= 10
            azen -= 1
        return totaal


TIENEN = ("10", "J", "Q", "K")


def is_blackjack(kaarten):
    """Een aas samen met een tien of een plaatje."""
    rangen = [kaart.rank for kaart in kaarten.cards]
    return "A" in rangen and any(rang in TIENEN for rang in rangen)


def uitslag(speler, deler):
    """Vergelijkt de handen nadat de speler heeft gepast."""
    if deler.tally() > 21:
        return "gewonnen"
    if is_blackjack(deler):
        print("De deler heeft blackjack.")
        return "verloren"
    if speler.tally() == deler.tally():
        return "gelijk"
    return "gewonnen" if speler.tally() > deler.tally() else "verloren"


def wil_kaart():
    """Vraagt of de speler nog een kaart wil."""
    antwoord = input("Kaart of pas? (k/p): ").strip().lower()
    if antwoord in ("k", "p"):
        return antwoord == "k"
    print("Typ k of p.")
    return wil_kaart()


def speel(stok, speler, deler):
    """Speelt de gedeelde handen uit."""
    if is_blackjack(speler):
        return "gelijk" if is_blackjack(deler) else "gewonnen"
    while wil_kaart():
        speler.add(stok.draw())
        speler.showHand()
        if speler.tally() >= 21:
            return "gewonnen" if speler.tally() == 21 else "verloren"
    while deler.tally() < 17:
        deler.add(stok.draw())
    return uitslag(speler, deler)


def ronde():
    """Deelt, speelt en geeft de uitslag terug."""
    stok = deck()
    stok.shuffle()
    speler = hand("Speler")
    deler = hand("Deler")
    for wie in [speler, deler] * 2:
        wie.add(stok.draw())
    print("\nDe deler toont:")
    deler.showFirst()
    speler.showHand()
    einde = speel(stok, speler, deler)
    deler.showHand()
    return einde


def main():
    """Houdt de stand bij."""
    stand = {"gewonnen": 0, "verloren": 0, "gelijk": 0}
    while True:
        einde = ronde()
        print("Gelijkspel." if einde == "gelijk" else f"Je hebt {einde}.")
        stand[einde] += 1
        print("Gewonnen: {gewonnen}  Verloren: {verloren}  Gelijk: {gelijk}".format(**stand))
        if input("Nog een ronde? (j/n): ").strip().lower() in ("n", "nee"):
            return


if __name__ == "__main__":
    main()
