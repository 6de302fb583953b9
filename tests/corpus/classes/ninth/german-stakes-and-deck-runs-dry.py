# Blackjack mit Einsatz
# Erweiterungen: Wetten, ein Stapel fuer alle Runden

import random

FARBEN = ["Kreuz", "Pik", "Herz", "Karo"]
WERTE = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König", "Ass"]


class card:
    def __init__(self, suit, rank):
        """Speichert Farbe und Wert."""
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        """Gibt z.B. 'Herz Dame' zurück."""
        return f"{self.farbe} {self.wert}"


class deck:
    def __init__(self):
        """Erzeugt 52 Karten."""
        self.karten = [card(f, w) for f in FARBEN for w in WERTE]

    def shuffle(self):
        """Mischt den Stapel."""
        random.shuffle(self.karten)

    def draw(self):
        """Zieht die oberste Karte."""
        return self.karten.pop()


class hand:
    def __init__(self, owner="Player"):
        """Leere Hand."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.karten.append(card)

    def showFirst(self):
        """Zeigt nur die erste Karte."""
        print(f"{self.besitzer} zeigt: {self.karten[0].cardInfo()}")

    def cardList(self):
        """Zeigt alle Karten."""
        print(" | ".join(k.cardInfo() for k in self.karten))

    def showHand(self):
        """Zeigt Besitzer, Karten und Punkte."""
        print(f"{self.besitzer}: ", end="")
        self.cardList()
        print(f"Punkte: {self.tally()}")

    def tally(self):
        """Zählt die Punkte."""
        werte = [k.wert for k in self.karten]
        summe = 0
        for wert in werte:
            summe += 11 if wert == "Ass" else min(WERTE.index(wert) + 2, 10)
        # bei über 21 zählt das Ass nur 1
        if summe > 21 and "Ass" in werte:
            summe -= 10
        return summe


class Spiel:
    def __init__(self):
        self.stapel = deck()
        self.stapel.shuffle()
        self.guthaben = 1000
        self.siege = self.niederlagen = self.unentschieden = 0

    def stapel_pruefen(self):
        """Holt einen neuen Stapel, wenn die Karten knapp werden."""
        if len(self.stapel.karten) < 15:
            print("Es wird neu gemischt.")
            stapel = deck()
            stapel.shuffle()

    def einsatz_fragen(self):
        """Fragt nach dem Einsatz."""
        einsatz = int(input(f"Guthaben: {self.guthaben} Euro. Dein Einsatz: "))
        while einsatz > self.guthaben:
            einsatz = int(input("So viel hast du nicht. Dein Einsatz: "))
        return einsatz

    def austeilen(self):
        """Zwei Karten für jeden."""
        self.spieler = hand("Spieler")
        self.bank = hand("Bank")
        for wer in (self.bank, self.spieler) * 2:
            wer.add(self.stapel.draw())
        self.bank.showFirst()
        self.spieler.showHand()

    def spielerzug(self):
        """Der Spieler zieht, so lange er will."""
        while self.spieler.tally() < 21:
            antwort = input("Noch eine Karte? (j/n) ").lower()
            if antwort == "n":
                return
            if antwort == "j":
                self.spieler.add(self.stapel.draw())
                self.spieler.showHand()
            else:
                print("Bitte j oder n eingeben.")

    def bankzug(self):
        """Die Bank zieht bis 17."""
        while self.spieler.tally() < 21 and self.bank.tally() < 17:
            self.bank.add(self.stapel.draw())
        self.bank.showHand()

    def abrechnen(self, einsatz):
        """Bestimmt den Gewinner und zahlt aus."""
        s, b = self.spieler.tally(), self.bank.tally()
        if s > 21 or s < b <= 21:
            print("Du hast verloren.")
            self.niederlagen += 1
            self.guthaben -= einsatz
        elif s == b:
            print("Unentschieden.")
            self.unentschieden += 1
        else:
            print("Du hast gewonnen!")
            self.siege += 1
            blackjack = s == 21 and len(self.spieler.karten) == 2
            self.guthaben += einsatz * 3 // 2 if blackjack else einsatz
        print(f"Siege: {self.siege}, Niederlagen: {self.niederlagen}, Unentschieden: {self.unentschieden}")

    def starten(self):
        while True:
            self.stapel_pruefen()
            einsatz = self.einsatz_fragen()
            self.austeilen()
            self.spielerzug()
            self.bankzug()
            self.abrechnen(einsatz)
            if self.guthaben <= 0:
                print("Du bist pleite!")
                break
            if input("Weiterspielen? (j/n) ").lower() == "n":
                break


if __name__ == "__main__":
    Spiel().starten()
