# Blackjack - Abendkurs Python, Aufgabe 6

import random

class Card:
    # Konstruktor
    def __init__(self, suit, rank):
        self.farbe = suit
        self.wert = rank

    # liefert z.B. "Herz Dame"
    def cardInfo(self):
        return self.farbe + " " + str(self.wert)

class Deck:
    # alle 52 Karten anlegen
    def __init__(self):
        self.stapel = []
        for farbe in ["Kreuz", "Pik", "Herz", "Karo"]:
            for wert in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Bube", "Dame", "König", "Ass"]:
                self.stapel.append(Card(farbe, wert))

    # Stapel mischen
    def shuffle(self):
        self.stapel = random.sample(self.stapel, len(self.stapel))

    # oberste Karte abheben
    def draw(self):
        karte = self.stapel.pop(0)
        return karte

class Hand:
    # leere Hand anlegen
    def __init__(self, owner="Player"):
        self.besitzer = owner
        self.karten = []

    # Karte aufnehmen
    def add(self, card):
        self.karten = self.karten + [card]

    # nur die offene Karte ausgeben
    def showFirst(self):
        print("Offene Karte", self.besitzer + ":", self.karten[0].cardInfo())

    # alle Karten ausgeben
    def cardList(self):
        for i in range(0, len(self.karten)):
            print("\t" + self.karten[i].cardInfo())

    # komplette Hand ausgeben
    def showHand(self):
        print(self.besitzer, "hat:")
        self.cardList()
        print("\tSumme:", self.tally())

    # Augen zusammenzählen
    def tally(self):
        summe = 0
        asse = 0
        for karte in self.karten:
            if karte.wert == "Ass":
                asse = asse + 1
            elif type(karte.wert) == str:
                summe = summe + 10
            else:
                summe = summe + karte.wert
        summe = summe + asse
        if asse > 0 and summe < 12:      # ein Ass darf dann 11 zählen
            summe = summe + 10
        return summe

# Zug des Spielers
def spielerZug(stapel, spieler):
    wahl = 0
    while wahl != 2 and spieler.tally() < 21:
        wahl = int(input("1 = Karte ziehen, 2 = stehen bleiben: "))
        if wahl == 1:
            spieler.add(stapel.draw())
            spieler.showHand()
        elif wahl != 2:
            print("Ungültige Eingabe!")

# Zug der Bank
def bankZug(stapel, bank):
    if bank.tally() < 17:
        print("Die Bank zieht.")
        bank.add(stapel.draw())

# Rückgabe: 0 = Sieg, 1 = Niederlage, 2 = Unentschieden
def auswerten(s, b):
    if s > 21:
        return 1
    if b > 21 or s > b:
        return 0
    if s == b:
        return 2
    return 1

# Hauptprogramm
def main():
    texte = ["Sie haben gewonnen!", "Sie haben leider verloren.", "Unentschieden."]
    stand = [0, 0, 0]
    while True:
        stapel = Deck()
        stapel.shuffle()
        spieler = Hand("Spieler")
        bank = Hand("Bank")
        bank.add(stapel.draw())
        bank.add(stapel.draw())
        spieler.add(stapel.draw())
        spieler.add(stapel.draw())
        bank.showFirst()
        spieler.showHand()
        spielerZug(stapel, spieler)
        if spieler.tally() < 21:
            bankZug(stapel, bank)
        bank.showHand()
        ergebnis = auswerten(spieler.tally(), bank.tally())
        print(texte[ergebnis])
        stand[ergebnis] = stand[ergebnis] + 1
        print("Siege:", stand[0], " Niederlagen:", stand[1], " Unentschieden:", stand[2])
        if input("Noch eine Runde? (j/n): ").lower() == "n":
            break

main()
