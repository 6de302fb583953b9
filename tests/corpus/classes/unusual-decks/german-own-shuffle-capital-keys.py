"""Blackjack mit selbst geschriebenem Mischen. Eingaben in Großbuchstaben."""

from random import randrange

FARBEN = ["Kreuz", "Pik", "Herz", "Karo"]
BILDER = ["Bube", "Dame", "König"]


class card:
    """Eine Spielkarte."""

    def __init__(self, suit, rank):
        """Merkt sich Farbe und Wert."""
        self.farbe = suit
        self.wert = rank

    def cardInfo(self):
        """Gibt zum Beispiel 'Herz Dame' zurück."""
        return f"{self.farbe} {self.wert}"


class deck:
    """Der Kartenstapel."""

    def __init__(self):
        """Legt 52 Karten an."""
        self.auffuellen()

    def auffuellen(self):
        """Macht den Stapel wieder vollständig."""
        werte = list(range(2, 11)) + BILDER + ["Ass"]
        self.karten = [card(farbe, wert) for farbe in FARBEN for wert in werte]

    def shuffle(self):
        """Tauscht jede Karte mit einer zufälligen ab ihrer Stelle."""
        karten = self.karten
        for stelle in range(len(karten)):
            andere = randrange(stelle, len(karten))
            karten[stelle], karten[andere] = karten[andere], karten[stelle]

    def draw(self):
        """Nimmt die oberste Karte weg."""
        return self.karten.pop()


class hand:
    """Die Karten einer Seite."""

    def __init__(self, owner="Player"):
        """Beginnt ohne Karten."""
        self.besitzer = owner
        self.karten = []

    def add(self, card):
        """Nimmt eine Karte auf."""
        self.karten.append(card)

    def showFirst(self):
        """Zeigt nur die erste Karte."""
        print(self.besitzer, "zeigt", self.karten[0].cardInfo())

    def cardList(self):
        """Zeigt alle Karten."""
        for karte in self.karten:
            print(" -", karte.cardInfo())

    def showHand(self):
        """Zeigt Besitzer, Karten und Augen."""
        print(self.besitzer, "hat:")
        self.cardList()
        print("Augen:", self.tally())

    def tally(self):
        """Zählt die Augen."""
        werte = [karte.wert for karte in self.karten]
        augen = sum(11 if wert == "Ass" else 10 if wert in BILDER else wert for wert in werte)
        for _ in range(werte.count("Ass")):
            if augen > 21:
                augen -= 10  # dieses Ass zählt nur 1
        return augen


def taste(frage, erlaubt):
    """Fragt, bis ein erlaubter Großbuchstabe kommt."""
    eingabe = input(frage).strip()
    while eingabe not in erlaubt:
        print("Bitte als Großbuchstabe:", " oder ".join(erlaubt))
        eingabe = input(frage).strip()
    return eingabe


def austeilen(stapel, name):
    """Gibt eine Hand mit zwei Karten zurück."""
    blatt = hand(name)
    for _ in range(2):
        blatt.add(stapel.draw())
    return blatt


def spielerzug(stapel, spieler):
    """Der Spieler zieht, solange er will und darf."""
    while True:
        spieler.showHand()
        if spieler.tally() > 20 or taste("[K]arte oder [H]alten? ", ["K", "H"]) == "H":
            return spieler.tally()
        spieler.add(stapel.draw())


def bankzug(stapel, bank, gegner):
    """Die Bank zieht bis 17, falls die Runde noch offen ist."""
    while gegner < 21 and bank.tally() < 17:
        bank.add(stapel.draw())
    bank.showHand()
    return bank.tally()


def auswerten(stand, eigene, fremde):
    """Nennt den Gewinner und zählt mit."""
    if eigene > 21 or eigene < fremde < 22:
        print("Du hast verloren.")
        stand["Niederlagen"] += 1
    elif eigene == fremde:
        print("Unentschieden.")
        stand["Unentschieden"] += 1
    else:
        print("Du hast gewonnen!")
        stand["Siege"] += 1
    print(", ".join(f"{art}: {stand[art]}" for art in stand))


def main():
    """Spielt Runde um Runde."""
    stapel = deck()
    stand = {"Siege": 0, "Niederlagen": 0, "Unentschieden": 0}
    while True:
        stapel.shuffle()
        bank, spieler = austeilen(stapel, "Bank"), austeilen(stapel, "Spieler")
        bank.showFirst()
        eigene = spielerzug(stapel, spieler)
        auswerten(stand, eigene, bankzug(stapel, bank, eigene))
        if taste("[W]eiter oder [E]nde? ", ["W", "E"]) == "E":
            break
        if len(stapel.karten) < 20:
            stapel.auffuellen()
    print("Tschüss!")


if __name__ == "__main__":
    main()
