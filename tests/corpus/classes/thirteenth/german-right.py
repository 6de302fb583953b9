# Praktikum Programmieren 1, Blatt 7: Blackjack
import random

FARBEN = ["Kreuz", "Pik", "Herz", "Karo"]
WERTE = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9,
         "10": 10, "Bube": 10, "Dame": 10, "König": 10, "Ass": 1}


class card:
    def __init__(self, suit, rank):
        """Speichert Farbe und Rang der Karte."""
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        """Liefert z. B. 'Herz Dame'."""
        return self.farbe + " " + str(self.rang)


class deck:
    def __init__(self):
        """Legt alle 52 Karten an."""
        self.stapel = []
        for farbe in FARBEN:
            self.stapel += [card(farbe, rang) for rang in WERTE]

    def shuffle(self):
        """Mischt den Stapel."""
        random.shuffle(self.stapel)

    def draw(self):
        """Zieht die oberste Karte."""
        oberste = self.stapel.pop(0)
        return oberste


class hand:
    def __init__(self, owner="Player"):
        """Leere Hand mit Besitzer."""
        self.besitzer = owner
        self.karten = list()

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.karten.append(card)

    def showFirst(self):
        """Zeigt nur die offene Karte."""
        print("Offene Karte von", self.besitzer + ":", self.karten[0].cardInfo())

    def cardList(self):
        """Zeigt alle Karten in einer Zeile."""
        print(" | ".join(karte.cardInfo() for karte in self.karten))

    def showHand(self):
        """Zeigt Besitzer, Karten und Punkte."""
        print("Karten von", self.besitzer + ":")
        self.cardList()
        print("Punkte:", self.tally())

    def tally(self):
        """Berechnet die Augenzahl."""
        summe = 0
        for karte in self.karten:
            summe += WERTE[karte.rang]
        # Asse zählen erst 1 und werden aufgewertet, solange Platz ist
        for karte in self.karten:
            if karte.rang == "Ass" and summe <= 11:
                summe += 10
        return summe


def austeilen(stapel, spieler, bank):
    """Gibt beiden je zwei Karten und zeigt den Tisch."""
    for empfaenger in (spieler, bank, spieler, bank):
        empfaenger.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()


def zug_spieler(stapel, spieler):
    """Fragt so lange, bis der Spieler hält oder mindestens 21 hat."""
    while spieler.tally() < 21:
        eingabe = input("[z]iehen oder [h]alten? ").lower()
        match eingabe:
            case "z" | "ziehen":
                spieler.add(stapel.draw())
                spieler.showHand()
            case "h" | "halten":
                break
            case _:
                print("Ungültige Eingabe.")


def zug_bank(stapel, bank):
    """Die Bank zieht bis mindestens 17."""
    while bank.tally() < 17:
        print("Die Bank zieht.")
        bank.add(stapel.draw())


def auswerten(eigene, fremde):
    """Verkündet das Ergebnis und gibt die Spalte im Spielstand zurück."""
    if eigene > 21:
        print("Überkauft! Du hast verloren.")
        return "Niederlagen"
    if fremde > 21 or eigene > fremde:
        print("Du hast gewonnen!")
        return "Siege"
    if eigene < fremde:
        print("Die Bank gewinnt.")
        return "Niederlagen"
    print("Gleichstand.")
    return "Unentschieden"


def runde():
    """Spielt eine Runde."""
    stapel = deck()
    stapel.shuffle()
    spieler = hand("Spieler")
    bank = hand("Bank")
    austeilen(stapel, spieler, bank)
    zug_spieler(stapel, spieler)
    # ab 21 ist die Runde schon entschieden
    if spieler.tally() < 21:
        zug_bank(stapel, bank)
    bank.showHand()
    return auswerten(spieler.tally(), bank.tally())


def nochmal():
    """True, wenn weitergespielt werden soll."""
    while (eingabe := input("Noch eine Runde? (j/n) ").lower()) not in ("j", "n"):
        print("Bitte j oder n.")
    return eingabe == "j"


def main():
    """Hauptschleife mit Spielstand."""
    stand = dict.fromkeys(["Siege", "Niederlagen", "Unentschieden"], 0)
    while True:
        stand[runde()] += 1
        print("   ".join(f"{name}: {anzahl}" for name, anzahl in stand.items()))
        if not nochmal():
            print("Tschüss!")
            return


if __name__ == "__main__":
    main()
