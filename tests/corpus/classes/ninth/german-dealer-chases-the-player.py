# Blackjack Abgabe
import random as r


class card:
    def __init__(self, suit, rank):
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        return self.farbe + " " + str(self.wert)


class deck:
    def __init__(self):
        self.stapel = []
        farben = ["Herz", "Karo", "Pik", "Kreuz"]
        werte = [2, 3, 4, 5, 6, 7, 8, 9, 10, "Bube", "Dame", "König", "Ass"]
        for f in farben:
            for w in werte:
                k = card(f, w)
                self.stapel.append(k)

    def shuffle(self):
        neu = []
        while len(self.stapel) > 0:
            k = r.choice(self.stapel)
            self.stapel.remove(k)
            neu.append(k)
        self.stapel = neu

    def draw(self):
        return self.stapel.pop()


class hand:
    def __init__(self, owner="Player"):
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        self.karten.append(card)

    def showFirst(self):
        print("Offene Karte von " + self.besitzer + ": " + self.karten[0].cardInfo())

    def cardList(self):
        for k in self.karten:
            print(k.cardInfo())

    def showHand(self):
        print("Karten von " + self.besitzer + ":")
        self.cardList()
        print("Punkte: " + str(self.tally()))
        print("")

    def tally(self):
        summe = 0
        asse = 0
        for k in self.karten:
            if type(k.wert) == int:
                summe = summe + k.wert
            elif k.wert == "Ass":
                asse = asse + 1
            else:
                summe = summe + 10
        summe = summe + asse
        if asse >= 1 and summe + 10 <= 21:   # ein Ass darf 11 sein
            summe = summe + 10
        return summe


siege = 0
niederlagen = 0
unentschieden = 0


def spiel():
    global siege
    global niederlagen
    global unentschieden
    d = deck()
    d.shuffle()
    spieler = hand("Spieler")
    geber = hand("Dealer")
    geber.add(d.draw())
    geber.add(d.draw())
    spieler.add(d.draw())
    spieler.add(d.draw())
    geber.showFirst()
    spieler.showHand()

    fertig = False
    if spieler.tally() == 21:
        fertig = True
    while not fertig:
        eingabe = int(input("Karte ziehen (1) oder stehen bleiben (2)? "))
        if eingabe == 1:
            spieler.add(d.draw())
            spieler.showHand()
            if spieler.tally() >= 21:
                fertig = True
        elif eingabe == 2:
            fertig = True
        else:
            print("Nur 1 oder 2!")

    # der Dealer will gewinnen, also zieht er solange er weniger hat
    if spieler.tally() < 21:
        while geber.tally() < spieler.tally():
            print("Dealer zieht")
            geber.add(d.draw())
    geber.showHand()

    if spieler.tally() > 21:
        print("Überkauft, du hast verloren")
        niederlagen = niederlagen + 1
    else:
        if geber.tally() > 21:
            print("Du hast gewonnen")
            siege = siege + 1
        else:
            if geber.tally() > spieler.tally():
                print("Du hast verloren")
                niederlagen = niederlagen + 1
            else:
                if geber.tally() == spieler.tally():
                    print("Unentschieden")
                    unentschieden = unentschieden + 1
                else:
                    print("Du hast gewonnen")
                    siege = siege + 1


weiter = 1
while weiter == 1:
    spiel()
    print("Siege:", siege, "Niederlagen:", niederlagen, "Unentschieden:", unentschieden)
    weiter = int(input("Nochmal spielen? Ja (1) Nein (2) "))
print("Tschüss")
