# Blackjack
import random

SUITS = ["Hati", "Wajik", "Keriting", "Sekop"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Jack", "Ratu", "Raja"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Kamu menang!", "Kamu kalah.", "Seri."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " " + self.suit

    def value(self):
        if self.rank == "As":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    def __init__(self):
        self.pile = [card(suit, rank) for suit in SUITS for rank in RANKS]
        self.buangan = []

    def shuffle(self):
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        if len(self.pile) > 0:
            return self.pile.pop()
        # kartu habis: pakai lagi kartu buangan
        self.pile, self.buangan = self.buangan, []
        self.shuffle()
        self.draw()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.pile = []

    def add(self, card):
        self.pile.append(card)

    def showFirst(self):
        first = self.pile[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        for item in self.pile:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print("--", self.owner, "--")
        self.cardList()
        print("Jumlah:" + " " + str(self.tally()))

    def tally(self):
        values = [item.value() for item in self.pile]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def fresh_deck():
    tumpukan = deck()
    tumpukan.shuffle()
    return tumpukan


def deal(tumpukan):
    bandar = hand("Bandar")
    bandar.add(tumpukan.draw())
    bandar.add(tumpukan.draw())
    pemain = hand()
    pemain.add(tumpukan.draw())
    pemain.add(tumpukan.draw())
    return pemain, bandar


def opening(pemain, bandar):
    print("Ronde baru")
    bandar.showFirst()
    pemain.showHand()


def ask_key(question, allowed):
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Pilihan salah.")
        return ask_key(question, allowed)
    return answer


def askHit():
    return ask_key("(a)mbil atau (c)ukup? ", ["a", "c"]) == "a"


def again():
    return ask_key("Main lagi? (y/t) ", ["y", "t"]) == "y"


def hit_or_stand(tumpukan, pemain):
    while pemain.tally() < 21 and askHit():
        pemain.add(tumpukan.draw())
        pemain.showHand()


def play_dealer(tumpukan, pemain, bandar):
    while pemain.tally() < 22 and bandar.tally() <= 16:
        print("Bandar mengambil kartu.")
        bandar.add(tumpukan.draw())


def findWinner(pemain, bandar):
    mine, theirs = pemain.tally(), bandar.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        return DRAW if theirs == 21 and len(bandar.pile) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def settle(pemain, bandar):
    bandar.showHand()
    result = findWinner(pemain, bandar)
    print(MESSAGES[result])
    return result


def print_score(skor):
    print("Menang: {} Kalah: {} Seri: {}".format(skor[WIN], skor[LOSS], skor[DRAW]))


def main():
    tumpukan = fresh_deck()
    skor = [0, 0, 0]
    while sum(skor) == 0 or again():
        pemain, bandar = deal(tumpukan)
        opening(pemain, bandar)
        hit_or_stand(tumpukan, pemain)
        play_dealer(tumpukan, pemain, bandar)
        skor[settle(pemain, bandar)] += 1
        print_score(skor)
        tumpukan.buangan += pemain.pile + bandar.pile


if __name__ == "__main__":
    main()
