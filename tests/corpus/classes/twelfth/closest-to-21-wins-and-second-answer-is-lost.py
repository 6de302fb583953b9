# Blackjack simulation
# winner = smallest deviation from 21
import random

rank_names = [None, None, "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]

class card:
    def __init__(self, suit, rank):
        # rank is an index from 2 to 14
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # look up the name
        return rank_names[self.rank] + " of " + self.suit

class deck:
    def __init__(self):
        # fill the array
        self.array = []
        for suit in ["Spades", "Hearts", "Clubs", "Diamonds"]:
            k = 2
            while k <= 14:
                self.array.append(card(suit, k))
                k = k + 1

    def shuffle(self):
        # 1000 random swaps
        for step in range(1000):
            i = random.randint(0, len(self.array)-1)
            j = random.randint(0, len(self.array)-1)
            self.array[i], self.array[j] = self.array[j], self.array[i]

    def draw(self):
        # slice off element 0
        first = self.array[0]
        self.array = self.array[1:]
        return first

class hand:
    def __init__(self, owner="Player"):
        # t = 0
        self.owner = owner
        self.array = []

    def add(self, card):
        # append to array
        self.array.append(card)

    def showFirst(self):
        # element 0 only
        print(self.owner, "->", self.array[0].cardInfo())

    def cardList(self):
        # all elements
        for c in self.array:
            print("\t" + c.cardInfo())

    def showHand(self):
        # full output
        print(self.owner, "->")
        self.cardList()
        print("\tvalue =", self.tally())

    def tally(self):
        # sum over cards plus a correction term for aces
        S = 0
        N = 0
        for c in self.array:
            if c.rank == 14:
                N = N + 1
            else:
                S = S + min(c.rank, 10)
        if N >= 1 and S + N + 10 <= 21:
            return S + N + 10
        return S + N

def get_move():
    # ask the user and check it is valid
    move = input("Enter H (hit) or S (stand): ").upper()
    if move == "H" or move == "S":
        return move
    else:
        print("Error: invalid input")
        get_move()

def simulate():
    # one round, returns +1, -1 or 0
    d = deck()
    d.shuffle()
    P = hand("Player")
    Q = hand("Dealer")
    P.add(d.draw()); Q.add(d.draw())
    P.add(d.draw()); Q.add(d.draw())
    Q.showFirst()
    P.showHand()
    while P.tally() < 21 and get_move() == "H":
        P.add(d.draw())
        P.showHand()
    if P.tally() > 21:
        return -1
    while Q.tally() < 17:
        Q.add(d.draw())
    Q.showHand()
    if Q.tally() == P.tally():
        return 0
    if abs(21 - P.tally()) < abs(21 - Q.tally()):
        return 1
    return -1

def main():
    # collect the data
    data = []
    stop = False
    while not stop:
        x = simulate()
        data.append(x)
        if x == 1: print("Result: you win")
        if x == -1: print("Result: you lose")
        if x == 0: print("Result: draw")
        print("wins:", data.count(1), "losses:", data.count(-1), "draws:", data.count(0))
        stop = input("Run again? (Y/N): ").upper() == "N"

if __name__ == "__main__":
    main()
