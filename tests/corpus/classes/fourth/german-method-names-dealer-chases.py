# Siebzehn und Vier / Blackjack
import random

farben = ["Herz", "Karo", "Pik", "Kreuz"]
werte = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König", "Ass"]


class card:
    def __init__(self, suit, rank):
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        return self.farbe + " " + self.wert


class deck:
    def __init__(self):
        self.karten = [card(f, w) for f in farben for w in werte]

    def mischen(self):
        random.shuffle(self.karten)

    def ziehen(self):
        return self.karten.pop()


class hand:
    def __init__(self, owner="Player"):
        self.name = owner
        self.karten = []

    def add(self, card):
        self.karten.append(card)

    def showFirst(self):
        print(self.name, "zeigt:", self.karten[0].cardInfo())

    def cardList(self):
        print(" | ".join(k.cardInfo() for k in self.karten))

    def showHand(self):
        print(self.name, "hat:")
        self.cardList()
        print("Punkte:", self.punkte())

    def punkte(self):
        # Asse zuerst als 1, danach eventuell 10 dazu
        summe = 0
        for k in self.karten:
            if k.wert == "Ass":
                summe += 1
            else:
                summe += min(werte.index(k.wert) + 2, 10)
        for k in self.karten:
            if k.wert == "Ass" and summe <= 11:
                summe += 10
        return summe


def spieler_zug(spieler, stapel):
    # Spieler zieht so lange er will
    spieler.showHand()
    while spieler.punkte() < 21 and input("Noch eine Karte? (j/n) ").lower() == "j":
        spieler.add(stapel.ziehen())
        spieler.showHand()


def bank_zug(bank, spieler, stapel):
    # die Bank versucht den Spieler zu schlagen
    while bank.punkte() < spieler.punkte() < 21:
        bank.add(stapel.ziehen())
    bank.showHand()


def spiel():
    # Hauptschleife
    siege = niederlagen = remis = 0
    while True:
        stapel = deck()
        stapel.mischen()
        spieler = hand("Spieler")
        bank = hand("Bank")
        for h in (spieler, bank, spieler, bank):
            h.add(stapel.ziehen())
        bank.showFirst()
        spieler_zug(spieler, stapel)
        bank_zug(bank, spieler, stapel)
        s, b = spieler.punkte(), bank.punkte()
        if s > 21 or s < b <= 21:
            print("Du hast verloren.")
            niederlagen += 1
        elif s == b:
            print("Unentschieden.")
            remis += 1
        else:
            print("Du hast gewonnen!")
            siege += 1
        print("Siege:", siege, "Niederlagen:", niederlagen, "Unentschieden:", remis)
        if input("Nochmal spielen? (j/n) ").lower() != "j":
            break


spiel()
