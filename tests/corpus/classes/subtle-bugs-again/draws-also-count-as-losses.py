# Blackjack
import random

SUITS = ["Kier", "Karo", "Trefl", "Pik"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Walet", "Dama", "Król"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Wygrywasz!", "Przegrywasz.", "Remis."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return " ".join([self.rank, self.suit])

    def worth(self):
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "As" else 10


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop(0)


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
        print(self.owner + ":")
        self.cardList()
        print("Suma:", self.tally())

    def tally(self):
        values = [item.worth() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def new_pack():
    talia = deck()
    talia.shuffle()
    return talia


def dealCards(talia):
    gracz, krupier = hand(), hand("Krupier")
    for seat in (krupier, gracz, krupier, gracz):
        seat.add(talia.draw())
    return gracz, krupier


def show_start(gracz, krupier):
    print("Nowe rozdanie")
    krupier.showFirst()
    gracz.showHand()


def ask(question, allowed):
    answer = input(question).lower()
    while answer not in allowed:
        print("Nie rozumiem.")
        answer = input(question).lower()
    return answer


def hit_wanted():
    return ask("(d)obierz czy (p)as? ", ["d", "p"]) == "d"


def go_on():
    answer = ask("Grasz dalej? (t/n) ", ("t", "n"))
    return answer != "n"


def player_turn(talia, gracz):
    if gracz.tally() >= 21 or not hit_wanted():
        return
    drawn = talia.draw()
    print("Dobierasz", drawn.cardInfo())
    gracz.add(drawn)
    gracz.showHand()
    player_turn(talia, gracz)


def dealer_turn(talia, gracz, krupier):
    if gracz.tally() <= 21:
        while krupier.tally() < 17:
            krupier.add(talia.draw())


def outcome(gracz, krupier):
    dealer_blackjack = krupier.tally() == 21 and len(krupier.cards) == 2
    if gracz.tally() > 21:
        result = LOSS
    elif gracz.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif krupier.tally() > 21 or gracz.tally() > krupier.tally():
        result = WIN
    elif gracz.tally() < krupier.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def finish_round(gracz, krupier):
    krupier.showHand()
    result = outcome(gracz, krupier)
    print(MESSAGES[result])
    return result


def play_round(talia):
    gracz, krupier = dealCards(talia)
    show_start(gracz, krupier)
    player_turn(talia, gracz)
    dealer_turn(talia, gracz, krupier)
    return finish_round(gracz, krupier)


def main():
    rundy = wygrane = remisy = 0
    while rundy == 0 or go_on():
        wynik = play_round(new_pack())
        rundy += 1
        if wynik == WIN:
            wygrane += 1
        if wynik == DRAW:
            remisy += 1
        print("Wygrane: {} Przegrane: {} Remisy: {}".format(wygrane, rundy - wygrane, remisy))


main()
