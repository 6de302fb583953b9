# Übungsblatt 7 - Blackjack mit Einsatz
from random import randrange
from time import sleep

WERTE = [("Zwei", 2), ("Drei", 3), ("Vier", 4), ("Fünf", 5), ("Sechs", 6), ("Sieben", 7),
         ("Acht", 8), ("Neun", 9), ("Zehn", 10), ("Bube", 10), ("Dame", 10), ("König", 10),
         ("Ass", 11)]

class card:
    def __init__(self, suit, rank):
        """Farbe und Bild merken"""
        self.farbe = suit
        self.bild = rank

    def cardInfo(self):
        """z.B. Herz Dame"""
        return f"{self.farbe} {self.bild}"

class deck:
    def __init__(self):
        """52 Karten anlegen"""
        self.stapel = [card(f, w[0]) for f in ["Kreuz", "Pik", "Herz", "Karo"] for w in WERTE]

    def shuffle(self):
        """500 mal zwei Karten vertauschen"""
        for _ in range(500):
            a = randrange(len(self.stapel))
            b = randrange(len(self.stapel))
            hilf = self.stapel[a]
            self.stapel[a] = self.stapel[b]
            self.stapel[b] = hilf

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
        """nur die offene Karte"""
        print(f"{self.besitzer} zeigt: {self.karten[0].cardInfo()}")

    def cardList(self):
        """alle Karten ausgeben"""
        print(" | ".join(k.cardInfo() for k in self.karten))

    def showHand(self):
        """ganze Hand ausgeben"""
        print(f"{self.besitzer}: ", end="")
        self.cardList()
        print(f"Augen: {self.tally()}")

    def tally(self):
        """Augen zählen"""
        augen = sorted(dict(WERTE)[k.bild] for k in self.karten)
        while sum(augen) > 21 and augen[-1] == 11:
            augen = [1] + augen[:-1]
        return sum(augen)

def runde():
    """Eine Runde, Rückgabe +1, 0 oder -1"""
    talon = deck()
    talon.shuffle()
    ich = hand("Spieler")
    bank = hand("Bank")
    for wer in (bank, ich, bank, ich):
        wer.add(talon.draw())
    bank.showFirst()
    ich.showHand()
    while input("(z)iehen oder (h)alten? ") != "h":
        ich.add(talon.draw())
        ich.showHand()
        if ich.tally() > 21:
            print("Überkauft! Du verlierst.")
            return -1
    # die Bank will natürlich gewinnen
    while bank.tally() < ich.tally():
        print("Die Bank zieht ...")
        sleep(0.5)
        bank.add(talon.draw())
    bank.showHand()
    if bank.tally() > 21:
        print("Die Bank hat sich überkauft. Du gewinnst!")
        return 1
    if bank.tally() == ich.tally():
        print("Unentschieden.")
        return 0
    print("Die Bank gewinnt.")
    return -1

def main():
    """Hauptprogramm"""
    guthaben = 100
    zaehler = {1: 0, 0: 0, -1: 0}
    while guthaben != 0:
        einsatz = int(input(f"Guthaben: {guthaben} €. Dein Einsatz: "))
        if einsatz > guthaben:
            print("So viel hast du nicht.")
            continue
        ergebnis = runde()
        guthaben += ergebnis * einsatz
        zaehler[ergebnis] += 1
        print(f"Siege: {zaehler[1]}, Niederlagen: {zaehler[-1]}, Unentschieden: {zaehler[0]}")
        if input("Nochmal? (j/n) ") == "n":
            break
    print(f"Du gehst mit {guthaben} € nach Hause.")

main()
