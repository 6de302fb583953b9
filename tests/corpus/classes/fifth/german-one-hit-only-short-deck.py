# Aufgabe 6: Blackjack
import random

class card:
    def __init__(self, suit, rank):
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        return self.farbe + " " + self.wert

class deck:
    def __init__(self):
        # alle Karten erzeugen
        farben = ["Kreuz", "Pik", "Herz", "Karo"]
        werte = ["Ass", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König"]
        self.karten = []
        for f in range(0, 3):
            for w in range(0, 13):
                self.karten.append(card(farben[f], werte[w]))

    def shuffle(self):
        random.shuffle(self.karten)

    def draw(self):
        return self.karten.pop()

class hand:
    def __init__(self, owner = "Player"):
        self.name = owner
        self.karten = []

    def add(self, card):
        self.karten.append(card)

    def showFirst(self):
        print("Offene Karte der Bank:", self.karten[0].cardInfo())

    def cardList(self):
        text = ""
        for k in self.karten:
            text = text + "(" + k.cardInfo() + ") "
        return text

    def showHand(self):
        print(self.name, "hat", self.cardList(), "->", self.tally(), "Punkte")

    def tally(self):
        # erst die normalen Karten, dann die Asse
        summe = 0
        asse = 0
        for k in self.karten:
            if k.wert == "Ass":
                asse = asse + 1
            elif k.wert in ["Bube", "Dame", "König"]:
                summe = summe + 10
            else:
                summe = summe + int(k.wert)
        summe = summe + asse
        if asse > 0 and summe + 10 <= 21:
            summe = summe + 10
        return summe

stand = {"Siege": 0, "Niederlagen": 0, "Unentschieden": 0}

def spielerZug(stapel, spieler):
    # Spieler darf ziehen
    antwort = input("Karte ziehen (z) oder halten (h)? ")
    if antwort == "z":
        spieler.add(stapel.draw())
        spieler.showHand()
    elif antwort != "h":
        print("Falsche Eingabe!")
        spielerZug(stapel, spieler)

def bankZug(stapel, bank):
    # Bank zieht bis 17
    while bank.tally() < 17:
        bank.add(stapel.draw())

def auswerten(s, b):
    # wer hat gewonnen
    if s > 21 and b > 21:
        print("Beide überkauft, unentschieden.")
        stand["Unentschieden"] += 1
    elif s > 21:
        print("Überkauft, du hast verloren.")
        stand["Niederlagen"] += 1
    elif b > 21 or s > b:
        print("Du hast gewonnen!")
        stand["Siege"] += 1
    elif s == b:
        print("Unentschieden.")
        stand["Unentschieden"] += 1
    else:
        print("Du hast verloren.")
        stand["Niederlagen"] += 1

def main():
    stapel = deck()
    stapel.shuffle()
    spieler = hand("Spieler")
    bank = hand("Bank")
    for i in range(2):
        spieler.add(stapel.draw())
        bank.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()
    if spieler.tally() < 21:
        spielerZug(stapel, spieler)
        bankZug(stapel, bank)
    bank.showHand()
    auswerten(spieler.tally(), bank.tally())
    print(stand)
    if input("Nochmal spielen? (j/n) ") == "j":
        main()

if __name__ == "__main__":
    main()
