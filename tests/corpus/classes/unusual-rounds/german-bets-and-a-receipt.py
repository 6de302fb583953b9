# Blackjack mit Einsatz (freiwillig) und Abrechnung nach jeder Runde
import random


class card:
    def __init__(self, suit, rank):
        """Farbe und Wert merken."""
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        """Zum Beispiel Herz Dame."""
        return f"{self.farbe} {self.wert}"


class deck:
    def __init__(self):
        """Alle 52 Karten erzeugen."""
        self.karten = []
        for farbe in ("Kreuz", "Pik", "Herz", "Karo"):
            for wert in (2, 3, 4, 5, 6, 7, 8, 9, 10, "Bube", "Dame", "König", "Ass"):
                self.karten.append(card(farbe, wert))

    def shuffle(self):
        """Mischen."""
        random.shuffle(self.karten)

    def draw(self):
        """Oberste Karte ziehen."""
        return self.karten.pop()


class hand:
    def __init__(self, owner="Player"):
        """Leere Hand."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Karte aufnehmen."""
        self.karten.append(card)

    def showFirst(self):
        """Nur die erste Karte."""
        print(f"{self.besitzer} zeigt: {self.karten[0].cardInfo()}")

    def cardList(self):
        """Alle Karten."""
        print(", ".join(karte.cardInfo() for karte in self.karten))

    def showHand(self):
        """Besitzer, Karten, Punkte."""
        print(self.besitzer, end=": ")
        self.cardList()
        print("Punkte:", self.tally())

    def tally(self):
        """Punkte zählen."""
        summe, asse = 0, 0
        for karte in self.karten:
            if karte.wert == "Ass":
                summe, asse = summe + 11, asse + 1
            else:
                summe += karte.wert if isinstance(karte.wert, int) else 10
        for _ in range(asse):
            if summe > 21:
                summe -= 10
        return summe


def einsatz_holen(guthaben):
    """Fragt, bis der Einsatz erlaubt ist."""
    while True:
        try:
            einsatz = float(input(f"Guthaben {guthaben:g}. Dein Einsatz: "))
        except ValueError:
            einsatz = 0
        if 0 < einsatz <= guthaben:
            return einsatz
        print("Das geht nicht.")


def runde():
    """Spielt eine Runde und gibt den Faktor für den Einsatz zurück."""
    stapel = deck()
    stapel.shuffle()
    spieler, bank = hand("Spieler"), hand("Bank")
    for wer in (spieler, bank, spieler, bank):
        wer.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()
    if spieler.tally() == 21:
        bank.showHand()
        return 0 if bank.tally() == 21 else 1.5
    while spieler.tally() < 21:
        zug = input("[K]arte oder [S]tehen bleiben? ").lower()
        if zug == "s":
            break
        if zug == "k":
            spieler.add(stapel.draw())
            spieler.showHand()
    if spieler.tally() > 21:
        return -1
    while bank.tally() < 17:
        bank.add(stapel.draw())
    bank.showHand()
    if bank.tally() == spieler.tally():
        return 0
    return -1 if spieler.tally() < bank.tally() <= 21 else 1


def abrechnung(faktoren):
    """Druckt den Kassenzettel."""
    texte = {1.5: "Blackjack, gewonnen", 1: "gewonnen", 0: "unentschieden", -1: "verloren"}
    print(f"------ Abrechnung Runde {len(faktoren)} ------")
    print(f"Ergebnis{texte[faktoren[-1]]:>24}")
    print(f"Siege{len([f for f in faktoren if f > 0]):>27}")
    print(f"Niederlagen{faktoren.count(-1):>21}")
    print(f"Unentschieden{faktoren.count(0):>19}")


def main():
    """Hauptprogramm."""
    mit_geld = input("Mit Einsatz spielen? (j/n) ").lower() == "j"
    guthaben = 100
    faktoren = []
    while True:
        einsatz = einsatz_holen(guthaben) if mit_geld else 0
        faktoren.append(runde())
        guthaben += einsatz * faktoren[-1]
        abrechnung(faktoren)
        if mit_geld:
            print(f"Guthaben{guthaben:>24g}")
        if guthaben <= 0:
            print("Du bist pleite.")
            break
        if input("Noch eine Runde? (j/n) ").lower() in ("n", "nein"):
            break


if __name__ == "__main__":
    main()
