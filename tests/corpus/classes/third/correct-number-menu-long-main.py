# blackjack lab period 4
from random import randint

class card:
    def __init__(self, suit, rank):
        self.s = suit
        self.r = rank
    def cardInfo(self):
        names = {1:"A", 11:"J", 12:"Q", 13:"K"}
        return "[" + names.get(self.r, str(self.r)) + self.s + "]"

class deck:
    def __init__(self):
        self.pile = []
        for s in "♠♥♦♣":
            for r in range(1,14):
                self.pile.append(card(s,r))
    def shuffle(self):
        new = []
        while len(self.pile) > 0:
            new.append(self.pile.pop(randint(0,len(self.pile)-1)))
        self.pile = new
    def draw(self):
        top = self.pile[0]
        del self.pile[0]
        return top

class hand:
    def __init__(self, owner="Player"):
        self.who = owner
        self.held = []
    def add(self, card):
        self.held += [card]
    def showFirst(self):
        print(self.who + ": " + self.held[0].cardInfo() + " [??]")
    def cardList(self):
        for c in self.held:
            print(c.cardInfo(), end=" ")
    def showHand(self):
        print(self.who + ":", end=" ")
        self.cardList()
        print("=", self.tally())
    def tally(self):
        t = 0
        a = 0
        for c in self.held:
            if c.r == 1:
                a += 1
                t += 11
            else:
                t += min(c.r,10)
        while t > 21 and a > 0:
            t -= 10
            a -= 1
        return t

def main():
    w = l = d = 0
    go = "1"
    while go == "1":
        print("~"*30)
        dk = deck()
        dk.shuffle()
        house = hand("Dealer")
        me = hand()
        house.add(dk.draw())
        house.add(dk.draw())
        me.add(dk.draw())
        me.add(dk.draw())
        house.showFirst()
        me.showHand()
        if me.tally() == 21 or house.tally() == 21:
            house.showHand()
            if me.tally() == house.tally():
                print("two blackjacks, tie")
                d += 1
            elif me.tally() == 21:
                print("BLACKJACK you win")
                w += 1
            else:
                print("dealer got blackjack, you lose")
                l += 1
        else:
            pick = ""
            while pick != "2" and me.tally() < 21:
                print("1) hit")
                print("2) stand")
                pick = input("> ").strip()
                if pick == "1":
                    me.add(dk.draw())
                    me.showHand()
                elif pick != "2":
                    print("thats not on the menu")
            if me.tally() > 21:
                print("busted, you lose")
                l += 1
            elif me.tally() == 21:
                print("21 exactly, you win")
                w += 1
            else:
                while house.tally() <= 16:
                    house.add(dk.draw())
                house.showHand()
                if house.tally() > 21 or house.tally() < me.tally():
                    print("you win")
                    w += 1
                elif house.tally() > me.tally():
                    print("you lose")
                    l += 1
                else:
                    print("tie")
                    d += 1
        print("won", w, "lost", l, "tied", d)
        go = ""
        while go != "1" and go != "2":
            print("1) play again")
            print("2) quit")
            go = input("> ").strip()

main()
