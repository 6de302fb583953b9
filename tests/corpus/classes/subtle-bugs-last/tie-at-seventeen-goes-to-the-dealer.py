# Blackjack (21)
import random

SUITS = ["Sekop", "Hati", "Wajik", "Keriting"]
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
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Jumlah:" + " " + str(self.tally()))

    def tally(self):
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def deal(tumpukan):
    bandar = hand("Bandar")
    pemain = hand("Pemain")
    pemain.add(tumpukan.draw())
    pemain.add(tumpukan.draw())
    bandar.add(tumpukan.draw())
    bandar.add(tumpukan.draw())
    return pemain, bandar


def wants_card():
    jawaban = input("[A]mbil atau [B]erhenti? ").lower()
    while jawaban != "a" and jawaban != "b":
        print("Pilihan salah.")
        jawaban = input("[A]mbil atau [B]erhenti? ").lower()
    return jawaban == "a"


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def decide(pemain, bandar):
    mine, theirs = pemain.tally(), bandar.tally()
    if mine > 21:
        print("Lebih dari 21, kamu kalah.")
        return "loss"
    if natural(pemain) and not natural(bandar):
        print("Blackjack! Kamu menang.")
        return "win"
    if theirs > 21:
        print("Bandar lewat 21, kamu menang!")
        return "win"
    if mine > theirs:
        print("Kamu menang!")
        return "win"
    if mine < theirs or mine <= 17:
        print("Kamu kalah.")
        return "loss"
    print("Seri.")
    return "draw"


def go_on():
    while True:
        jawaban = input("Main lagi? (y/t) ").strip().lower()
        if jawaban == "y":
            return True
        if jawaban == "t":
            return False
        print("Pilihan salah.")


def main():
    print("BLACKJACK")
    skor = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        tumpukan = deck()
        tumpukan.shuffle()
        print("Ronde baru")
        pemain, bandar = deal(tumpukan)
        bandar.showFirst()
        pemain.showHand()
        playing = pemain.tally() < 21
        while playing:
            if wants_card():
                pemain.add(tumpukan.draw())
                pemain.showHand()
                playing = pemain.tally() < 21
            else:
                playing = False
        if pemain.tally() <= 21 and not natural(pemain):
            while bandar.tally() < 17:
                print("Bandar mengambil kartu.")
                bandar.add(tumpukan.draw())
        bandar.showHand()
        hasil = decide(pemain, bandar)
        skor[hasil] += 1
        wins, losses, draws = skor["win"], skor["loss"], skor["draw"]
        print(f"Menang: {wins} Kalah: {losses} Seri: {draws}")
        again = go_on()
        print()


if __name__ == "__main__":
    main()
