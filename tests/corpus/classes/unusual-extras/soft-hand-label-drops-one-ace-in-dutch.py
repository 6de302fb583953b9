# Blackjack
# Extra: het spel zegt of je hand "zacht" of "hard" is en geeft daar een tip bij.
# Zacht = er telt nog een aas als 11.

import random


class card:
    def __init__(self, suit, rank):
        """Onthoudt kleur en waarde."""
        self.kleur = suit
        self.waarde = rank

    def cardInfo(self):
        """Geeft de naam van de kaart terug."""
        return self.kleur + " " + str(self.waarde)


class deck:
    def __init__(self):
        """Maakt 52 kaarten."""
        self.stapel = []
        plaatjes = ["Boer", "Vrouw", "Heer", "Aas"]
        for kleur in ["Harten", "Schoppen", "Ruiten", "Klaveren"]:
            for waarde in [*range(2, 11), *plaatjes]:
                self.stapel.append(card(kleur, waarde))

    def shuffle(self):
        """Schudt de kaarten."""
        random.shuffle(self.stapel)

    def draw(self):
        """Pakt een kaart van de stapel."""
        return self.stapel.pop()


class hand:
    def __init__(self, owner="Player"):
        """Begint met een lege hand."""
        self.eigenaar = owner
        self.kaarten = []

    def add(self, card):
        """Voegt een kaart toe."""
        self.kaarten.append(card)

    def showFirst(self):
        """Laat alleen de eerste kaart zien."""
        print(self.eigenaar, "heeft open:", self.kaarten[0].cardInfo())

    def cardList(self):
        """Laat alle kaarten zien."""
        print(", ".join([kaart.cardInfo() for kaart in self.kaarten]))

    def showHand(self):
        """Laat naam, kaarten en totaal zien."""
        totaal, soort = self.bekijk()
        print(self.eigenaar + ": ", end="")
        self.cardList()
        print(f"Totaal: {totaal} ({soort})")

    def bekijk(self):
        """Geeft het totaal en of de hand zacht of hard is."""
        totaal = 0
        soort = "hard"
        for kaart in self.kaarten:
            if kaart.waarde == "Aas":
                totaal += 11
                soort = "zacht"
            elif kaart.waarde in ["Boer", "Vrouw", "Heer"]:
                totaal += 10
            else:
                totaal += kaart.waarde
        # een zachte hand die te hoog is wordt hard
        if soort == "zacht" and totaal > 21:
            totaal -= 10
            soort = "hard"
        return totaal, soort

    def tally(self):
        """Geeft alleen het totaal."""
        return self.bekijk()[0]


def geef_tip(speler):
    """Legt uit wat zacht of hard nu betekent."""
    totaal, soort = speler.bekijk()
    if soort == "zacht" or totaal <= 11:
        print("Tip: een extra kaart is nu veilig.")
    elif totaal >= 17:
        print("Tip: ik zou passen.")


def beurt_speler(speler, stok):
    """Vraagt om kaarten tot de speler past."""
    while speler.tally() < 21:
        geef_tip(speler)
        keuze = input("(k)aart of (p)as? ").strip().lower()
        if keuze == "p":
            break
        elif keuze == "k":
            speler.add(stok.draw())
            speler.showHand()
        else:
            print("Typ k of p.")


def beurt_bank(bank, speler, stok):
    """De bank pakt tot 17."""
    while speler.tally() < 21 and bank.tally() < 17:
        bank.add(stok.draw())
    bank.showHand()


def uitslag(speler, bank):
    """Bepaalt de uitslag voor de speler."""
    if speler.tally() > 21:
        return "verloren"
    if bank.tally() > 21 or speler.tally() > bank.tally():
        return "gewonnen"
    if speler.tally() < bank.tally():
        return "verloren"
    return "gelijkgespeeld"


def main():
    """Speelt rondes en houdt de stand bij."""
    stand = {"gewonnen": 0, "verloren": 0, "gelijkgespeeld": 0}
    doorgaan = True
    while doorgaan:
        stok = deck()
        stok.shuffle()
        speler, bank = hand("Speler"), hand("Bank")
        for wie in [speler, bank, speler, bank]:
            wie.add(stok.draw())
        bank.showFirst()
        speler.showHand()
        beurt_speler(speler, stok)
        beurt_bank(bank, speler, stok)
        woord = uitslag(speler, bank)
        stand[woord] += 1
        print(f"Je hebt {woord}.")
        print(", ".join(f"{naam}: {aantal}" for naam, aantal in stand.items()))
        doorgaan = input("Nog een keer? (j/n) ").strip().lower() != "n"


if __name__ == "__main__":
    main()
