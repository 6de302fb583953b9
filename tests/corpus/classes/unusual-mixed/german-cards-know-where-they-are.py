"""Siebzehn und Vier nach Blackjack-Regeln.

Die 52 Karten bleiben immer in derselben Liste. Jede Karte weiß selbst, wo sie liegt.
"""
import random

WERTE = {"Zwei": 2, "Drei": 3, "Vier": 4, "Fünf": 5, "Sechs": 6, "Sieben": 7, "Acht": 8,
         "Neun": 9, "Zehn": 10, "Bube": 10, "Dame": 10, "König": 10, "Ass": 11}


class Card:
    def __init__(self, suit, rank):
        """Eine neue Karte liegt im Stapel."""
        self.farbe = suit
        self.bild = rank
        self.ort = "Stapel"

    def cardInfo(self):
        """Zum Beispiel Herz-Dame."""
        return f"{self.farbe}-{self.bild}"


class Deck:
    def __init__(self):
        """Alle Karten anlegen."""
        self.alle = [Card(farbe, bild) for farbe in ("Kreuz", "Pik", "Herz", "Karo")
                     for bild in WERTE]

    def shuffle(self):
        """Die Reihenfolge mischen."""
        random.shuffle(self.alle)

    def umlegen(self, von, nach):
        """Alle Karten von einem Ort an einen anderen legen."""
        for karte in self.alle:
            if karte.ort == von:
                karte.ort = nach

    def draw(self):
        """Die erste Karte im Stapel kommt auf den Tisch."""
        if all(karte.ort != "Stapel" for karte in self.alle):
            self.umlegen("Ablage", "Stapel")
            self.shuffle()
        for karte in self.alle:
            if karte.ort == "Stapel":
                karte.ort = "Tisch"
                return karte


class Hand:
    def __init__(self, owner="Player"):
        """Leere Hand."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Karte aufnehmen."""
        self.karten.append(card)

    def showFirst(self):
        """Nur die offene Karte."""
        print(f"{self.besitzer}: {self.karten[0].cardInfo()} und eine verdeckte")

    def cardList(self):
        """Alle Karten als Text."""
        return " / ".join(karte.cardInfo() for karte in self.karten)

    def showHand(self):
        """Besitzer, Karten, Augen."""
        print(f"{self.besitzer}: {self.cardList()} – {self.tally()} Augen")

    def tally(self):
        """Asse zählen 1, wenn es sonst zu viel wird."""
        augen = sum(WERTE[karte.bild] for karte in self.karten)
        for karte in self.karten:
            if karte.bild == "Ass" and augen > 21:
                augen -= 10
        return augen


def geben(stapel):
    """Tisch abräumen und je zwei Karten geben."""
    stapel.umlegen("Tisch", "Ablage")
    spieler, bank = Hand("Spieler"), Hand("Bank")
    for wer in (spieler, bank, spieler, bank):
        wer.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()
    return spieler, bank


def kaufen(stapel, spieler):
    """Der Spieler kauft. Ab 17 Augen wird sicherheitshalber nachgefragt."""
    while spieler.tally() < 21:
        wahl = input("[K]arte oder [G]enug? ").strip().upper()
        if wahl == "G":
            return
        if wahl != "K":
            continue
        if spieler.tally() >= 17 and input("Riskant! Wirklich? [J/n] ").lower() == "n":
            continue
        spieler.add(stapel.draw())
        spieler.showHand()


def abrechnen(stapel, spieler, bank):
    """Die Bank zieht. Ergebnis ist die Spalte im Spielstand."""
    sofort = spieler.tally() == 21 and len(spieler.karten) == 2
    while bank.tally() < 17 and spieler.tally() <= 21 and not sofort:
        bank.add(stapel.draw())
    bank.showHand()
    if spieler.tally() > 21 or spieler.tally() < bank.tally() <= 21:
        return "verloren"
    return "unentschieden" if spieler.tally() == bank.tally() else "gewonnen"


def main():
    """Runden spielen, bis Schluss ist."""
    stapel = Deck()
    stapel.shuffle()
    stand = dict.fromkeys(("gewonnen", "unentschieden", "verloren"), 0)
    while True:
        spieler, bank = geben(stapel)
        kaufen(stapel, spieler)
        ergebnis = abrechnen(stapel, spieler, bank)
        stand[ergebnis] += 1
        print(f"Diese Runde für dich: {ergebnis}!")
        print(" | ".join(f"{anzahl}-mal {wort}" for wort, anzahl in stand.items()))
        if input("[W]eiter oder [S]chluss? ").strip().upper().startswith("S"):
            break


if __name__ == "__main__":
    main()
