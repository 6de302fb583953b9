#multiplayer blackjack, you can also fill seats with computer players
import random

class card:
    def __init__(self,suit,rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return "%s%s" % (self.rank,self.suit)

class deck:
    def __init__(self):
        self.c = [card(s,r) for r in ["A","K","Q","J","10","9","8","7","6","5","4","3","2"] for s in ["♠","♣","♥","♦"]]
    def shuffle(self):
        random.shuffle(self.c)
    def draw(self):
        return self.c.pop()

class hand:
    def __init__(self,owner="Player"):
        self.owner = owner
        self.c = []
    def add(self,card):
        self.c.append(card)
    def showFirst(self):
        print(self.owner,"->",self.c[0].cardInfo(),"XX")
    def cardList(self):
        s = ""
        for x in self.c:
            s += x.cardInfo()+" "
        return s
    def showHand(self):
        print(self.owner,"->",self.cardList()+"=",self.tally())
    def tally(self):
        v = []
        for x in self.c:
            if x.rank == "A": v.append(1)
            elif x.rank in "KQJ": v.append(10)
            else: v.append(int(x.rank))
        if v.count(1) > 0 and sum(v)+10 < 22:
            return sum(v)+10
        return sum(v)

def number(q,lo,hi):
    #anything that isnt in range counts as the lowest
    a = input(q)
    if a.isdecimal() and lo <= int(a) <= hi:
        return int(a)
    print("ok going with",lo)
    return lo

def turn(h,d,bot):
    #bots hit under 16
    h.showHand()
    while h.tally() < 21:
        if bot:
            a = "h" if h.tally() < 16 else "s"
        else:
            a = input(h.owner+" hit or stand? [h/s] ").lower()
        if a == "s":
            break
        if a == "h":
            h.add(d.draw())
            h.showHand()

def dealerTurn(dealer,hands,d):
    #with lots of players the dealer has to play against the best one still in
    alive = [h.tally() for h in hands if h.tally() < 21]
    if len(alive) > 0:
        while dealer.tally() < 17 or dealer.tally() < max(alive):
            dealer.add(d.draw())
    dealer.showHand()

def main():
    humans = number("How many people? (1-4) ",1,4)
    names = []
    for i in range(humans):
        names.append(input("Name of player "+str(i+1)+"? ") or "Player "+str(i+1))
    if humans < 4:
        for i in range(number("How many bots? (0-"+str(4-humans)+") ",0,4-humans)):
            names.append("Bot "+"XYZ"[i])
    W = [0]*len(names)
    L = [0]*len(names)
    D = [0]*len(names)
    while True:
        d = deck()
        d.shuffle()
        hands = [hand(n) for n in names]
        dealer = hand("Dealer")
        for h in (hands+[dealer])*2:
            h.add(d.draw())
        dealer.showFirst()
        for i in range(len(hands)):
            turn(hands[i],d,i >= humans)
        dealerTurn(dealer,hands,d)
        for i in range(len(hands)):
            t = hands[i].tally()
            if t > 21:
                print(names[i],"busts and loses")
                L[i] += 1
            elif t == dealer.tally() and (t < 21 or len(dealer.c) == 2):
                print(names[i],"pushes")
                D[i] += 1
            elif t >= dealer.tally() or dealer.tally() > 21:
                print(names[i],"wins")
                W[i] += 1
            else:
                print(names[i],"loses")
                L[i] += 1
            print("   wins",W[i],"losses",L[i],"draws",D[i])
        if input("New round? [y/n] ").lower() == "n":
            break

if __name__ == "__main__":
    main()
