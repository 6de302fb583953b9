# Blackjack (21)
import random

SUITS = ["Maça", "Kupa", "Karo", "Sinek"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]
finished = False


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
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Toplam:" + " " + str(self.tally()))

    def tally(self):
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def main():
    print("BLACKJACK")
    skor = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        deste = deck()
        deste.shuffle()
        play_round(deste, skor)
        again = go_on()
        print()


def play_round(deste, skor):
    print("Yeni el")
    oyuncu, kasa = deal(deste)
    kasa.showFirst()
    oyuncu.showHand()
    player_turn(deste, oyuncu, kasa)
    if oyuncu.tally() <= 21 and not natural(oyuncu):
        dealer_turn(deste, kasa)
    kasa.showHand()
    sonuc = decide(oyuncu, kasa)
    skor[sonuc] += 1
    show_score(skor)


def go_on():
    return input("Devam mı? (e/h) ").strip().lower() != "h"


def show_score(skor):
    wins, losses, draws = skor["win"], skor["loss"], skor["draw"]
    print(f"Galibiyet: {wins} Yenilgi: {losses} Beraberlik: {draws}")


def decide(oyuncu, kasa):
    if oyuncu.tally() > 21:
        sonuc, text = "loss", "Battın, kaybettin."
    elif kasa.tally() > 21:
        sonuc, text = "win", "Kasa battı, kazandın!"
    elif oyuncu.tally() == kasa.tally():
        sonuc, text = "draw", "Berabere."
    elif oyuncu.tally() > kasa.tally():
        sonuc, text = "win", "Kazandın!"
    else:
        sonuc, text = "loss", "Kaybettin."
    print(text)
    return sonuc


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def dealer_turn(deste, kasa):
    global finished
    while not finished and kasa.tally() < 17:
        kasa.add(deste.draw())
        print("Kasa kart çekiyor.")
        if kasa.tally() == 21:
            finished = True


def player_turn(deste, oyuncu, kasa):
    playing = oyuncu.tally() < 21
    while playing:
        if wants_card():
            oyuncu.add(deste.draw())
            oyuncu.showHand()
            playing = oyuncu.tally() < 21
        else:
            playing = False


def wants_card():
    while True:
        cevap = input("[K]art mı [D]ur mu? ").strip().lower()
        if cevap in ("k", "d"):
            return cevap == "k"
        print("Anlamadım.")


def deal(deste):
    kasa = hand("Kasa")
    oyuncu = hand("Oyuncu")
    oyuncu.add(deste.draw())
    oyuncu.add(deste.draw())
    kasa.add(deste.draw())
    kasa.add(deste.draw())
    return oyuncu, kasa


if __name__ == "__main__":
    main()
