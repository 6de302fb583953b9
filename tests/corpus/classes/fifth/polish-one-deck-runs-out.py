# Blackjack (oczko) - laboratorium 6
import random

KOLORY = ["pik", "kier", "karo", "trefl"]
FIGURY = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Walet", "Dama", "Król", "As"]


class card:
    def __init__(self, suit, rank):
        """Zapamiętuje kolor i figurę."""
        self.kolor = suit
        self.figura = rank

    def cardInfo(self):
        """Zwraca nazwę karty."""
        return f"{self.figura} {self.kolor}"


class deck:
    def __init__(self):
        """Tworzy 52 karty."""
        self.karty = []
        for kolor in KOLORY:
            for figura in FIGURY:
                self.karty.append(card(kolor, figura))

    def shuffle(self):
        """Tasuje talię."""
        random.shuffle(self.karty)

    def draw(self):
        """Zdejmuje kartę z wierzchu."""
        return self.karty.pop()


class hand:
    def __init__(self, owner="Player"):
        """Pusta ręka."""
        self.wlasciciel = owner
        self.karty = []

    def add(self, card):
        """Dokłada kartę do ręki."""
        self.karty.append(card)

    def showFirst(self):
        """Pokazuje tylko pierwszą kartę."""
        print(self.wlasciciel, "odkrywa:", self.karty[0].cardInfo())

    def cardList(self):
        """Wypisuje wszystkie karty."""
        print(", ".join(k.cardInfo() for k in self.karty))

    def showHand(self):
        """Właściciel, karty i suma."""
        print(self.wlasciciel + " ma: ", end="")
        self.cardList()
        print("Suma punktów:", self.tally())

    def tally(self):
        """Liczy punkty."""
        suma = 0
        asy = 0
        for k in self.karty:
            if k.figura == "As":
                asy += 1
                suma += 11
            elif k.figura in ("Walet", "Dama", "Król"):
                suma += 10
            else:
                suma += int(k.figura)
        # as liczy się za 1, gdy jest za dużo
        while suma > 21 and asy > 0:
            suma -= 10
            asy -= 1
        return suma


def ruch_gracza(talia, gracz):
    """Gracz dobiera albo pasuje."""
    while gracz.tally() < 21:
        wybor = int(input("1 - dobieram, 2 - pasuję. Twój wybór: "))
        if wybor == 1:
            gracz.add(talia.draw())
            gracz.showHand()
        elif wybor == 2:
            break
        else:
            print("Nie ma takiej opcji!")


def runda(talia):
    """Jedno rozdanie, zwraca punkty obu stron."""
    talia.shuffle()  # tasuję przed każdym rozdaniem, więc talia jest jak nowa
    gracz = hand("Gracz")
    krupier = hand("Krupier")
    for i in range(2):
        gracz.add(talia.draw())
        krupier.add(talia.draw())
    krupier.showFirst()
    gracz.showHand()
    if gracz.tally() != 21:
        ruch_gracza(talia, gracz)
        while gracz.tally() <= 21 and krupier.tally() < 17:
            krupier.add(talia.draw())
    krupier.showHand()
    return gracz.tally(), krupier.tally()


def main():
    """Główna pętla gry."""
    talia = deck()
    wygrane = przegrane = remisy = 0
    dalej = "t"
    while dalej != "n":
        moje, jego = runda(talia)
        if moje > 21:
            print("Fura! Przegrywasz.")
            przegrane += 1
        elif jego > 21 or moje > jego:
            print("Wygrywasz!")
            wygrane += 1
        elif moje == jego:
            print("Remis.")
            remisy += 1
        else:
            print("Przegrywasz.")
            przegrane += 1
        print(f"Wygrane: {wygrane}  Przegrane: {przegrane}  Remisy: {remisy}")
        dalej = input("Gramy dalej? (t/n) ").lower()


main()
