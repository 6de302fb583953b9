import random

WERTE = {str(z): z for z in range(2, 11)}
WERTE.update(Bube=10, Dame=10, König=10, Ass=11)


class card:
    def __init__(self, suit, rank):
        """Farbe und Rang merken."""
        self.farbe = suit
        self.rang = rank

    def cardInfo(self):
        """Zum Beispiel Herz Dame."""
        return self.farbe + " " + self.rang


class deck:
    def __init__(self):
        """Alle Karten erzeugen."""
        self.stapel = [card(f, r) for f in ("Kreuz", "Pik", "Herz", "Karo") for r in WERTE]

    def shuffle(self):
        """Stapel mischen."""
        random.shuffle(self.stapel)

    def draw(self):
        """Oberste Karte ziehen."""
        return self.stapel.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Leere Hand anlegen."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Karte aufnehmen."""
        self.karten.append(card)

    def showFirst(self):
        """Nur die erste zeigen."""
        print(self.besitzer, "zeigt", self.karten[0].cardInfo())

    def cardList(self):
        """Alle zeigen."""
        for karte in self.karten:
            print("-", karte.cardInfo())

    def showHand(self):
        """Besitzer, Karten, Punkte."""
        print(self.besitzer, "hat:")
        self.cardList()
        print("Punkte:", self.tally())

    def tally(self):
        """Punkte zählen."""
        summe = sum(WERTE[k.rang] for k in self.karten)
        for _ in [k for k in self.karten if k.rang == "Ass"]:
            if summe > 21:
                summe -= 10
        return summe


def runde():
    """Eine Runde spielen, gibt beide Summen zurück."""
    stapel = deck()
    stapel.shuffle()
    bank, spieler = hand("Bank"), hand("Spieler")
    for wer in [bank, bank, spieler, spieler]:
        wer.add(stapel.draw())
    bank.showFirst()
    spieler.showHand()
    antwort = ""
    while antwort != "n" and spieler.tally() < 21:
        antwort = input("Noch eine Karte? (j/n) ").lower()
        if antwort == "j":
            spieler.add(stapel.draw())
            spieler.showHand()
    # print("TEST", antwort)
    while antwort == "n" and bank.tally() < 17:
        bank.add(stapel.draw())
    bank.showHand()
    return spieler.tally(), bank.tally()


def main():
    """Regeln zeigen und spielen."""
    print("Wilkommen! Mit 21 hast du gewonnen, über 21 hast du verloren.")
    print("Sonst gewinnt die höhere Hand. Gleichstand ist unentschieden.")
    siege = niederlagen = remis = 0
    while True:
        ich, bank = runde()
        if ich > 21 or ich < bank < 22:
            print("Du hast verloren.")
            niederlagen += 1
        elif ich != bank:
            print("Du hast gewonnen!")
            siege += 1
        else:
            print("Unentschieden.")
            remis += 1
        print(f"Siege: {siege} Niederlagen: {niederlagen} Unentschieden: {remis}")
        if input("Nochmal spielen? (j/n) ").lower() == "n":
            if input("Wirklich beenden? (j/n) ").lower() == "j":
                break
    print("Tschüss!")


main()
