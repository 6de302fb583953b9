import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        if rank == "Ace":
            self.value = 11
        elif rank in ["Jack", "Queen", "King"]:
            self.value = 10
        else:
            self.value = int(rank)

    def cardInfo(self):
        return "{} of {}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.cards[0].cardInfo())

    def cardList(self):
        for c in self.cards:
            print("  " + c.cardInfo())

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print(f"Tally: {self.tally()}")

    def tally(self):
        total = 0
        for c in self.cards:
            total += c.value
        for c in self.cards:
            if c.value == 11 and total > 21:
                total -= 10
        return total


w = 0
l = 0
d = 0
gotBlackjack = False

while True:
    pack = deck()
    pack.shuffle()
    you = hand()
    cpu = hand("Dealer")
    for n in range(0, 2):
        you.add(pack.draw())
    for n in range(0, 2):
        cpu.add(pack.draw())
    print("")
    print("Dealers card:")
    cpu.showFirst()
    you.showHand()
    if you.tally() == 21:
        gotBlackjack = True
        cpu.showHand()
        if cpu.tally() == 21:
            result = "draw"
        else:
            result = "win"
    else:
        while you.tally() < 21:
            k = input("hit(h) stand(s) ").lower()
            if k == "h":
                gotBlackjack = False
                you.add(pack.draw())
                you.showHand()
            if k == "s":
                break
        if you.tally() > 21:
            result = "lose"
        elif you.tally() == 21:
            result = "win"
        else:
            while cpu.tally() < 17:
                cpu.add(pack.draw())
            cpu.showHand()
            if gotBlackjack or cpu.tally() > 21 or you.tally() > cpu.tally():
                result = "win"
            elif you.tally() == cpu.tally():
                result = "draw"
            else:
                result = "lose"
            gotBlackjack = False

    if result == "win":
        w += 1
    if result == "lose":
        l += 1
    if result == "draw":
        d += 1
    print("You " + result + "!!")
    print("W/L/D: " + str(w) + "/" + str(l) + "/" + str(d))
    if input("again(y) quit(n) ").lower() == "n":
        break
