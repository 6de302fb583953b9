# PROGRAM Blackjack;  (Abendkurs, Aufgabe 6)
import random

# CONST
FARBEN = {1: "Kreuz", 2: "Pik", 3: "Herz", 4: "Karo"}
BILDER = {1: "Ass", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6", 7: "7", 8: "8", 9: "9",
          10: "10", 11: "Bube", 12: "Dame", 13: "König"}


class card:
    def __init__(self, suit, rank):
        """Farbe (1..4) und Bild (1..13) merken"""
        self.Farbe = suit
        self.Bild = rank

    def cardInfo(self):
        """liefert z.B. Herz Dame"""
        Result = FARBEN[self.Farbe] + " " + BILDER[self.Bild]
        return Result


class deck:
    def __init__(self):
        """alle 52 Karten anlegen"""
        self.Stapel = []
        for F in FARBEN:
            for B in range(1, 13):      # for B := 1 to 13
                self.Stapel.append(card(F, B))

    def shuffle(self):
        """Stapel mischen"""
        random.shuffle(self.Stapel)

    def draw(self):
        """oberste Karte abheben"""
        Result = self.Stapel.pop(0)
        return Result


class hand:
    def __init__(self, owner="Player"):
        """leere Hand anlegen"""
        self.Besitzer = owner
        self.Karten = []

    def add(self, card):
        """Karte aufnehmen"""
        self.Karten.append(card)

    def showFirst(self):
        """nur die erste Karte ausgeben"""
        print(self.Besitzer, "zeigt:", self.Karten[1].cardInfo())

    def cardList(self):
        """alle Karten ausgeben"""
        for K in self.Karten:
            print("   ", K.cardInfo())

    def showHand(self):
        """Besitzer, Karten und Augen ausgeben"""
        print(self.Besitzer, "hat:")
        self.cardList()
        print("    Summe:", self.tally())

    def tally(self):
        """Augen zählen, ein Ass zählt 11 wenn es passt"""
        Result = 0
        HatAss = False
        for K in self.Karten:
            if K.Bild >= 10:
                Result = Result + 10
            else:
                Result = Result + K.Bild
            if K.Bild == 1:
                HatAss = True
        if (HatAss == True) and (Result <= 11):
            Result = Result + 10
        return Result


def Hauptprogramm():
    """Spielablauf"""
    # VAR
    Siege = 0
    Niederlagen = 0
    Remis = 0
    Ende = False
    Talon = deck()
    Talon.shuffle()
    # BEGIN
    while not Ende:
        Spieler = hand("Spieler")
        Bank = hand("Bank")
        for I in (1, 2):
            Bank.add(Talon.draw())
            Spieler.add(Talon.draw())
        print("=========== Neue Runde ===========")
        Bank.showFirst()
        Spieler.showHand()
        Sofort = (Spieler.tally() == 21) or (Bank.tally() == 21)
        Fertig = Sofort
        while not Fertig:
            Eingabe = input("Noch eine Karte (j/n)? ").lower()
            match Eingabe:
                case "j":
                    Spieler.add(Talon.draw())
                    Spieler.showHand()
                    Fertig = Spieler.tally() >= 21
                case "n":
                    Fertig = True
                case _:
                    print("Bitte nur j oder n eingeben.")
            # end case
        # end while
        if (not Sofort) and (Spieler.tally() <= 21):
            while Bank.tally() < 17:
                Bank.add(Talon.draw())
        Bank.showHand()
        # Auswertung
        if Spieler.tally() > 21:
            print("Überkauft. Sie haben verloren.")
            Niederlagen = Niederlagen + 1
        elif (Bank.tally() > 21) or (Spieler.tally() > Bank.tally()):
            print("Sie haben gewonnen.")
            Siege = Siege + 1
        elif Spieler.tally() == Bank.tally():
            print("Unentschieden.")
            Remis = Remis + 1
        else:
            print("Sie haben verloren.")
            Niederlagen = Niederlagen + 1
        print("Siege:", Siege, " Niederlagen:", Niederlagen, " Unentschieden:", Remis)
        Ende = input("Weiterspielen (j/n)? ").lower() == "n"
    # END.


if __name__ == "__main__":
    Hauptprogramm()
