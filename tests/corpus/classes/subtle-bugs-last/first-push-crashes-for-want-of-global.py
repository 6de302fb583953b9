# Blackjack (21)
import random

SUITS = ["Pică", "Cupă", "Caro", "Treflă"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]
wins = 0
losses = 0
draws = 0


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} de {self.suit}"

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
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        top = self.cards[0]
        self.cards = self.cards[1:]
        return top


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Total:" + " " + str(self.tally()))

    def tally(self):
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def deal(pachet):
    crupier = hand("Dealer")
    jucator = hand("Jucător")
    jucator.add(pachet.draw())
    jucator.add(pachet.draw())
    crupier.add(pachet.draw())
    crupier.add(pachet.draw())
    return jucator, crupier


def show_table(jucator, crupier):
    jucator.showHand()
    print()
    crupier.showFirst()


def wants_card():
    raspuns = input("[T]ragi sau [S]tai? ").lower()
    while raspuns != "t" and raspuns != "s":
        print("Nu înțeleg.")
        raspuns = input("[T]ragi sau [S]tai? ").lower()
    return raspuns == "t"


def player_turn(pachet, jucator, crupier):
    playing = jucator.tally() < 21
    while playing:
        if wants_card():
            jucator.add(pachet.draw())
            jucator.showHand()
            playing = jucator.tally() < 21
        else:
            playing = False


def dealer_turn(pachet, crupier):
    while crupier.tally() < 17:
        print("Dealerul trage.")
        crupier.add(pachet.draw())


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def decide(jucator, crupier):
    if jucator.tally() > 21:
        rezultat, text = "loss", "Ai depășit 21, ai pierdut."
    elif crupier.tally() > 21:
        rezultat, text = "win", "Dealerul a depășit 21, ai câștigat!"
    elif jucator.tally() == crupier.tally():
        rezultat, text = "draw", "Egalitate."
    elif jucator.tally() > crupier.tally():
        rezultat, text = "win", "Ai câștigat!"
    else:
        rezultat, text = "loss", "Ai pierdut."
    print(text)
    return rezultat


def show_score():
    print(f"Victorii: {wins} Înfrângeri: {losses} Egaluri: {draws}")


def record(rezultat):
    global wins, losses
    if rezultat == "win":
        wins += 1
    elif rezultat == "loss":
        losses += 1
    else:
        draws += 1


def go_on():
    raspuns = ""
    while raspuns not in ["d", "n"]:
        raspuns = input("Mai joci? (d/n) ").lower()
    return raspuns == "d"


def play_round(pachet):
    print("Rundă nouă")
    jucator, crupier = deal(pachet)
    show_table(jucator, crupier)
    player_turn(pachet, jucator, crupier)
    if jucator.tally() <= 21 and not natural(jucator):
        dealer_turn(pachet, crupier)
    crupier.showHand()
    rezultat = decide(jucator, crupier)
    record(rezultat)
    show_score()


def main():
    while True:
        pachet = deck()
        pachet.shuffle()
        play_round(pachet)
        if not go_on():
            break


if __name__ == "__main__":
    main()
