"""Blackjack gegen die Bank."""
import random

FARBEN = ("Kreuz", "Pik", "Herz", "Karo")
WERTE = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
         "Bube": 10, "Dame": 10, "König": 10, "Ass": 11}


class card:
    def __init__(self, suit, rank):
        """Merkt sich Farbe und Rang."""
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        """Liefert zum Beispiel Herz-Dame."""
        return f"{self.farbe}-{self.rang}"


class deck:
    def __init__(self):
        """Erzeugt 52 Karten."""
        self.karten = [card(farbe, rang) for farbe in FARBEN for rang in WERTE]

    def shuffle(self):
        """Mischt den Stapel."""
        random.shuffle(self.karten)

    def draw(self):
        """Hebt die oberste Karte ab."""
        return self.karten.pop()


class hand:
    def __init__(self, owner="Player"):
        """Beginnt ohne Karten."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.karten.append(card)

    def showFirst(self):
        """Zeigt nur die erste Karte."""
        print(f"{self.besitzer}: {self.karten[0].cardInfo()} sowie eine verdeckte Karte")

    def cardList(self):
        """Zeigt alle Karten."""
        print(", ".join(karte.cardInfo() for karte in self.karten))

    def showHand(self):
        """Zeigt Besitzer, Karten und Augen."""
        print(f"{self.besitzer}: ", end="")
        self.cardList()
        print(f"ergibt {self.tally()} Augen")

    def tally(self):
        """Zählt die Augen, Asse notfalls als 1."""
        augen = sum(WERTE[karte.rang] for karte in self.karten)
        asse = sum(karte.rang == "Ass" for karte in self.karten)
        while asse and augen > 21:
            augen, asse = augen - 10, asse - 1
        return augen


def frage(text):
    """Fragt so lange, bis j oder n kommt."""
    while (antwort := input(text + " [j/n] ").strip().lower()) not in ("j", "n"):
        print("Ihre Eingabe ist leider ungültig.")
    return antwort == "j"


def austeilen(stapel):
    """Gibt jedem zwei Karten."""
    gast, bank = hand("Sie"), hand("Bank")
    for blatt in (gast, bank, gast, bank):
        blatt.add(stapel.draw())
    return gast, bank


def zug_gast(stapel, gast):
    """Der Gast zieht, solange er möchte."""
    gast.showHand()
    while gast.tally() < 21 and frage("Wünschen Sie eine weitere Karte?"):
        gast.add(stapel.draw())
        gast.showHand()


def zug_bank(stapel, bank):
    """Die Bank zieht bis 17."""
    while bank.tally() < 17:
        bank.add(stapel.draw())


def auswerten(gast, bank):
    """Liefert die Spalte und den passenden Satz."""
    if gast > 21:
        return "Niederlagen", "Sie haben sich überkauft. Die Runde geht an die Bank."
    if bank > 21:
        return "Siege", "Die Bank hat sich überkauft. Die Runde geht an Sie."
    if gast == bank:
        return "Unentschieden", "Es herrscht Gleichstand."
    if gast > bank:
        return "Siege", "Die Bank hat verloren. Herzlichen Glückwunsch."
    return "Niederlagen", "Die Bank hat gewonnen. Wir bedauern."


def main():
    """Spielt Runden und führt Buch."""
    stand = {"Siege": 0, "Unentschieden": 0, "Niederlagen": 0}
    weiter = True
    while weiter:
        stapel = deck()
        stapel.shuffle()
        gast, bank = austeilen(stapel)
        bank.showFirst()
        zug_gast(stapel, gast)
        if gast.tally() < 21:  # sonst steht das Ergebnis schon fest
            zug_bank(stapel, bank)
        bank.showHand()
        spalte, satz = auswerten(gast.tally(), bank.tally())
        stand[spalte] += 1
        print(satz)
        print("Zwischenstand –", " | ".join(f"{name}: {zahl}" for name, zahl in stand.items()))
        weiter = frage("Möchten Sie das Spiel fortsetzen?")


if __name__ == "__main__":
    main()
