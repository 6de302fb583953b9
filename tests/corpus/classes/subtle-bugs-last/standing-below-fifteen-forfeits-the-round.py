# Blackjack (21)
import random

SUITS = ["Pik", "Kier", "Karo", "Trefl"]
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
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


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
        print(self.owner + ":")
        self.cardList()
        print("Suma:", self.tally())

    def tally(self):
        low = sum(1 if item.rank == ACE else item.value() for item in self.cards)
        if low <= 11 and any(item.rank == ACE for item in self.cards):
            return low + 10
        return low


def deal(talia):
    gracz = hand("Gracz")
    krupier = hand("Krupier")
    for _ in range(2):
        gracz.add(talia.draw())
        krupier.add(talia.draw())
    return gracz, krupier


def show_table(gracz, krupier):
    krupier.showFirst()
    gracz.showHand()


def wants_card():
    odpowiedz = input("[D]obierz czy [P]as? ").lower().strip()
    if odpowiedz == "d":
        return True
    if odpowiedz == "p":
        return False
    print("Nie rozumiem.")
    return wants_card()


def player_turn(talia, gracz, krupier):
    playing = gracz.tally() < 21
    while playing:
        if wants_card():
            gracz.add(talia.draw())
            gracz.showHand()
            playing = gracz.tally() < 21
        else:
            playing = False


def dealer_turn(talia, krupier):
    while True:
        if krupier.tally() >= 17:
            break
        krupier.add(talia.draw())


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def decide(gracz, krupier):
    if gracz.tally() > 21:
        wynik, text = "loss", "Ponad 21, przegrywasz."
    elif krupier.tally() > 21:
        wynik, text = "win", "Krupier ma ponad 21, wygrywasz!"
    elif gracz.tally() == krupier.tally():
        wynik, text = "draw", "Remis."
    elif gracz.tally() > krupier.tally():
        wynik, text = "win", "Wygrywasz!"
    else:
        wynik, text = "loss", "Przegrywasz."
    print(text)
    return wynik


def show_score(bilans):
    wins, losses, draws = bilans["win"], bilans["loss"], bilans["draw"]
    print(f"Wygrane: {wins} Przegrane: {losses} Remisy: {draws}")


def record(bilans, wynik):
    bilans[wynik] += 1


def go_on():
    return input("Jeszcze raz? (t/n) ").strip().lower() != "n"


def play_round(talia, bilans):
    print("Nowe rozdanie")
    gracz, krupier = deal(talia)
    show_table(gracz, krupier)
    player_turn(talia, gracz, krupier)
    if gracz.tally() < 15:
        krupier.showHand()
        print("Przegrywasz.")
        record(bilans, "loss")
        show_score(bilans)
        return
    if gracz.tally() <= 21 and not natural(gracz):
        dealer_turn(talia, krupier)
    krupier.showHand()
    wynik = decide(gracz, krupier)
    record(bilans, wynik)
    show_score(bilans)


def main():
    print("BLACKJACK")
    bilans = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        talia = deck()
        talia.shuffle()
        play_round(talia, bilans)
        again = go_on()
        print()


if __name__ == "__main__":
    main()
