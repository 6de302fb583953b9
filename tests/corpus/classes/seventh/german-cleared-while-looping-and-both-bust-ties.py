# Blackjack (17 und 4)
from random import shuffle as mischen


class card:
    def __init__(self, suit, rank):
        # Farbe und Wert merken
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        # z.B. "Herz Dame"
        return "%s %s" % (self.farbe, self.wert)


class deck:
    def __init__(self):
        # alle Karten anlegen
        self.stapel = []
        for farbe in ("Kreuz", "Pik", "Herz", "Karo"):
            for wert in (2, 3, 4, 5, 6, 7, 8, 9, 10, "Bube", "Dame", "König", "Ass"):
                self.stapel += [card(farbe, wert)]

    def shuffle(self):
        # Stapel mischen
        mischen(self.stapel)

    def draw(self):
        # oberste Karte abheben
        return self.stapel.pop()


class hand:
    def __init__(self, owner="Player"):
        # leere Hand
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        # Karte aufnehmen
        self.karten.append(card)

    def ablegen(self):
        # Karten nach der Runde weglegen
        for karte in self.karten:
            self.karten.remove(karte)

    def showFirst(self):
        # nur die offene Karte
        print(self.besitzer, "zeigt", self.karten[0].cardInfo())

    def cardList(self):
        # alle Karten nebeneinander
        print(*[karte.cardInfo() for karte in self.karten], sep=", ")

    def showHand(self):
        # Name, Karten, Augen
        print(self.besitzer, "hat:", end=" ")
        self.cardList()
        print("Augen:", self.tally())

    def tally(self):
        # Augen zusammenzählen
        augen = 0
        for karte in self.karten:
            if karte.wert == "Ass":
                augen += 1
            elif karte.wert in ("Bube", "Dame", "König"):
                augen += 10
            else:
                augen += karte.wert
        for karte in self.karten:
            if karte.wert == "Ass" and augen < 12:
                augen += 10
        return augen


spieler = hand("Spieler")
geber = hand("Geber")
stand = {"Siege": 0, "Niederlagen": 0, "Unentschieden": 0}


def austeilen():
    # neuer Stapel, jeder bekommt zwei
    stapel = deck()
    stapel.shuffle()
    for wer in (spieler, geber):
        wer.add(stapel.draw())
        wer.add(stapel.draw())
    geber.showFirst()
    spieler.showHand()
    return stapel


def spielen(stapel):
    # erst der Spieler, dann der Geber
    while spieler.tally() < 21:
        if input("Noch eine Karte? [j/n] ").lower() != "j":
            break
        spieler.add(stapel.draw())
        spieler.showHand()
    while geber.tally() < 17 and spieler.tally() != 21:
        geber.add(stapel.draw())
    geber.showHand()


def auswerten():
    # wer mehr hat gewinnt
    s = spieler.tally()
    g = geber.tally()
    if s > 21:
        s = 0
    if g > 21:
        g = 0
    if s > g:
        print("Du hast gewonnen!")
        stand["Siege"] += 1
    elif s < g:
        print("Du hast leider verloren.")
        stand["Niederlagen"] += 1
    else:
        print("Unentschieden.")
        stand["Unentschieden"] += 1


def main():
    # Hauptschleife
    while True:
        spielen(austeilen())
        auswerten()
        print(stand)
        spieler.ablegen()
        geber.ablegen()
        if input("[w]eiter oder [b]eenden? ").lower() == "b":
            print("Tschüss")
            break


main()
