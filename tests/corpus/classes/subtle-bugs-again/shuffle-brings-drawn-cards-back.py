# Blackjack
import random

SUITS = ["Kupa", "Karo", "Sinek", "Maça"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Vale", "Kız", "Papaz"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Kazandın!", "Kaybettin.", "Berabere."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " - " + self.suit

    def value(self):
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "As" else 10


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]
        random.shuffle(self.cards)

    def draw(self):
        top = self.cards[0]
        del self.cards[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print("--", self.owner, "--")
        self.cardList()
        print("Toplam:" + " " + str(self.tally()))

    def tally(self):
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def deal_hands(deste):
    oyuncu, krupiye = hand(), hand("Krupiye")
    for seat in (krupiye, oyuncu, krupiye, oyuncu):
        seat.add(deste.draw())
    return oyuncu, krupiye


def ask(question, allowed):
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Anlamadım.")


def wants_card():
    return ask("(k)art mı (d)ur mu? ", ["k", "d"]) == "k"


def take_turn(deste, oyuncu):
    while oyuncu.tally() < 21 and wants_card():
        oyuncu.add(deste.draw())
        oyuncu.showHand()


def play_dealer(deste, oyuncu, krupiye):
    if oyuncu.tally() <= 21:
        while krupiye.tally() < 17:
            krupiye.add(deste.draw())


def outcome(oyuncu, krupiye):
    dealer_blackjack = krupiye.tally() == 21 and len(krupiye.cards) == 2
    if oyuncu.tally() > 21:
        result = LOSS
    elif oyuncu.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif krupiye.tally() > 21 or oyuncu.tally() > krupiye.tally():
        result = WIN
    elif oyuncu.tally() < krupiye.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def finish_round(oyuncu, krupiye):
    krupiye.showHand()
    result = outcome(oyuncu, krupiye)
    print(MESSAGES[result])
    return result


def main():
    wins = losses = draws = 0
    while True:
        deste = deck()
        deste.shuffle()
        oyuncu, krupiye = deal_hands(deste)
        print("Yeni el")
        oyuncu.showHand()
        krupiye.showFirst()
        take_turn(deste, oyuncu)
        play_dealer(deste, oyuncu, krupiye)
        result = finish_round(oyuncu, krupiye)
        if result == WIN:
            wins += 1
        elif result == LOSS:
            losses += 1
        else:
            draws += 1
        print("Galibiyet: {} Yenilgi: {} Beraberlik: {}".format(wins, losses, draws))
        if ask("Devam mı? (e/h) ", ["e", "h"]) == "h":
            break


if __name__ == "__main__":
    main()
