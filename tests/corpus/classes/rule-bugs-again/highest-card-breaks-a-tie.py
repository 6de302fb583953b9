"""Gra w blackjacka w konsoli."""
import random

KOLORY = ["pik", "kier", "karo", "trefl"]
WARTOSCI = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9,
            "10": 10, "Walet": 10, "Dama": 10, "Król": 10, "As": 11}


class card:
    def __init__(self, suit, rank):
        # zapamiętuje kolor i figurę
        self.kolor = suit
        self.figura = rank

    def cardInfo(self):
        # zwraca nazwę karty
        return f"{self.figura} {self.kolor}"


class deck:
    def __init__(self):
        # tworzy pełną talię
        self.karty = [card(kolor, figura) for kolor in KOLORY for figura in WARTOSCI]

    def shuffle(self):
        # tasuje karty
        random.shuffle(self.karty)

    def draw(self):
        # zdejmuje kartę z wierzchu
        return self.karty.pop()


class hand:
    def __init__(self, owner="Player"):
        # na początku ręka jest pusta
        self.wlasciciel = owner
        self.karty = []

    def add(self, card):
        # dokłada kartę do ręki
        self.karty.append(card)

    def showFirst(self):
        # pokazuje tylko pierwszą kartę
        print(f"{self.wlasciciel} odkrywa: {self.karty[0].cardInfo()}")

    def cardList(self):
        # wypisuje wszystkie karty
        print(", ".join(karta.cardInfo() for karta in self.karty))

    def showHand(self):
        # właściciel, karty i suma
        print(f"[{self.wlasciciel}]", end=" ")
        self.cardList()
        print(f"Suma: {self.tally()}")

    def wartosci(self):
        # lista wartości kart
        return [WARTOSCI[karta.figura] for karta in self.karty]

    def tally(self):
        # suma punktów, as liczy się za 11 albo 1
        suma = sum(self.wartosci())
        for _ in range(self.wartosci().count(11)):
            if suma > 21:
                suma -= 10
        return suma

    def sila(self):
        # służy do porównywania rąk
        return self.tally(), max(self.wartosci())


def zapytaj(pytanie):
    # pyta do skutku, zwraca True dla "t"
    while True:
        odpowiedz = input(pytanie + " [t/n]: ").strip().lower()
        if odpowiedz in ("t", "n"):
            return odpowiedz == "t"


def rozdaj(talia):
    # po dwie karty dla każdego
    gracz, krupier = hand("Gracz"), hand("Krupier")
    for reka in (krupier, gracz, krupier, gracz):
        reka.add(talia.draw())
    krupier.showFirst()
    gracz.showHand()
    return gracz, krupier


def ruch_gracza(talia, gracz):
    # gracz dobiera, ile chce
    while gracz.tally() < 21 and zapytaj("Dobierasz kartę?"):
        gracz.add(talia.draw())
        gracz.showHand()


def ruch_krupiera(talia, krupier):
    # krupier dobiera do 17
    while krupier.tally() < 17:
        krupier.add(talia.draw())


def rozstrzygnij(gracz, krupier):
    # zwraca wynik rundy
    if gracz.tally() > 21:
        return "Przegrana"
    if krupier.tally() > 21 or gracz.sila() > krupier.sila():
        return "Wygrana"
    if gracz.sila() < krupier.sila():
        return "Przegrana"
    return "Remis"


def main():
    # główna pętla gry
    wyniki = {"Wygrana": 0, "Przegrana": 0, "Remis": 0}
    while True:
        talia = deck()
        talia.shuffle()
        gracz, krupier = rozdaj(talia)
        ruch_gracza(talia, gracz)
        if gracz.tally() < 21:
            ruch_krupiera(talia, krupier)
        krupier.showHand()
        wynik = rozstrzygnij(gracz, krupier)
        wyniki[wynik] += 1
        print(wynik + "!")
        print("Wygrane: {Wygrana}  Przegrane: {Przegrana}  Remisy: {Remis}".format(**wyniki))
        if not zapytaj("Grasz dalej?"):
            break


if __name__ == "__main__":
    main()
