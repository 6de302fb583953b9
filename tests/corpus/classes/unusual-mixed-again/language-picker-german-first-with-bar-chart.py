# Siebzehn und Vier / Blackjack, zweisprachig
import random

TEXTE = {
    "zug": ("Karte ziehen? (j/n) ", "Take a card? (y/n) "),
    "weiter": ("Noch eine Runde? (j/n) ", "Another round? (y/n) "),
    "augen": ("Augen", "points"),
    "sieg": ("Du hast gewonnen!", "You won!"),
    "pleite": ("Die Bank hat gewonnen.", "The bank won."),
    "remis": ("Unentschieden.", "A draw."),
    "kopf": (("Siege", "Niederlagen", "Remis"), ("Wins", "Losses", "Draws")),
    "farben": (("Kreuz", "Pik", "Herz", "Karo"), ("Clubs", "Spades", "Hearts", "Diamonds")),
    "bilder": (("Bube", "Dame", "König", "Ass"), ("Jack", "Queen", "King", "Ace")),
}
sprache = 0


def text(name):
    """Holt einen Text in der gewählten Sprache."""
    return TEXTE[name][sprache]


class card:
    def __init__(self, suit, rank):
        """Nur Zahlen, damit man übersetzen kann."""
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        """Zum Beispiel Herz-Dame."""
        name = text("bilder")[self.wert - 11] if self.wert > 10 else self.wert
        return f"{text('farben')[self.farbe]}-{name}"


class deck:
    def __init__(self):
        """52 Karten."""
        self.stapel = [card(farbe, wert) for farbe in range(4) for wert in range(2, 15)]

    def shuffle(self):
        """Mischt den Stapel."""
        random.shuffle(self.stapel)

    def draw(self):
        """Oberste Karte."""
        return self.stapel.pop()


class hand:
    def __init__(self, owner="Player"):
        """Leere Hand."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Nimmt eine Karte."""
        self.karten.append(card)

    def showFirst(self):
        """Nur die erste."""
        print(f"{self.besitzer}: {self.karten[0].cardInfo()}")

    def cardList(self):
        """Sortiert, wie man sie in der Hand hält."""
        sortiert = sorted(self.karten, key=lambda karte: (karte.farbe, -karte.wert))
        print(" · ".join(karte.cardInfo() for karte in sortiert))

    def showHand(self):
        """Besitzer, Karten, Augen."""
        print(self.besitzer, end=": ")
        self.cardList()
        print("   ", self.tally(), text("augen"))

    def tally(self):
        """Ein Ass zählt 11, wenn es passt."""
        augen = [1 if karte.wert == 14 else min(karte.wert, 10) for karte in self.karten]
        return sum(augen) + 10 if 1 in augen and sum(augen) < 12 else sum(augen)


def frage(name):
    """Ja oder nein. Mit * wechselt man jederzeit die Sprache."""
    global sprache
    while True:
        match input(text(name)).strip().lower():
            case "j" | "ja" | "y" | "yes":
                return True
            case "n" | "nein" | "no":
                return False
            case "*":
                sprache = 1 - sprache


def runde(talon, du, bank):
    """Spielt eine Runde."""
    for wer in (du, bank, du, bank):
        wer.add(talon.draw())
    bank.showFirst()
    du.showHand()
    if 21 not in (du.tally(), bank.tally()):
        while du.tally() < 21 and frage("zug"):
            du.add(talon.draw())
            du.showHand()
        while du.tally() <= 21 and bank.tally() < 17:
            bank.add(talon.draw())
    bank.showHand()
    if du.tally() > 21 or du.tally() < bank.tally() <= 21:
        return "pleite"
    return "remis" if du.tally() == bank.tally() else "sieg"


def diagramm(stand):
    """Der Spielstand als Balken, die Zahl steht dahinter."""
    for titel, anzahl in zip(text("kopf"), stand.values()):
        print(f"{titel:12}{'█' * round(20 * anzahl / sum(stand.values())):░<20} {anzahl}")


def main():
    """Es gibt zwei Stapel wie beim Bridge: einer spielt, der andere wird gemischt."""
    print("Blackjack (type * at any question for English)")
    stand = {"sieg": 0, "pleite": 0, "remis": 0}
    blau, rot = deck(), deck()
    blau.shuffle()
    rot.shuffle()
    while True:
        du, bank = hand("Du/You"), hand("Bank")
        ergebnis = runde(blau, du, bank)
        print(text(ergebnis))
        stand[ergebnis] += 1
        diagramm(stand)
        blau.stapel += du.karten + bank.karten
        blau.shuffle()
        blau, rot = rot, blau
        if not frage("weiter"):
            break


if __name__ == "__main__":
    main()
