"""Übungsblatt: Blackjack (Siebzehn und Vier)."""

import random

FARBEN = ["Kreuz", "Pik", "Herz", "Karo"]
WERTE = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
         "Bube": 10, "Dame": 10, "König": 10, "Ass": 11}


class Card:
    """Eine Spielkarte."""

    def __init__(self, suit, rank):
        """Speichert Farbe und Rang."""
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        """Liefert z. B. 'Herz Dame'."""
        return self.farbe + " " + self.rang


class Deck:
    """Der Kartenstapel."""

    def __init__(self):
        """Erzeugt alle 52 Karten."""
        self.stapel = [Card(farbe, rang) for farbe in FARBEN for rang in WERTE]

    def shuffle(self):
        """Legt die Karten zufällig auf einen neuen Stapel."""
        gemischt = []
        while self.stapel:
            gemischt.append(self.stapel.pop(random.randrange(len(self.stapel))))
        self.stapel = gemischt

    def draw(self):
        """Nimmt die oberste Karte."""
        return self.stapel.pop()


class Hand:
    """Das Blatt einer Person."""

    def __init__(self, owner="Player"):
        """Beginnt ohne Karten."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.karten.append(card)

    def showFirst(self):
        """Zeigt nur die erste Karte."""
        print(f"{self.besitzer} zeigt: {self.karten[0].cardInfo()}")

    def cardList(self):
        """Zeigt alle Karten."""
        print("; ".join(karte.cardInfo() for karte in self.karten))

    def showHand(self):
        """Zeigt Besitzer, Karten und Augen."""
        print(f"Blatt von {self.besitzer}:")
        self.cardList()
        print(f"Augen: {self.tally()}")

    def tally(self):
        """Berechnet die Augenzahl."""
        augen = sum(WERTE[karte.rang] for karte in self.karten)
        for karte in self.karten:
            # Ein Ass zählt bei Bedarf nur 1
            if karte.rang == "Ass" and augen > 21:
                augen -= 10
        return augen


def austeilen():
    """Mischt und gibt jedem zwei Karten."""
    stapel = Deck()
    stapel.shuffle()
    spieler, geber = Hand("Spieler"), Hand("Geber")
    for blatt in (geber, geber, spieler, spieler):
        blatt.add(stapel.draw())
    geber.showFirst()
    spieler.showHand()
    return stapel, spieler, geber


def spielerzug(stapel, spieler):
    """Fragt, ob noch eine Karte gewünscht ist."""
    while spieler.tally() < 21:
        antwort = input("Noch eine Karte? (j/n) ").lower()
        if antwort == "n":
            break
        if antwort == "j":
            spieler.add(stapel.draw())
            spieler.showHand()
        else:
            print("Bitte j oder n eingeben.")


def geberzug(stapel, geber):
    """Der Geber zieht bis mindestens 17."""
    while geber.tally() < 17:
        geber.add(stapel.draw())


def auswerten(spieler, geber):
    """Liefert 1 (Sieg), -1 (Niederlage) oder 0 (unentschieden)."""
    if spieler.tally() > 21:
        print("Überkauft! Du hast verloren.")
        return -1
    abstand_spieler = abs(21 - spieler.tally())
    abstand_geber = abs(21 - geber.tally())
    if abstand_spieler < abstand_geber:
        print("Du hast gewonnen!")
        return 1
    if abstand_spieler > abstand_geber:
        print("Du hast leider verloren.")
        return -1
    print("Unentschieden.")
    return 0


def main():
    """Hauptschleife mit Spielstand."""
    stand = {1: 0, -1: 0, 0: 0}
    weiter = True
    while weiter:
        stapel, spieler, geber = austeilen()
        spielerzug(stapel, spieler)
        if spieler.tally() < 21:
            geberzug(stapel, geber)
        geber.showHand()
        stand[auswerten(spieler, geber)] += 1
        print(f"Siege: {stand[1]} | Niederlagen: {stand[-1]} | Unentschieden: {stand[0]}")
        weiter = input("Neue Runde? (j/n) ").lower() != "n"
        print()


if __name__ == "__main__":
    main()
