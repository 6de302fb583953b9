from random import shuffle as mix

class card:
    def __init__(self, suit, rank):
        self.data = [rank, suit]

    def cardInfo(self):
        print(self.data[0], "of", self.data[1])

class deck:
    def __init__(self):
        self.c = []
        for i in ["spades", "clubs", "hearts", "diamonds"]:
            for j in ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"]:
                self.c.append(card(i, j))

    def shuffle(self):
        mix(self.c)

    def draw(self):
        return self.c.pop(0)

class hand:
    def __init__(self, owner="Player"):
        self.o = owner
        self.c = []

    def add(self, card):
        self.c.append(card)

    def showFirst(self):
        # took the print off this because it kept saying None
        self.c[0].cardInfo()

    def cardList(self):
        for i in self.c:
            i.cardInfo()

    def showHand(self):
        print(self.o + "s cards are")
        self.cardList()
        print("total is", self.tally())

    def tally(self):
        n = 0
        n2 = 0
        for i in self.c:
            if i.data[0] == "ace":
                n2 = n2 + 1
                n = n + 1
            elif len(i.data[0]) > 2: # jack queen king are the long ones
                n = n + 10
            else:
                n = n + int(i.data[0])
        if n2 > 0:
            if n + 10 <= 21:
                n = n + 10
        return n

def main():
    W = 0
    L = 0
    D = 0
    run = True
    while run:
        x = deck()
        x.shuffle()
        comp = hand("Dealer")
        user = hand("Player")
        comp.add(x.draw())
        user.add(x.draw())
        comp.add(x.draw())
        user.add(x.draw())
        print("\nthe dealer is showing")
        comp.showFirst()
        user.showHand()
        if user.tally() == 21:
            print("blackjack you win!!")
            W = W + 1
        else:
            run2 = True
            while run2:
                q = input("hit or stand ")
                if q == "hit" or q == "Hit" or q == "h" or q == "H":
                    user.add(x.draw())
                    user.showHand()
                    if user.tally() > 21:
                        print("you busted so you lose")
                        L = L + 1
                        run2 = False
                else:
                    while comp.tally() < 17:
                        comp.add(x.draw())
                    comp.showHand()
                    if comp.tally() > 21:
                        print("dealer busted so you win")
                        W = W + 1
                    elif comp.tally() < user.tally():
                        print("you win")
                        W = W + 1
                    elif comp.tally() > user.tally():
                        print("you lose")
                        L = L + 1
                    else:
                        print("its a tie")
                        D = D + 1
                    run2 = False
        print("wins", W, "losses", L, "draws", D)
        q = input("play again? yes or no ")
        if q == "yes" or "y":
            run = True
        else:
            run = False
            print("goodbye")
            # exit()  didnt help, just press the stop button

main()
