"""Blackjack. De aflegstapel gaat geschud onder de stok als die dun wordt."""

import random

KLEUREN = ["Harten", "Ruiten", "Klaveren", "Schoppen"]
PUNTEN = dict(zip("2 3 4 5 6 7 8 9 10 Boer Vrouw Heer Aas".split(),
                  [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]))


class card:
    """Een speelkaart."""

    def __init__(self, suit, rank):
        """Onthoud kleur en rang."""
        self.kleur = suit
        self.rang = rank

    def cardInfo(self):
        """Geef de naam van de kaart terug."""
        return " ".join([self.kleur, self.rang])


class deck:
    """De stok en de aflegstapel."""

    def __init__(self):
        """Maak 52 kaarten."""
        self.stok = [card(kleur, rang) for kleur in KLEUREN for rang in PUNTEN]
        self.afgelegd = []

    def shuffle(self):
        """Schud de stok."""
        random.shuffle(self.stok)

    def draw(self):
        """Pak de bovenste kaart."""
        # aanvullen kan ook midden in een potje
        if len(self.stok) <= 5:
            random.shuffle(self.afgelegd)
            self.stok += self.afgelegd
            self.afgelegd = []
        return self.stok.pop(0)


class hand:
    """De kaarten van de speler of de bank."""

    def __init__(self, owner="Player"):
        """Begin met een lege hand."""
        self.eigenaar = owner
        self.kaarten = []

    def add(self, card):
        """Neem een kaart erbij."""
        self.kaarten.append(card)

    def showFirst(self):
        """Laat alleen de eerste kaart zien."""
        print(f"{self.eigenaar} toont {self.kaarten[0].cardInfo()}")

    def cardList(self):
        """Laat alle kaarten zien."""
        print("  " + " + ".join(kaart.cardInfo() for kaart in self.kaarten))

    def showHand(self):
        """Laat eigenaar, kaarten en totaal zien."""
        print(f"{self.eigenaar} heeft")
        self.cardList()
        print(f"  samen {self.tally()}")

    def tally(self):
        """Tel de punten op."""
        totaal = sum(PUNTEN[kaart.rang] for kaart in self.kaarten)
        for kaart in self.kaarten:
            if totaal > 21 and kaart.rang == "Aas":
                totaal -= 10
        return totaal


def vraag(tekst, wel, niet):
    """Kijk alleen naar de eerste letter."""
    while True:
        antwoord = input(f"{tekst} ({wel}/{niet}) ").lstrip().lower()
        if antwoord.startswith(wel):
            return True
        if antwoord.startswith(niet):
            return False
        print("Dat snap ik niet.")


def delen(spel, speler, bank):
    """Deel om en om twee kaarten."""
    for ontvanger in (speler, bank, speler, bank):
        ontvanger.add(spel.draw())
    bank.showFirst()
    speler.showHand()


def beurt_speler(spel, speler):
    """De speler koopt kaarten."""
    while speler.tally() < 21 and vraag("Kaart of passen?", "k", "p"):
        speler.add(spel.draw())
        speler.showHand()


def beurt_bank(spel, bank):
    """De bank koopt tot 17."""
    while bank.tally() < 17:
        bank.add(spel.draw())


def uitslag(speler, bank):
    """Vergelijk de totalen."""
    if speler > 21:
        return "Verloren"
    elif bank > 21 or speler > bank:
        return "Gewonnen"
    elif speler == bank:
        return "Gelijk"
    return "Verloren"


def potje(spel):
    """Speel een potje en ruim de kaarten op."""
    speler, bank = hand("Speler"), hand("Bank")
    delen(spel, speler, bank)
    beurt_speler(spel, speler)
    if speler.tally() < 21:
        beurt_bank(spel, bank)
    bank.showHand()
    spel.afgelegd += bank.kaarten + speler.kaarten
    return uitslag(speler.tally(), bank.tally())


def main():
    """Houd de stand bij."""
    spel = deck()
    spel.shuffle()
    uitslagen = []
    while not uitslagen or vraag("Nog een potje?", "j", "n"):
        uitslagen.append(potje(spel))
        print("Gelijkspel!" if uitslagen[-1] == "Gelijk" else f"Je hebt {uitslagen[-1].lower()}!")
        for soort in ("Gewonnen", "Verloren", "Gelijk"):
            print(f"{soort}: {uitslagen.count(soort)}", end="  ")
        print()
    input("Tot ziens! Druk op Enter om af te sluiten.")


if __name__ == "__main__":
    main()
