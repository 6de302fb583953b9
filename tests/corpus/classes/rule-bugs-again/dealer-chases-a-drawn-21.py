"""Blackjack für die Konsole."""

import random

FARBEN = ["Kreuz", "Pik", "Herz", "Karo"]
BILDER = ["Bube", "Dame", "König"]
RAENGE = [str(zahl) for zahl in range(2, 11)] + BILDER + ["Ass"]


class card:
    """Eine Spielkarte."""

    def __init__(self, suit, rank):
        """Merkt sich Farbe und Rang."""
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        """Gibt den Namen der Karte zurück."""
        return f"{self.farbe} {self.rang}"


class deck:
    """Der Kartenstapel."""

    def __init__(self):
        """Legt alle 52 Karten an."""
        self.karten = [card(farbe, rang) for rang in RAENGE for farbe in FARBEN]

    def shuffle(self):
        """Mischt den Stapel."""
        random.shuffle(self.karten)

    def draw(self):
        """Zieht die oberste Karte."""
        return self.karten.pop()


class hand:
    """Die Karten einer Person."""

    def __init__(self, owner="Player"):
        """Beginnt ohne Karten."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.karten.append(card)

    def showFirst(self):
        """Zeigt nur die erste Karte."""
        print(f"{self.besitzer} zeigt {self.karten[0].cardInfo()}")

    def cardList(self):
        """Zeigt alle Karten."""
        print(" | ".join(karte.cardInfo() for karte in self.karten))

    def showHand(self):
        """Zeigt Besitzer, Karten und Punkte."""
        print(f"== {self.besitzer} ==")
        self.cardList()
        print(f"{self.tally()} Punkte")

    def tally(self):
        """Berechnet die Punkte."""
        punkte = asse = 0
        for karte in self.karten:
            if karte.rang == "Ass":
                asse += 1
                punkte += 11
            else:
                punkte += 10 if karte.rang in BILDER else int(karte.rang)
        # Asse zählen nur 1, wenn es sonst zu viel wäre
        while punkte > 21 and asse:
            punkte -= 10
            asse -= 1
        return punkte


def ja_nein(frage):
    """Stellt eine Frage, bis j oder n kommt."""
    while (antwort := input(frage + " (j/n) ").strip().lower()) not in ("j", "n"):
        print("Bitte j oder n eingeben.")
    return antwort == "j"


def bank_zieht(stapel, bank, ziel):
    """Die Bank zieht, bis sie ihr Ziel erreicht."""
    while bank.tally() < ziel:
        bank.add(stapel.draw())


def zuege(stapel, spieler, bank):
    """Fragt den Spieler und übergibt dann an die Bank."""
    while ja_nein("Noch eine Karte?"):
        spieler.add(stapel.draw())
        spieler.showHand()
        if spieler.tally() > 21:
            return
        if spieler.tally() == 21:
            print("21! Jetzt muss die Bank nachlegen.")
            bank_zieht(stapel, bank, spieler.tally())
            return
    bank_zieht(stapel, bank, 17)


def auswerten(eigene, fremde):
    """Liefert den Ausgang und den passenden Satz."""
    if eigene > 21:
        return "Niederlagen", "Überkauft, du verlierst."
    if fremde > 21 or eigene > fremde:
        return "Siege", "Du gewinnst!"
    if eigene < fremde:
        return "Niederlagen", "Die Bank gewinnt."
    return "Unentschieden", "Gleichstand, unentschieden."


def runde():
    """Teilt aus und spielt eine Runde."""
    stapel = deck()
    stapel.shuffle()
    spieler, bank = hand("Spieler"), hand("Bank")
    for person in (spieler, bank, spieler, bank):
        person.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()
    if 21 not in (spieler.tally(), bank.tally()):
        zuege(stapel, spieler, bank)
    bank.showHand()
    return auswerten(spieler.tally(), bank.tally())


def main():
    """Führt den Spielstand."""
    stand = dict.fromkeys(["Siege", "Niederlagen", "Unentschieden"], 0)
    weiter = True
    while weiter:
        ausgang, satz = runde()
        print(satz)
        stand[ausgang] += 1
        print(", ".join(f"{name}: {anzahl}" for name, anzahl in stand.items()))
        weiter = ja_nein("Weiterspielen?")


if __name__ == "__main__":
    main()
