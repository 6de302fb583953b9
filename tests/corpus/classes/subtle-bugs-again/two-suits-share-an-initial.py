# Blackjack
import random

SUITS = ["Herz", "Karo", "Kreuz", "Pik"]
RANKS = ["Ass", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Bube", "Dame", "König"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Du gewinnst!", "Du verlierst.", "Unentschieden."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.suit[0] + "-" + self.rank

    def value(self):
        if self.rank == "Ass":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    def __init__(self):
        self.pile = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        for place in range(len(self.pile) - 1, 0, -1):
            other = random.randint(0, place)
            self.pile[place], self.pile[other] = self.pile[other], self.pile[place]

    def draw(self):
        return self.pile.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.pile = []

    def add(self, card):
        self.pile = self.pile + [card]

    def showFirst(self):
        first = self.pile[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        print(", ".join(item.cardInfo() for item in self.pile))

    def showHand(self):
        print("--", self.owner, "--")
        self.cardList()
        print("Summe:" + " " + str(self.tally()))

    def tally(self):
        values = [item.value() for item in self.pile]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def shuffled_deck():
    stapel = deck()
    stapel.shuffle()
    return stapel


def deal(stapel):
    spieler, bank = hand(), hand("Bank")
    for seat in (bank, spieler, bank, spieler):
        seat.add(stapel.draw())
    return spieler, bank


def show_table(spieler, bank):
    print("Neue Runde")
    bank.showFirst()
    spieler.showHand()


def ask_key(question, allowed):
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Wie bitte?")
        return ask_key(question, allowed)
    return answer


def askHit():
    return ask_key("(z)iehen oder (h)alten? ", ["z", "h"]) == "z"


def keep_playing():
    return ask_key("Noch einmal? (j/n) ", ["j", "n"]) == "j"


def hit_or_stand(stapel, spieler):
    if spieler.tally() >= 21 or not askHit():
        return
    drawn = stapel.draw()
    print("Du ziehst", drawn.cardInfo())
    spieler.add(drawn)
    spieler.showHand()
    hit_or_stand(stapel, spieler)


def play_dealer(stapel, spieler, bank):
    if spieler.tally() <= 21:
        while bank.tally() < 17:
            bank.add(stapel.draw())


def who_won(spieler, bank):
    mine, theirs = spieler.tally(), bank.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        return DRAW if theirs == 21 and len(bank.pile) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def settle(spieler, bank):
    bank.showHand()
    result = who_won(spieler, bank)
    print(MESSAGES[result])
    return result


def one_round(stapel):
    spieler, bank = deal(stapel)
    show_table(spieler, bank)
    hit_or_stand(stapel, spieler)
    play_dealer(stapel, spieler, bank)
    return settle(spieler, bank)


def main():
    results = []
    while not results or keep_playing():
        results.append(one_round(shuffled_deck()))
        print("Siege: {} Niederlagen: {} Unentschieden: {}".format(
            results.count(WIN), results.count(LOSS), results.count(DRAW)))


if __name__ == "__main__":
    main()
