"""Blackjack tegen de computer."""
import random

PLAATJES = ["Boer", "Vrouw", "Heer"]


class card:
    def __init__(self, suit, rank):
        """Onthoud de kleur en de rang."""
        self.kleur = suit
        self.rang = rank

    def cardInfo(self):
        """Geef de naam van de kaart terug."""
        return "{} {}".format(self.kleur, self.rang)


class deck:
    def __init__(self):
        """Maak 52 kaarten."""
        self.stapel = []
        for kleur in ["Harten", "Ruiten", "Klaveren", "Schoppen"]:
            for rang in list(range(2, 11)) + PLAATJES + ["Aas"]:
                self.stapel.append(card(kleur, rang))

    def shuffle(self):
        """Schud de stapel."""
        random.shuffle(self.stapel)

    def draw(self):
        """Pak de bovenste kaart."""
        return self.stapel.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Begin met een lege hand."""
        self.eigenaar = owner
        self.kaarten = []

    def add(self, card):
        """Voeg een kaart toe."""
        self.kaarten.append(card)

    def showFirst(self):
        """Laat alleen de eerste kaart zien."""
        print(self.eigenaar, "laat zien:", self.kaarten[0].cardInfo())

    def cardList(self):
        """Laat alle kaarten zien."""
        for kaart in self.kaarten:
            print("  ~", kaart.cardInfo())

    def showHand(self):
        """Laat eigenaar, kaarten en totaal zien."""
        print(self.eigenaar, "heeft:")
        self.cardList()
        print("  Totaal", self.tally())

    def tally(self):
        """Tel de punten op."""
        rangen = [kaart.rang for kaart in self.kaarten]
        totaal = 0
        for rang in rangen:
            if rang in PLAATJES:
                totaal += 10
            else:
                totaal += 1 if rang == "Aas" else rang
        if "Aas" in rangen and totaal < 12:
            totaal += 10
        return totaal

    def blackjack(self):
        """Kijk of deze hand een blackjack is."""
        rangen = [kaart.rang for kaart in self.kaarten]
        plaatje = any(rang in PLAATJES for rang in rangen)
        return len(rangen) == 2 and "Aas" in rangen and plaatje


def vraag(tekst, keuzes):
    """Vraag door tot het antwoord klopt."""
    antwoord = ""
    while antwoord not in keuzes:
        antwoord = input(tekst).strip().lower()
    return antwoord


def speel_uit(stapel, speler, dealer):
    """Eerst de speler, daarna de dealer."""
    while speler.tally() < 21 and vraag("(k)aart of (p)assen? ", ["k", "p"]) == "k":
        speler.add(stapel.draw())
        speler.showHand()
    while speler.tally() <= 21 and dealer.tally() < 17:
        dealer.add(stapel.draw())


def uitslag(speler, dealer):
    """Bepaal de uitslag voor de speler."""
    if speler.blackjack() != dealer.blackjack():
        return "gewonnen" if speler.blackjack() else "verloren"
    if speler.tally() > 21 or speler.tally() < dealer.tally() <= 21:
        return "verloren"
    return "gelijkgespeeld" if speler.tally() == dealer.tally() else "gewonnen"


def ronde():
    """Deel en speel een ronde."""
    stapel = deck()
    stapel.shuffle()
    speler = hand("Speler")
    dealer = hand("Dealer")
    for wie in (speler, speler, dealer, dealer):
        wie.add(stapel.draw())
    dealer.showFirst()
    speler.showHand()
    # bij een blackjack is de ronde meteen klaar
    if not speler.blackjack() and not dealer.blackjack():
        speel_uit(stapel, speler, dealer)
    dealer.showHand()
    return uitslag(speler, dealer)


def main():
    """Houd de stand bij."""
    stand = {"gewonnen": 0, "verloren": 0, "gelijkgespeeld": 0}
    while True:
        woord = ronde()
        print("Je hebt " + woord + ".")
        stand[woord] += 1
        print("Stand: {gewonnen} winst, {verloren} verlies, {gelijkgespeeld} gelijk".format(**stand))
        if vraag("Nog een keer? (j/n) ", ["j", "n"]) == "n":
            break


if __name__ == "__main__":
    main()
