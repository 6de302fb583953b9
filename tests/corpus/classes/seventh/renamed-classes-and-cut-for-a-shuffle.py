import random
import sys

w = 0
l = 0
t = 0


class PlayingCard:
    def __init__(self, suit, rank):
        self.s = suit
        self.r = rank
        self.worth = 10
        if rank == "Ace":
            self.worth = 11
        if rank in ["2", "3", "4", "5", "6", "7", "8", "9"]:
            self.worth = int(rank)

    def cardInfo(self):
        return self.r + " of " + self.s


class DeckOfCards:
    def __init__(self):
        self.lst = []
        for s in "Hearts", "Spades", "Diamonds", "Clubs":
            for r in "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King":
                self.lst.append(PlayingCard(s, r))

    def shuffle(self):
        # split it and swap the halves, lots of times
        for i in range(100):
            spot = random.randint(1, 51)
            self.lst = self.lst[spot:] + self.lst[:spot]

    def draw(self):
        return self.lst.pop(0)


class PlayerHand:
    def __init__(self, owner="Player"):
        self.who = owner
        self.lst = []
        self.count = 0

    def add(self, card):
        # keep the count up to date as we go
        self.lst.append(card)
        if card.r == "Ace" and self.count + 11 > 21:
            self.count = self.count + 1
        else:
            self.count = self.count + card.worth

    def showFirst(self):
        print(self.who, "first card is", self.lst[0].cardInfo())

    def cardList(self):
        for i in range(len(self.lst)):
            print("  " + self.lst[i].cardInfo())

    def showHand(self):
        print(self.who, "cards are")
        self.cardList()
        print("count is", self.tally())

    def tally(self):
        return self.count


def game():
    global w, l, t
    D = DeckOfCards()
    D.shuffle()
    P = PlayerHand()
    H = PlayerHand("Dealer")
    H.add(D.draw())
    P.add(D.draw())
    H.add(D.draw())
    P.add(D.draw())
    H.showFirst()
    P.showHand()
    while P.tally() < 21:
        a = input("press d to draw a card or k to keep your hand ")
        if a == "d":
            P.add(D.draw())
            P.showHand()
        elif a == "k":
            break
        else:
            print("thats not d or k")
    if P.tally() < 21:
        while H.tally() < 17:
            H.add(D.draw())
    H.showHand()
    if P.tally() > 21:
        print("you went over so you lost")
        l = l + 1
    elif H.tally() > 21 or P.tally() > H.tally():
        print("you won")
        w = w + 1
    elif P.tally() < H.tally():
        print("you lost")
        l = l + 1
    else:
        print("you tied")
        t = t + 1


while True:
    game()
    print("wins", w, "losses", l, "ties", t)
    if input("do you want to stop? y/n ") == "y":
        sys.exit()
