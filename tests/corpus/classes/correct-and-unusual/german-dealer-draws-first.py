"""Blackjack auf Deutsch. Die Bank zieht verdeckt, bevor du an der Reihe bist."""

import random

FARBEN = ["Kreuz", "Pik", "Herz", "Karo"]
BILDER = {1: "Ass", 11: "Bube", 12: "Dame", 13: "König"}


class Card:
    """Eine Spielkarte; der Rang ist eine Zahl von 1 bis 13."""

    def __init__(self, suit, rank):
        """Merkt sich Farbe und Rang."""
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        """Liefert zum Beispiel 'Herz-Dame'."""
        return "{}-{}".format(self.farbe, BILDER.get(self.rang, self.rang))


class Deck:
    """Der Kartenstapel."""

    def __init__(self):
        """Rechnet aus den Zahlen 0 bis 51 die Karten aus."""
        self.stapel = [Card(FARBEN[nummer // 13], nummer % 13 + 1) for nummer in range(52)]

    def shuffle(self):
        """Mischt den Stapel."""
        random.shuffle(self.stapel)

    def draw(self):
        """Hebt die oberste Karte ab."""
        return self.stapel.pop()


class Hand:
    """Ein Blatt."""

    def __init__(self, owner="Player"):
        """Beginnt mit einem leeren Blatt."""
        self.besitzer = owner
        self.blatt = []

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.blatt += [card]

    def showFirst(self):
        """Zeigt nur die erste Karte."""
        print("Offene Karte ({}): {}".format(self.besitzer, self.blatt[0].cardInfo()))

    def cardList(self):
        """Zeigt alle Karten."""
        print(*[karte.cardInfo() for karte in self.blatt], sep=", ")

    def showHand(self):
        """Zeigt Besitzer, Karten und Augenzahl."""
        print("--- {} ---".format(self.besitzer))
        self.cardList()
        print("Augen: {}".format(self.tally()))

    def tally(self):
        """Zählt die Augen."""
        augen = 0
        mit_ass = False
        for karte in self.blatt:
            augen += min(karte.rang, 10)
            mit_ass = mit_ass or karte.rang == 1
        # Zwei Asse zu je 11 wären schon 22, also zählt höchstens eines hoch.
        if mit_ass and augen + 10 <= 21:
            augen += 10
        return augen


class Spieltisch:
    """Das ganze Spiel samt Spielstand."""

    def __init__(self):
        """Setzt den Spielstand auf null."""
        self.siege = self.niederlagen = self.unentschieden = 0
        self.karten = self.spieler = self.bank = None

    def geben(self):
        """Mischt neu und gibt je zwei Karten."""
        self.karten = Deck()
        self.karten.shuffle()
        self.spieler, self.bank = Hand("Du"), Hand("Bank")
        for blatt in (self.bank, self.bank, self.spieler, self.spieler):
            blatt.add(self.karten.draw())

    def bank_zieht(self):
        """Die Bank zieht heimlich bis mindestens 17."""
        while self.bank.tally() < 17:
            self.bank.add(self.karten.draw())

    def spieler_zieht(self):
        """Fragt nach Karten, solange es weniger als 21 Augen sind."""
        while self.spieler.tally() < 21 and ja_oder_nein("Noch eine Karte?"):
            self.spieler.add(self.karten.draw())
            self.spieler.showHand()

    def vergleichen(self):
        """Liefert 1 für Sieg, -1 für Niederlage und 0 für Gleichstand."""
        meine, ihre = self.spieler.tally(), self.bank.tally()
        if meine > 21:
            return -1  # gilt auch, wenn sich die Bank ebenfalls überkauft hat
        if ihre == 21 and len(self.bank.blatt) == 2:
            return 0 if meine == 21 and len(self.spieler.blatt) == 2 else -1
        if meine == 21 or ihre > 21:
            return 1
        return (meine > ihre) - (meine < ihre)

    def anschreiben(self, ergebnis):
        """Verkündet das Ergebnis und den Spielstand."""
        if ergebnis > 0:
            self.siege += 1
            print("Du hast gewonnen!")
        elif ergebnis < 0:
            self.niederlagen += 1
            print("Die Bank gewinnt.")
        else:
            self.unentschieden += 1
            print("Gleichstand, niemand gewinnt.")
        print("Es steht {}:{} (du gegen die Bank), bei {} Unentschieden.".format(
            self.siege, self.niederlagen, self.unentschieden))

    def runde(self):
        """Spielt eine Runde."""
        self.geben()
        self.bank_zieht()
        self.bank.showFirst()
        self.spieler.showHand()
        self.spieler_zieht()
        self.bank.showHand()
        self.anschreiben(self.vergleichen())


def ja_oder_nein(frage):
    """Fragt so lange, bis j oder n kommt."""
    antworten = {"j": True, "ja": True, "n": False, "nein": False}
    eingabe = input(frage + " (j/n) ").strip().lower()
    while eingabe not in antworten:
        eingabe = input("Bitte j oder n eingeben: ").strip().lower()
    return antworten[eingabe]


def main():
    """Startet das Spiel."""
    tisch = Spieltisch()
    tisch.runde()
    while ja_oder_nein("Weiterspielen?"):
        print()
        tisch.runde()
    print("Tschüss!")


if __name__ == "__main__":
    main()
