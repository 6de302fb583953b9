import random

SUITS = ["Pik", "Herz", "Karo", "Kreuz"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König", "Ass"]


class card:
    """Eine Spielkarte."""

    def __init__(self, suit, rank):
        """Merkt sich Farbe und Wert."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Gibt den Namen der Karte zurück."""
        return f"{self.suit} {self.rank}"


class deck:
    """Der Kartenstapel."""

    def __init__(self):
        """Erzeugt alle 52 Karten."""
        self.cards = []
        for rank in RANKS:
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Mischt den Stapel."""
        random.shuffle(self.cards)

    def draw(self):
        """Zieht eine Karte vom Stapel."""
        karte = self.cards[0]
        del self.cards[0]
        return karte


class hand:
    """Die Karten einer Person."""

    def __init__(self, owner="Player"):
        """Beginnt mit leerer Hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.cards.append(card)

    def showFirst(self):
        """Zeigt nur die erste Karte."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Zeigt alle Karten."""
        print(", ".join(karte.cardInfo() for karte in self.cards))

    def showHand(self):
        """Zeigt Besitzer, Karten und Punkte."""
        print(f"-- {self.owner} --")
        self.cardList()
        print(f"Punkte: {self.tally()}")

    def tally(self):
        """Berechnet die Punkte."""
        summe = 0
        asse = 0
        for karte in self.cards:
            if karte.rank == "Ass":
                asse += 1
            elif karte.rank in ["Bube", "Dame", "König"]:
                summe += 10
            else:
                summe += int(karte.rank)
        summe += asse
        if asse > 0 and summe + 10 <= 21:
            summe += 10
        return summe


def austeilen(stapel, spieler, bank):
    """Gibt beiden zwei Karten und zeigt den Tisch."""
    for _ in range(2):
        spieler.add(stapel.draw())
        bank.add(stapel.draw())
    print("\nOffene Karte der Bank:")
    bank.showFirst()
    spieler.showHand()


def spielerzug(stapel, spieler):
    """Fragt so lange, bis der Spieler hält oder 21 erreicht."""
    if spieler.tally() >= 21:
        return
    eingabe = input("(K)arte oder (H)alten? ").strip().upper()
    if eingabe == "H":
        return
    if eingabe == "K":
        spieler.add(stapel.draw())
        spieler.showHand()
    spielerzug(stapel, spieler)


def bankzug(stapel, bank):
    """Die Bank zieht unter 17."""
    for nummer in ("dritte", "vierte", "fünfte"):
        if bank.tally() < 17:
            print(f"Die Bank zieht die {nummer} Karte.")
            bank.add(stapel.draw())
    bank.showHand()


def runde():
    """Spielt eine Runde: 1 ist ein Sieg, -1 eine Niederlage, 0 unentschieden."""
    stapel = deck()
    stapel.shuffle()
    spieler, bank = hand("Spieler"), hand("Bank")
    austeilen(stapel, spieler, bank)
    if spieler.tally() == bank.tally() == 21:
        bank.showHand()
        return 0
    spielerzug(stapel, spieler)
    if spieler.tally() > 21:
        return -1
    if spieler.tally() == 21:
        return 1
    bankzug(stapel, bank)
    if bank.tally() > 21 or spieler.tally() > bank.tally():
        return 1
    return 0 if spieler.tally() == bank.tally() else -1


def main():
    """Wiederholt die Runden und zählt mit."""
    texte = {1: "Du hast gewonnen!", -1: "Du hast verloren.", 0: "Unentschieden."}
    stand = {1: 0, -1: 0, 0: 0}
    weiter = "j"
    while weiter == "j":
        ergebnis = runde()
        stand[ergebnis] += 1
        print(texte[ergebnis])
        print(f"Siege: {stand[1]}, Niederlagen: {stand[-1]}, Unentschieden: {stand[0]}")
        weiter = ""
        while weiter not in ("j", "n"):
            weiter = input("Noch eine Runde? [j/n] ").strip().lower()


if __name__ == "__main__":
    main()
