# Übungsblatt Blackjack
import random

FARBEN = ["Kreuz", "Pik", "Herz", "Karo"]
WERTE = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König", "Ass"]


class card:
    def __init__(self, suit, rank):
        # Farbe und Wert merken
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        # z.B. "Herz Dame"
        return f"{self.farbe} {self.wert}"


class deck:
    def __init__(self):
        # Alle Kombinationen erzeugen
        self.stapel = []
        for nummer in range(52):
            farbe, wert = divmod(nummer, 13)
            self.stapel.append(card(FARBEN[farbe], WERTE[wert]))

    def shuffle(self):
        # Stapel mischen
        random.shuffle(self.stapel)

    def draw(self):
        # Oberste Karte abheben
        oberste = self.stapel.pop(0)
        return oberste


class hand:
    def __init__(self, owner="Player"):
        # Leere Hand anlegen
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        # Karte aufnehmen
        self.karten.append(card)

    def showFirst(self):
        # Nur die offene Karte
        print(f"{self.besitzer} zeigt: {self.karten[0].cardInfo()}")

    def cardList(self):
        # Alle Karten untereinander
        for karte in self.karten:
            print(f"   * {karte.cardInfo()}")

    def showHand(self):
        # Komplette Ausgabe
        print(f"Karten von {self.besitzer}:")
        self.cardList()
        print(f"   Summe: {self.tally()}")

    def tally(self):
        # Augen zählen, Asse werden bei Bedarf abgewertet
        tabelle = dict(zip(WERTE, [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]))
        augen = [tabelle[karte.wert] for karte in self.karten]
        while sum(augen) > 21 and 11 in augen:
            augen[augen.index(11)] = 1
        return sum(augen)


def spielerzug(stapel, spieler):
    # Der Spieler zieht so lange er möchte
    while spieler.tally() < 21:
        eingabe = input("Noch eine Karte? (j/n): ").lower()
        if eingabe == "j":
            spieler.add(stapel.draw())
            spieler.showHand()
        elif eingabe == "n":
            break
        else:
            print("Ungültige Eingabe!")


def bankzug(stapel, bank):
    # Die Bank spielt nach fester Regel
    while True:
        if bank.tally() > 17:
            break
        print("Die Bank zieht.")
        bank.add(stapel.draw())


def auswerten(spieler, bank):
    # 0 = Sieg, 1 = Niederlage, 2 = Unentschieden
    spieler_ok = spieler.tally() <= 21
    bank_ok = bank.tally() <= 21
    if spieler_ok and not bank_ok:
        return 0
    if bank_ok and not spieler_ok:
        return 1
    if spieler_ok and bank_ok and spieler.tally() != bank.tally():
        return 0 if spieler.tally() > bank.tally() else 1
    return 2


def runde():
    # Eine Runde von Anfang bis Ende
    stapel = deck()
    stapel.shuffle()
    spieler, bank = hand("Spieler"), hand("Bank")
    for _ in range(2):
        bank.add(stapel.draw())
        spieler.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()
    spielerzug(stapel, spieler)
    if spieler.tally() != 21:
        bankzug(stapel, bank)
    bank.showHand()
    return auswerten(spieler, bank)


def main():
    # Hauptschleife
    stand = [0, 0, 0]
    weiter = "j"
    while weiter != "n":
        ausgang = runde()
        print(["Du hast gewonnen!", "Du hast leider verloren.", "Unentschieden."][ausgang])
        stand[ausgang] += 1
        print(f"Siege: {stand[0]} | Niederlagen: {stand[1]} | Unentschieden: {stand[2]}")
        weiter = input("Nochmal spielen? (j/n): ").lower()


if __name__ == "__main__":
    main()
