# Blackjack mit Aufgeben (Surrender)
# Sieg +2 Punkte, Niederlage -2, Aufgeben kostet nur -1.
import random

FARBEN = ["Kreuz", "Pik", "Herz", "Karo"]
WERTE = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
         "Bube": 10, "Dame": 10, "König": 10, "Ass": 11}


class card:
    def __init__(self, suit, rank):
        """Speichert Farbe und Rang."""
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        """Gibt z. B. 'Herz Dame' zurück."""
        return f"{self.farbe} {self.rang}"


class deck:
    def __init__(self):
        """Erzeugt alle 52 Karten."""
        self.karten = [card(farbe, rang) for farbe in FARBEN for rang in WERTE]

    def shuffle(self):
        """Mischt den Stapel."""
        random.shuffle(self.karten)

    def draw(self):
        """Nimmt die oberste Karte weg und gibt sie zurück."""
        oberste = self.karten.pop(0)
        return oberste


class hand:
    def __init__(self, owner="Player"):
        """Leere Hand mit Besitzer."""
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
        for karte in self.karten:
            print("  *", karte.cardInfo())

    def showHand(self):
        """Zeigt Besitzer, Karten und Summe."""
        print(f"Hand von {self.besitzer}:")
        self.cardList()
        print(f"  Summe: {self.tally()}")

    def tally(self):
        """Berechnet die Summe, Asse zählen 11 oder 1."""
        werte = [WERTE[karte.rang] for karte in self.karten]
        while sum(werte) > 21 and 11 in werte:
            werte[werte.index(11)] = 1
        return sum(werte)


class Spiel:
    def __init__(self):
        """Setzt den Spielstand auf null."""
        self.stand = {"sieg": 0, "niederlage": 0, "gleich": 0, "aufgabe": 0}

    def austeilen(self):
        """Neuer Stapel, je zwei Karten."""
        self.stapel = deck()
        self.stapel.shuffle()
        self.spieler = hand("Spieler")
        self.geber = hand("Dealer")
        for wer in (self.spieler, self.spieler, self.geber, self.geber):
            wer.add(self.stapel.draw())
        self.geber.showFirst()
        self.spieler.showHand()

    def spielerzug(self):
        """Fragt nach Zügen. Gibt True zurück, wenn aufgegeben wurde."""
        while self.spieler.tally() < 21:
            # Aufgeben geht nur vor der ersten gezogenen Karte
            am_anfang = len(self.spieler.karten) == 2
            frage = "[Z]iehen, [B]leiben" + (", [A]ufgeben: " if am_anfang else ": ")
            wahl = input(frage).strip().lower()
            if wahl == "z":
                self.spieler.add(self.stapel.draw())
                self.spieler.showHand()
            elif wahl == "b":
                break
            elif wahl == "a" and am_anfang:
                return True
            else:
                print("Ungültige Eingabe.")
        return False

    def geberzug(self):
        """Der Dealer zieht unter 17, falls noch nichts entschieden ist."""
        while self.spieler.tally() < 21 and self.geber.tally() < 17:
            self.geber.add(self.stapel.draw())
        self.geber.showHand()

    def auswerten(self):
        """Vergleicht die beiden Hände."""
        ich, bank = self.spieler.tally(), self.geber.tally()
        if ich > 21 or ich < bank <= 21:
            print("Du hast verloren.")
            return "niederlage"
        if ich == bank:
            print("Unentschieden.")
            return "gleich"
        print("Du hast gewonnen!")
        return "sieg"

    def stand_zeigen(self):
        """Gibt den Spielstand aus. Aufgeben zählt als Niederlage."""
        stand = self.stand
        verloren = stand["niederlage"] + stand["aufgabe"]
        print(f"Siege: {stand['sieg']}  Niederlagen: {verloren}  Unentschieden: {stand['gleich']}")
        print("Punktekonto:", 2 * stand["sieg"] - 2 * stand["niederlage"] - stand["aufgabe"])

    def starten(self):
        """Spielt Runden, bis der Spieler aufhört."""
        weiter = "j"
        while weiter == "j":
            self.austeilen()
            if self.spielerzug():
                print("Aufgegeben, der Dealer gewinnt.")
                self.stand["aufgabe"] += 1
            else:
                self.geberzug()
                self.stand[self.auswerten()] += 1
            self.stand_zeigen()
            weiter = ""
            while weiter not in ("j", "n"):
                weiter = input("Noch eine Runde? (j/n): ").strip().lower()


if __name__ == "__main__":
    Spiel().starten()
