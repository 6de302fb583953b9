# Blackjack - Abgabe Praktikum
# Zusatz: Dealer-KI, Gewinnquote

import random


class Card:
    def __init__(self, suit, rank):
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        return f"{self.farbe} {self.rang}"

    def getWert(self):
        if self.rang == "Ass":
            return 11
        if self.rang in ["Bube", "Dame", "König"]:
            return 10
        return int(self.rang)


class Deck:
    FARBEN = ["Kreuz", "Pik", "Herz", "Karo"]
    RAENGE = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König", "Ass"]

    def __init__(self):
        self.karten = [Card(self.FARBEN[i // 13], self.RAENGE[i % 13]) for i in range(52)]

    def shuffle(self):
        random.shuffle(self.karten)

    def draw(self):
        return self.karten.pop()


class Hand:
    def __init__(self, owner="Player"):
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        self.karten.append(card)

    def showFirst(self):
        print(f"{self.besitzer} zeigt: [{self.karten[0].cardInfo()}]")

    def cardList(self):
        zeile = ""
        for karte in self.karten:
            zeile += f"[{karte.cardInfo()}] "
        print(zeile)

    def showHand(self):
        print(f"--- {self.besitzer} ---")
        self.cardList()
        print(f"Punkte: {self.tally()}")

    def tally(self):
        werte = [karte.getWert() for karte in self.karten]
        # solange überkauft, wird aus einer 11 eine 1
        while sum(werte) > 21 and 11 in werte:
            werte[werte.index(11)] = 1
        return sum(werte)


class Statistik:
    def __init__(self):
        self.siege = 0
        self.niederlagen = 0
        self.remis = 0

    # Ausgabe mit Gewinnquote (Unentschieden zählen nicht mit)
    def ausgeben(self):
        print(f"Siege: {self.siege}  Niederlagen: {self.niederlagen}  Unentschieden: {self.remis}")
        if self.siege > 0:
            print(f"Quote: {self.siege / (self.siege + self.niederlagen):.0%}")


class Spiel:
    def __init__(self):
        self.statistik = Statistik()

    # neues Deck, je zwei Karten
    def austeilen(self):
        self.deck = Deck()
        self.deck.shuffle()
        self.spieler = Hand("Spieler")
        self.dealer = Hand("Dealer")
        for i in range(2):
            self.spieler.add(self.deck.draw())
            self.dealer.add(self.deck.draw())
        self.dealer.showFirst()
        self.spieler.showHand()

    # Ja/Nein-Frage mit Prüfung
    def frage(self, text):
        antwort = input(text + " (j/n): ").lower()
        while antwort != "j" and antwort != "n":
            antwort = input("Bitte nur j oder n eingeben: ").lower()
        return antwort == "j"

    # Spieler zieht
    def spielerZug(self):
        while self.spieler.tally() < 21 and self.frage("Noch eine Karte?"):
            self.spieler.add(self.deck.draw())
            self.spieler.showHand()

    # KI: der Dealer zieht nur, solange er hinten liegt, alles andere wäre ja dumm
    def dealerZug(self):
        if self.spieler.tally() < 21:
            while self.dealer.tally() < self.spieler.tally():
                print("Der Dealer zieht.")
                self.dealer.add(self.deck.draw())
        self.dealer.showHand()

    # Gewinner bestimmen
    def auswerten(self):
        s = self.spieler.tally()
        d = self.dealer.tally()
        if s > 21:
            print("Überkauft! Du hast verloren.")
            self.statistik.niederlagen += 1
        elif d > 21 or s > d:
            print("Du hast gewonnen!")
            self.statistik.siege += 1
        elif s == d:
            print("Unentschieden.")
            self.statistik.remis += 1
        else:
            print("Du hast verloren.")
            self.statistik.niederlagen += 1

    # Hauptschleife
    def starten(self):
        laeuft = True
        while laeuft:
            self.austeilen()
            self.spielerZug()
            self.dealerZug()
            self.auswerten()
            self.statistik.ausgeben()
            laeuft = self.frage("Nochmal spielen?")
        print("Tschüss!")


if __name__ == "__main__":
    Spiel().starten()
