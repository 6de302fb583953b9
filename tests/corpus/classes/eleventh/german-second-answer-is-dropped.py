# Übung Blackjack
import random


class card:

    def __init__(self, suit, rank):
        """Farbe und Wert merken"""
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        """z.B. Herz Dame"""
        return str(self.farbe) + " " + str(self.wert)


class deck:

    def __init__(self):
        """alle Karten anlegen"""
        self.stapel = []
        for farbe in ("Kreuz", "Pik", "Herz", "Karo"):
            for zahl in range(2, 11):
                self.stapel.append(card(farbe, zahl))
            for bild in ("Bube", "Dame", "König", "Ass"):
                self.stapel.append(card(farbe, bild))

    def shuffle(self):
        """jede Karte mit einer zufälligen tauschen"""
        for i in range(len(self.stapel) - 1, 0, -1):
            j = random.randint(0, i)
            self.stapel[i], self.stapel[j] = self.stapel[j], self.stapel[i]

    def draw(self):
        """oberste Karte abheben"""
        return self.stapel.pop()


class hand:

    def __init__(self, owner="Player"):
        """leere Hand"""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Karte aufnehmen"""
        self.karten.append(card)

    def showFirst(self):
        """nur die erste Karte zeigen"""
        print(self.besitzer, "zeigt:", self.karten[0].cardInfo())

    def cardList(self):
        """alle Karten zeigen"""
        for karte in self.karten:
            print("   " + karte.cardInfo())

    def showHand(self):
        """Besitzer, Karten und Summe zeigen"""
        print(self.besitzer, "hat:")
        self.cardList()
        print("Summe:", self.tally())

    def tally(self):
        """Punkte zählen"""
        summe = 0
        asse = 0
        for karte in self.karten:
            if karte.wert == "Ass":
                asse += 1
                summe += 11
            elif type(karte.wert) == int:
                summe += karte.wert
            else:
                summe += 10
        # Asse zählen 1, wenn es sonst zu viel wird
        for i in range(asse):
            if summe > 21:
                summe -= 10
        return summe


def ist_ueberkauft(blatt):
    """mehr als 21?"""
    return blatt.tally() > 21


def hat_blackjack(blatt):
    """21 mit zwei Karten?"""
    return blatt.tally() == 21 and len(blatt.karten) == 2


def frage_karte():
    """True, wenn der Spieler noch eine Karte will"""
    eingabe = input("Noch eine Karte? [j/n] ")
    if eingabe == "j":
        return True
    elif eingabe == "n":
        return False
    else:
        print("Bitte nur j oder n eingeben!")
        frage_karte()


def frage_weiter():
    """True, wenn noch eine Runde kommt"""
    return input("Neue Runde? [j/n] ").lower() != "n"


def austeilen(stapel, spieler, bank):
    """jeder bekommt zwei Karten"""
    for i in range(2):
        bank.add(stapel.draw())
        spieler.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()


def spieler_zug(stapel, spieler):
    """Spieler zieht, bis er fertig ist"""
    fertig = hat_blackjack(spieler)
    while not fertig:
        if frage_karte():
            spieler.add(stapel.draw())
            spieler.showHand()
            fertig = ist_ueberkauft(spieler)
        else:
            fertig = True


def bank_zug(stapel, bank):
    """Bank zieht unter 17"""
    while bank.tally() < 17:
        bank.add(stapel.draw())
    bank.showHand()


def auswerten(spieler, bank):
    """gibt S, N oder U zurück"""
    # wenn beide dasselbe haben, ist es unentschieden
    if ist_ueberkauft(spieler) and ist_ueberkauft(bank):
        return "U"
    if hat_blackjack(spieler) and hat_blackjack(bank):
        return "U"
    if ist_ueberkauft(spieler):
        return "N"
    if ist_ueberkauft(bank) or hat_blackjack(spieler):
        return "S"
    if spieler.tally() == bank.tally():
        return "U"
    if spieler.tally() > bank.tally():
        return "S"
    return "N"


def zeige_stand(verlauf):
    """letztes Ergebnis und Spielstand ausgeben"""
    texte = {"S": "Du hast gewonnen!", "N": "Du hast verloren.", "U": "Unentschieden."}
    print(texte[verlauf[-1]])
    print("Siege:", verlauf.count("S"), "Niederlagen:", verlauf.count("N"),
          "Unentschieden:", verlauf.count("U"))


def main():
    """Hauptprogramm"""
    verlauf = ""
    weiter = True
    stapel = deck()
    stapel.shuffle()
    while weiter:
        spieler = hand("Spieler")
        bank = hand("Bank")
        austeilen(stapel, spieler, bank)
        spieler_zug(stapel, spieler)
        bank_zug(stapel, bank)
        verlauf += auswerten(spieler, bank)
        zeige_stand(verlauf)
        weiter = frage_weiter()


if __name__ == "__main__":
    main()
