from random import randrange

NAMES = {1: "As", 11: "Walet", 12: "Dama", 13: "Król"}


class card:
    def __init__(self, suit, rank):
        # Zapisuje kolor i figurę.
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # Zwraca nazwę karty.
        return f"{NAMES.get(self.rank, self.rank)} {self.suit}"


class deck:
    def __init__(self):
        # Tworzy całą talię.
        suits = ["Kier", "Karo", "Trefl", "Pik"]
        self.pile = [card(suit, rank) for suit in suits for rank in range(1, 14)]

    def shuffle(self):
        # Tasuje wszystkie karty.
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        # Dobiera jedną kartę.
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # Zaczyna bez kart.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Dodaje kartę do ręki.
        self.cards += [card]

    def showFirst(self):
        # Pokazuje pierwszą kartę.
        print(f"{self.owner} -> {self.cards[0].cardInfo()}, ???")

    def cardList(self):
        # Pokazuje wszystkie karty.
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        # Pokazuje gracza, karty i sumę.
        print(self.owner, end=" -> ")
        self.cardList()
        print(f"   Suma {self.tally()}")

    def tally(self):
        # Liczy wartość ręki.
        ranks = [item.rank for item in self.cards]
        points = sum(min(rank, 10) for rank in ranks)
        if 1 in ranks and points <= 11:
            points += 10
        return points


def ruch_krupiera(talia, krupier, wynik):
    # krupier dobiera do 17; gdy przekroczy 21, punkt dla gracza
    while krupier.tally() < 17:
        krupier.add(talia.draw())
    if krupier.tally() > 21:
        wynik["wygrane"] += 1


def porownaj(moje, jego, wynik):
    # ogłasza zwycięzcę
    if moje > 21 or moje < jego <= 21:
        print("Przegrywasz.")
        wynik["przegrane"] += 1
        return
    if jego > 21 or moje > jego:
        print("Wygrywasz!")
        wynik["wygrane"] += 1
    else:
        print("Remis.")
        wynik["remisy"] += 1


def main():
    # główna pętla gry
    wynik = {"wygrane": 0, "przegrane": 0, "remisy": 0}
    while True:
        talia, gracz, krupier = deck(), hand("Gracz"), hand("Krupier")
        talia.shuffle()
        for osoba in (gracz, gracz, krupier, krupier):
            osoba.add(talia.draw())
        krupier.showFirst()
        gracz.showHand()
        while gracz.tally() < 21 and input("Dobierasz (d) czy pas (p)? ").lower() == "d":
            gracz.add(talia.draw())
            gracz.showHand()
        if gracz.tally() < 21:
            ruch_krupiera(talia, krupier, wynik)
        krupier.showHand()
        porownaj(gracz.tally(), krupier.tally(), wynik)
        print("Wygrane: {wygrane} Przegrane: {przegrane} Remisy: {remisy}".format(**wynik))
        if input("Grasz dalej? (t/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()
