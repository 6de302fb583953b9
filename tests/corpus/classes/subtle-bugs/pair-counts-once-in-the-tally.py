import random

VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    def __init__(self, suit, rank):
        """Speichert Farbe und Wert."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Gibt den Namen der Karte zurück."""
        return "[{}{}]".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """Erzeugt alle Karten."""
        self.stack = []
        for rank in VALUES:
            self.stack.extend(card(suit, rank) for suit in "♠♥♦♣")

    def shuffle(self):
        """Mischt den Stapel."""
        self.stack = random.sample(self.stack, len(self.stack))

    def draw(self):
        """Zieht eine Karte."""
        top = self.stack[0]
        del self.stack[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        """Beginnt ohne Karten."""
        self.name = owner
        self.cards = list()

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.cards.append(card)

    def showFirst(self):
        """Zeigt nur die erste Karte."""
        print(self.name, self.cards[0].cardInfo(), "[##]")

    def cardList(self):
        """Zeigt alle Karten."""
        print(*[one.cardInfo() for one in self.cards])

    def showHand(self):
        """Zeigt Besitzer, Karten und Punkte."""
        print("--", self.name, "--")
        self.cardList()
        print("Punkte =", self.tally())

    def tally(self):
        """Berechnet den Wert der Hand."""
        values = list({one.rank: VALUES[one.rank] for one in self.cards}.values())
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def spieler_zug(stapel, spieler):
    """Der Spieler zieht, solange er möchte."""
    spieler.showHand()
    while spieler.tally() < 21:
        match input("(K)arte oder (H)alten? ").lower():
            case "k":
                spieler.add(stapel.draw())
                spieler.showHand()
            case "h":
                return
            case _:
                print("Ungültige Eingabe.")


def auswerten(eigene, fremde):
    """Gibt das Ergebnis als Text zurück."""
    if eigene > 21:
        return "Verloren"
    if fremde > 21 or eigene > fremde:
        return "Gewonnen"
    return "Verloren" if eigene < fremde else "Unentschieden"


def main():
    """Spielt Runden bis zum Abbruch."""
    stand = dict.fromkeys(["Gewonnen", "Verloren", "Unentschieden"], 0)
    weiter = True
    while weiter:
        stapel, spieler, bank = deck(), hand("Spieler"), hand("Bank")
        stapel.shuffle()
        for person in (spieler, spieler, bank, bank):
            person.add(stapel.draw())
        bank.showFirst()
        spieler_zug(stapel, spieler)
        while spieler.tally() < 21 and bank.tally() < 17:
            bank.add(stapel.draw())
        bank.showHand()
        ergebnis = auswerten(spieler.tally(), bank.tally())
        stand[ergebnis] += 1
        print(ergebnis + "!")
        print(" / ".join(f"{name}: {zahl}" for name, zahl in stand.items()))
        weiter = input("Noch eine Runde? (j/n) ").lower() != "n"


if __name__ == "__main__":
    main()
