# Blackjack (21)
import random

SUITS = ["Pata", "Hertta", "Ruutu", "Risti"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} {self.suit}"

    def value(self):
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        mixed = []
        while self.cards:
            mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        self.cards = mixed

    def draw(self):
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Yhteensä:" + " " + str(self.tally()))

    def tally(self):
        total = 0
        aces = 0
        for item in self.cards:
            total += item.value()
            if item.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def deal(pakka):
    jakaja = hand("Jakaja")
    pelaaja = hand("Pelaaja")
    pelaaja.add(pakka.draw())
    pelaaja.add(pakka.draw())
    jakaja.add(pakka.draw())
    jakaja.add(pakka.draw())
    return pelaaja, jakaja


def wants_card():
    vastaus = input("[O]ta vai [J]ää? ").lower()
    while vastaus != "o" and vastaus != "j":
        print("En ymmärrä.")
        vastaus = input("[O]ta vai [J]ää? ").lower()
    return vastaus == "o"


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def decide(pelaaja, jakaja):
    if pelaaja.tally() > 21:
        tulos, text = "loss", "Yli meni, hävisit."
    elif jakaja.tally() > 21:
        tulos, text = "win", "Jakaja meni yli, voitit!"
    elif pelaaja.tally() == jakaja.tally():
        tulos, text = "draw", "Tasapeli."
    elif pelaaja.tally() > jakaja.tally():
        tulos, text = "win", "Voitit!"
    else:
        tulos, text = "loss", "Hävisit."
    print(text)
    return tulos


def go_on():
    return input("Uusi kierros? (k/e) ").strip().lower() != "e"


def main():
    tilanne = {}
    while True:
        pakka = deck()
        pakka.shuffle()
        print("Jaetaan kortit")
        pelaaja, jakaja = deal(pakka)
        jakaja.showFirst()
        pelaaja.showHand()
        playing = pelaaja.tally() < 21
        while playing:
            if wants_card():
                pelaaja.add(pakka.draw())
                pelaaja.showHand()
                playing = pelaaja.tally() < 21
            else:
                playing = False
        if pelaaja.tally() <= 21 and not natural(pelaaja):
            while True:
                if jakaja.tally() >= 17:
                    break
                jakaja.add(pakka.draw())
        jakaja.showHand()
        tulos = decide(pelaaja, jakaja)
        tilanne[(pelaaja.tally(), jakaja.tally())] = tulos
        results = list(tilanne.values())
        wins, losses, draws = results.count("win"), results.count("loss"), results.count("draw")
        print(f"Voitot: {wins} Tappiot: {losses} Tasapelit: {draws}")
        if not go_on():
            break


if __name__ == "__main__":
    main()
