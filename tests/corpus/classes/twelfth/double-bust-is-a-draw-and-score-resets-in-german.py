# Blackjack, Übungsblatt Informatik für Chemiker
import random

FARBEN = ("Kreuz", "Pik", "Herz", "Karo")
WERTE = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
         "Bube": 10, "Dame": 10, "König": 10, "Ass": 11}


class card:
    def __init__(self, suit, rank):
        """Speichert Farbe und Rang."""
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        """Name der Karte als Text."""
        return "{} {}".format(self.farbe, self.rang)


class deck:
    def __init__(self):
        """Erzeugt alle 52 Karten."""
        self.stapel = [card(farbe, rang) for farbe in FARBEN for rang in WERTE]

    def shuffle(self):
        """Mischt den Stapel."""
        random.shuffle(self.stapel)

    def draw(self):
        """Zieht die oberste Karte."""
        return self.stapel.pop()


class hand:
    def __init__(self, owner="Player"):
        """Leere Hand mit Besitzer."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.karten.append(card)

    def showFirst(self):
        """Zeigt nur die erste Karte."""
        print(self.besitzer, "zeigt:", self.karten[0].cardInfo())

    def cardList(self):
        """Zeigt alle Karten."""
        print(" | ".join([karte.cardInfo() for karte in self.karten]))

    def showHand(self):
        """Zeigt Besitzer, Karten und Punkte."""
        print("==", self.besitzer, "==")
        self.cardList()
        print("Punkte:", self.tally())

    def tally(self):
        """Berechnet die Punkte."""
        punkte = [WERTE[karte.rang] for karte in self.karten]
        # Asse einzeln abwerten, solange es zu viel ist
        while sum(punkte) > 21 and 11 in punkte:
            punkte[punkte.index(11)] = 1
        return sum(punkte)


def spielerzug(spieler, stapel):
    """Fragt, ob der Spieler noch eine Karte will."""
    while spieler.tally() < 21:
        antwort = input("Noch eine Karte? (j/n): ").lower()
        if antwort == "n":
            return
        if antwort == "j":
            spieler.add(stapel.draw())
            spieler.showHand()
        else:
            print("Ungültige Eingabe!")


def auswerten(spieler, bank):
    """Bestimmt den Sieger und zählt mit."""
    siege = 0
    niederlagen = 0
    remis = 0
    # wer über 21 ist, hat null Punkte
    eigene = spieler.tally() if spieler.tally() <= 21 else 0
    fremde = bank.tally() if bank.tally() <= 21 else 0
    if eigene > fremde:
        print("Du hast gewonnen!")
        siege += 1
    elif eigene < fremde:
        print("Du hast verloren.")
        niederlagen += 1
    else:
        print("Unentschieden.")
        remis += 1
    print("Siege:", siege, "Niederlagen:", niederlagen, "Unentschieden:", remis)


def runde():
    """Spielt eine Runde."""
    stapel = deck()
    stapel.shuffle()
    spieler = hand("Spieler")
    bank = hand("Bank")
    for _ in range(2):
        spieler.add(stapel.draw())
        bank.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()
    if spieler.tally() != 21:
        spielerzug(spieler, stapel)
        while bank.tally() < 17:
            bank.add(stapel.draw())
    bank.showHand()
    auswerten(spieler, bank)


if __name__ == "__main__":
    runde()
    while input("Nochmal spielen? (j/n): ").lower() != "n":
        runde()
    print("Tschüss!")
