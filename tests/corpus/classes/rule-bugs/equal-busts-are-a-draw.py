import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return str(self.rank) + " of " + str(self.suit)


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.name = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        print(self.name + ":")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        total = 0
        aces = 0
        for item in self.cards:
            if item.rank == "A":
                aces += 1
                total += 11
            elif item.rank in ["J", "Q", "K"]:
                total += 10
            else:
                total += int(item.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def game():
    W=0
    L=0
    D=0
    while True:
        theDeck=deck()
        theDeck.shuffle()
        P=hand("Player")
        C=hand("Dealer")
        for i in range(2):
            P.add(theDeck.draw())
            C.add(theDeck.draw())
        print("==========================")
        print("DEALER SHOWS:")
        C.showFirst()
        P.showHand()
        while P.tally()<21:
            ans=input("HIT OR STAND (H/S): ").upper()
            if ans=="H":
                P.add(theDeck.draw())
                P.showHand()
            elif ans=="S":
                break
            else:
                print("INVALID")
        if P.tally()!=21:
            while C.tally()<17:
                C.add(theDeck.draw())
        C.showHand()
        a=P.tally()
        b=C.tally()
        if a==21 and (b!=21 or len(P.cards)>2):
            print("21!!! YOU WIN")
            W=W+1
        elif a==b:
            print("DRAW")
            D=D+1
        elif a>21:
            print("BUST, YOU LOSE")
            L=L+1
        elif b>21 or a>b:
            print("YOU WIN")
            W=W+1
        else:
            print("YOU LOSE")
            L=L+1
        print("WINS="+str(W)+" LOSSES="+str(L)+" DRAWS="+str(D))
        if input("PLAY AGAIN (Y/N): ").upper()=="N":
            break

game()
