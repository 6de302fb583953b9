#blackjack game
import random
class card:
    def __init__(self,suit,rank):
        self.s = suit
        self.r = rank
    def cardInfo(self):
        return self.r+" of "+self.s
class deck:
    def __init__(self):
        self.list1 = []
        for a in ("Hearts","Spades","Clubs","Diamonds"):
            for b in ("Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"):
                self.list1.append(card(a,b))
    def shuffle(self):
        random.shuffle(self.list1)
    def draw(self):
        x = self.list1.pop()
        return x
class hand:
    def __init__(self,owner="Player"):
        self.owner = owner
        self.list2 = []
    def add(self,card):
        self.list2.append(card)
    def showFirst(self):
        print("The",self.owner,"has a",self.list2[0].cardInfo())
    def cardList(self):
        for x in self.list2:
            print(x.cardInfo())
    def showHand(self):
        print("The",self.owner,"has these cards")
        self.cardList()
        print("Score:",self.tally())
    def tally(self):
        n = 0
        a = 0
        for x in self.list2:
            if x.r == "Ace":
                n = n+1
                a = 1
            elif x.r == "Jack" or x.r == "Queen" or x.r == "King":
                n = n+10
            else:
                n = n+int(x.r)
        if a == 1 and n < 12:
            n = n+10
        return n
def get(q,a,b):
    x = input(q).upper()
    while x != a and x != b:
        x = input(q).upper()
    return x
def game():
    d = deck()
    d.shuffle()
    h1 = hand()
    h2 = hand("Dealer")
    h1.add(d.draw())
    h2.add(d.draw())
    h1.add(d.draw())
    h2.add(d.draw())
    h2.showFirst()
    h1.showHand()
    if h1.tally() == 21:
        h2.showHand()
        if h2.tally() == 21:
            return "DRAW"
        return "WIN"
    if get("Hit(H) or Stand(S)?","H","S") == "S":
        while h2.tally() < 17:
            h2.add(d.draw())
        h2.showHand()
        if h2.tally() > 21:
            return "WIN"
        elif h1.tally() > h2.tally():
            return "WIN"
        elif h1.tally() == h2.tally():
            return "DRAW"
        else:
            return "LOSE"
    else:
        while True:
            h1.add(d.draw())
            h1.showHand()
            if h1.tally() > 21:
                return "LOSE"
            if h1.tally() == 21:
                return "WIN"
            if get("Hit(H) or Stand(S)?","H","S") == "S":
                while h2.tally() < 17:
                    h2.add(d.draw())
                h2.showHand()
                if h2.tally() > 21 or h1.tally() > h2.tally():
                    return "WIN"
                else:
                    return "LOSE"
def main():
    all = []
    while True:
        all.append(game())
        print("YOU",all[-1])
        print("Wins-",all.count("WIN"),"Losses-",all.count("LOSE"),"Draws-",all.count("DRAW"))
        if get("Play again? Yes(Y) or No(N)","Y","N") == "N":
            break
if __name__ == "__main__":
    main()
