# Blackjack (17 und 4) - Übungsblatt 6
import random


class card:
    def __init__(self, suit, rank):
        """Farbe und Wert merken"""
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        """Name der Karte, z.B. Herz Dame"""
        print(self.farbe, self.wert)

    def __str__(self):
        """Damit man die Karte direkt ausgeben kann"""
        return f"{self.farbe} {self.wert}"


class deck:
    def __init__(self):
        """Alle 52 Karten erzeugen"""
        self.stapel = []
        for farbe in ["Kreuz", "Pik", "Herz", "Karo"]:
            for wert in list(range(2, 11)) + ["Bube", "Dame", "König", "Ass"]:
                self.stapel.append(card(farbe, wert))

    def shuffle(self):
        """Stapel mischen"""
        random.shuffle(self.stapel)

    def draw(self):
        """Oberste Karte ziehen"""
        return self.stapel.pop()


class hand:
    def __init__(self, owner="Player"):
        """Leere Hand anlegen"""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Karte aufnehmen"""
        self.karten.append(card)

    def showFirst(self):
        """Nur die erste Karte zeigen"""
        print(self.besitzer, "zeigt:", self.karten[0])

    def cardList(self):
        """Alle Karten zeigen"""
        print(*self.karten, sep=", ")

    def showHand(self):
        """Besitzer, Karten und Augen zeigen"""
        print(self.besitzer, "hat:", end=" ")
        self.cardList()
        print("Augen:", self.tally())

    def tally(self):
        """Augen zusammenzählen"""
        augen = 0
        asse = 0
        for karte in self.karten:
            if type(karte.wert) == int:
                augen += karte.wert
            elif karte.wert == "Ass":
                augen += 11
                asse += 1
            else:
                augen += 10
        # Asse nur abwerten, wenn es nötig ist
        for i in range(asse):
            if augen > 21:
                augen -= 10
        return augen


def runde(stapel):
    """Spielt eine Runde und gibt das Ergebnis zurück"""
    spieler = hand("Spieler")
    geber = hand("Geber")
    for i in range(2):
        spieler.add(stapel.draw())
        geber.add(stapel.draw())
    geber.showFirst()
    spieler.showHand()

    if spieler.tally() == 21 and geber.tally() == 21:
        geber.showHand()
        print("Beide haben Blackjack, unentschieden!")
        return "Unentschieden"

    while spieler.tally() < 21:
        eingabe = input("Karte ziehen (z) oder halten (h)? ")
        if eingabe == "z":
            spieler.add(stapel.draw())
            spieler.showHand()
        elif eingabe == "h":
            break

    if spieler.tally() == 21:
        print("Genau 21, du hast gewonnen!")
        return "Siege"
    if spieler.tally() > 21:
        print("Überkauft, du hast verloren.")
        return "Niederlagen"

    # jetzt ist der Geber dran
    while geber.tally() < 17:
        geber.add(stapel.draw())
    geber.showHand()
    if geber.tally() > 21 or spieler.tally() > geber.tally():
        print("Du hast gewonnen!")
        return "Siege"
    else:
        print("Du hast verloren.")
        return "Niederlagen"


def main():
    """Hauptschleife mit Spielstand"""
    stand = {"Siege": 0, "Niederlagen": 0, "Unentschieden": 0}
    stapel = deck()
    stapel.shuffle()
    weiter = True
    while weiter:
        print("-" * 30)
        stand[runde(stapel)] += 1
        for name in stand:
            print(name + ":", stand[name])
        weiter = input("Noch eine Runde? (j/n) ").lower() != "n"
    print("Tschüss!")


if __name__ == "__main__":
    main()
