import random

SUITS = ["pik", "kier", "karo", "trefl"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Walet", "Dama", "Król", "As"]


class card:
    """Jedna karta."""

    def __init__(self, suit, rank):
        """Zapamiętuje kolor i figurę."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Zwraca nazwę karty."""
        return f"{self.rank} {self.suit}"


class deck:
    """Talia kart."""

    def __init__(self):
        """Tworzy 52 karty."""
        self.cards = []
        for rank in RANKS:
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Tasuje talię."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Zdejmuje jedną kartę."""
        karta = self.cards[0]
        del self.cards[0]
        return karta


class hand:
    """Karty na ręce."""

    def __init__(self, owner="Player"):
        """Zaczyna od pustej ręki."""
        self.name = owner
        self.cards = []

    def add(self, card):
        """Dodaje kartę."""
        self.cards.append(card)

    def showFirst(self):
        """Pokazuje pierwszą kartę."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Pokazuje wszystkie karty."""
        for karta in self.cards:
            print("  " + karta.cardInfo())

    def showHand(self):
        """Pokazuje właściciela, karty i sumę."""
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Suma: {self.tally()}")

    def tally(self):
        """Liczy punkty."""
        suma = 0
        asy = 0
        for karta in self.cards:
            if karta.rank == "As":
                asy += 1
            elif karta.rank in ["Walet", "Dama", "Król"]:
                suma += 10
            else:
                suma += int(karta.rank)
        suma += asy
        if asy > 0 and suma + 10 <= 21:
            suma += 10
        return suma


def rozstrzygnij(punkty_gracza, punkty_krupiera):
    """Zwraca wynik rundy po ruchu krupiera."""
    if punkty_krupiera == 21:
        return "przegrana"
    if punkty_krupiera > 21 or punkty_gracza > punkty_krupiera:
        return "wygrana"
    if punkty_gracza == punkty_krupiera:
        return "remis"
    return "przegrana"


def pytanie(tresc, tak, nie):
    """Pyta aż do skutku."""
    while True:
        odpowiedz = input(tresc).strip().lower()
        if odpowiedz == tak:
            return True
        if odpowiedz == nie:
            return False


def rozdaj(talia):
    """Rozdaje po dwie karty."""
    gracz, krupier = hand("Gracz"), hand("Krupier")
    for reka in (gracz, krupier, gracz, krupier):
        reka.add(talia.draw())
    print("\nKrupier pokazuje:")
    krupier.showFirst()
    gracz.showHand()
    return gracz, krupier


def runda(talia):
    """Rozgrywa jedną rundę."""
    gracz, krupier = rozdaj(talia)
    if gracz.tally() == 21:
        krupier.showHand()
        return "remis" if krupier.tally() == 21 else "wygrana"
    while gracz.tally() < 21 and pytanie("Dobierasz czy pasujesz? [d/p] ", "d", "p"):
        gracz.add(talia.draw())
        gracz.showHand()
    if gracz.tally() > 21:
        return "przegrana"
    while krupier.tally() < 17:
        krupier.add(talia.draw())
    krupier.showHand()
    return rozstrzygnij(gracz.tally(), krupier.tally())


def main():
    """Główna pętla gry."""
    wyniki = []
    gramy = True
    while gramy:
        talia = deck()
        talia.shuffle()
        wyniki.append(runda(talia))
        print("Twój wynik:", wyniki[-1].upper())
        print("Wygrane:", wyniki.count("wygrana"), "Przegrane:", wyniki.count("przegrana"),
              "Remisy:", wyniki.count("remis"))
        gramy = pytanie("Grasz dalej? [t/n] ", "t", "n")


if __name__ == "__main__":
    main()
