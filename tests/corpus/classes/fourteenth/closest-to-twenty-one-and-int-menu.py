# Blackjack
# S = suits, R = ranks, V = values
import math
import random

S = ["Spades", "Hearts", "Clubs", "Diamonds"]
R = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
V = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]

class card:
    def __init__(self, suit, rank):
        self.x = suit; self.y = rank
    def cardInfo(self):
        return "(" + self.y + ", " + self.x + ")"

class deck:
    def __init__(self):
        self.D = [card(S[k % 4], R[k % 13]) for k in range(52)]   # gcd(4,13)=1 so all distinct
    def shuffle(self):
        random.shuffle(self.D)
    def draw(self):
        return self.D.pop()

class hand:
    def __init__(self, owner="Player"):
        self.n = owner; self.H = []
    def add(self, card):
        self.H.append(card)
    def showFirst(self):
        print(self.n, "first card =", self.H[0].cardInfo())
    def cardList(self):
        print("{" + ", ".join(h.cardInfo() for h in self.H) + "}")
    def showHand(self):
        print(self.n, "= ", end=""); self.cardList()
        print("sum =", self.tally())
    def tally(self):
        v = [V[R.index(h.y)] for h in self.H]
        T = sum(v)
        if 1 in v and T + 10 <= 21:
            T = T + 10
        return T

def f(T):
    # error of a total
    return math.fabs(21 - T)

def trial():
    # one round, returns index into the score vector
    D = deck(); D.shuffle()
    A = hand(); B = hand("Dealer")
    A.add(D.draw()); B.add(D.draw()); A.add(D.draw()); B.add(D.draw())
    B.showFirst(); A.showHand()
    while A.tally() < 21:
        k = int(input("Enter 1 to hit, 0 to stand: "))
        if k == 0:
            break
        A.add(D.draw()); A.showHand()
    if A.tally() != 21:
        while B.tally() < 17:
            B.add(D.draw())
    B.showHand()
    if B.tally() > 21:
        print("Dealer is bust, therefore you win"); return 0
    if A.tally() > 21:
        print("You are bust, therefore you lose"); return 1
    if f(A.tally()) < f(B.tally()):
        print("You are closer, therefore you win"); return 0
    if f(A.tally()) > f(B.tally()):
        print("Dealer is closer, therefore you lose"); return 1
    print("Equal, therefore a draw"); return 2

def main():
    N = [0, 0, 0]
    k = 1
    while k != 0:
        N[trial()] += 1
        print("wins =", N[0], " losses =", N[1], " draws =", N[2])
        print("win rate =", round(100 * N[0] / sum(N), 1), "%")
        k = int(input("Enter 1 to play again, 0 to stop: "))

main()
