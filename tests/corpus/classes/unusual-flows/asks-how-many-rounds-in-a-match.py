# Blackjack als Match: man sagt vorher, wie viele Runden es hat
import random

WERTE = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
         "Bube": 10, "Dame": 10, "König": 10, "Ass": 11}


class card:
    def __init__(self, suit, rank):
        # Farbe und Rang merken
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        # zum Beispiel "Herz Dame"
        return self.farbe + " " + self.rang


class deck:
    def __init__(self):
        # alle 52 Karten anlegen
        self.karten = []
        for farbe in ["Kreuz", "Pik", "Herz", "Karo"]:
            for rang in WERTE.keys():
                self.karten.append(card(farbe, rang))

    def shuffle(self):
        # Karten mischen
        random.shuffle(self.karten)

    def draw(self):
        # oberste Karte abheben
        return self.karten.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # leere Hand anlegen
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        # Karte aufnehmen
        self.karten.append(card)

    def showFirst(self):
        # nur die erste Karte zeigen
        print(self.besitzer, "zeigt", self.karten[0].cardInfo())

    def cardList(self):
        # alle Karten zeigen
        for karte in self.karten:
            print("   ", karte.cardInfo())

    def showHand(self):
        # Besitzer, Karten und Punkte zeigen
        print(self.besitzer, "hat:")
        self.cardList()
        print("    Punkte:", self.tally())

    def tally(self):
        # Punkte zählen, Asse notfalls als 1
        punkte = sum(WERTE[karte.rang] for karte in self.karten)
        for karte in self.karten:
            if punkte > 21 and karte.rang == "Ass":
                punkte -= 10
        return punkte


def rundenzahl():
    # bei Unsinn nehmen wir einfach drei
    try:
        return max(1, int(input("Wie viele Runden soll das Match haben? ")))
    except ValueError:
        print("Dann spielen wir drei.")
        return 3


def spieler_zieht(stapel, spieler):
    # fragt, bis der Spieler genug hat
    while spieler.tally() < 21:
        eingabe = input("(z)iehen oder (h)alten? ").lower()
        if eingabe == "h":
            break
        elif eingabe == "z":
            spieler.add(stapel.draw())
            spieler.showHand()


def runde():
    # spielt eine Runde und gibt beide Punktzahlen zurück
    stapel = deck()
    stapel.shuffle()
    spieler = hand("Spieler")
    bank = hand("Bank")
    for _ in range(2):
        spieler.add(stapel.draw())
    for _ in range(2):
        bank.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()
    if bank.tally() != 21:
        spieler_zieht(stapel, spieler)
    while spieler.tally() < 21 and bank.tally() < 17:
        bank.add(stapel.draw())
    bank.showHand()
    return spieler.tally(), bank.tally()


def werten(stand, meine, seine):
    # Ergebnis ansagen und eintragen
    if meine > 21 or (seine <= 21 and seine > meine):
        print("Du hast verloren.")
        stand[1] += 1
    elif meine == seine:
        print("Unentschieden.")
        stand[2] += 1
    else:
        print("Du hast gewonnen!")
        stand[0] += 1
    print("Siege:", stand[0], "Niederlagen:", stand[1], "Unentschieden:", stand[2])


def main():
    # außen die Matches, innen die Runden
    stand = [0, 0, 0]
    while True:
        anzahl = rundenzahl()
        for nummer in range(1, anzahl + 1):
            print("\n--- Runde", nummer, "von", anzahl, "---")
            meine, seine = runde()
            werten(stand, meine, seine)
            if nummer < anzahl and input("Weiterspielen? (j/n) ").lower() == "n":
                return
        if input("Das Match ist aus. Noch ein Match? (j/n) ").lower() == "n":
            return


main()
