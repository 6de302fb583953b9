import random

class card:
    def __init__(self,suit,rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        self.stuff = [card(s,r) for s in ["hearts","spades","clubs","diamonds"] for r in ["ace","2","3","4","5","6","7","8","9","10","jack","queen","king"]]
    def shuffle(self):
        random.shuffle(self.stuff)
    def draw(self):
        return self.stuff.pop()

class hand:
    def __init__(self,owner="Player"):
        self.owner = owner
        self.stuff = []
    def add(self,card):
        self.stuff.append(card)
    def showFirst(self):
        print(f"{self.owner} got {self.stuff[0].cardInfo()} n smth else idk")
    def cardList(self):
        print(" n ".join(x.cardInfo() for x in self.stuff))
    def showHand(self):
        print(self.owner,"got",end=" ")
        self.cardList()
        print(f"so like {self.tally()}")
    def tally(self):
        num = 0
        ace = 0
        for x in self.stuff:
            if x.rank == "ace":
                ace = 1
                num += 1
            elif x.rank in ["jack","queen","king"]:
                num += 10
            else:
                num += int(x.rank)
        if ace and num < 12:
            num += 10
        return num

def main():
    dubs = ls = mids = 0
    while 1:
        d = deck()
        d.shuffle()
        u = hand("u")
        bro = hand("dealer bro")
        u.add(d.draw()); u.add(d.draw())
        bro.add(d.draw()); bro.add(d.draw())
        bro.showFirst()
        u.showHand()
        while u.tally() < 21:
            a = input("u want another?? ya/nah ").lower()
            if a in ["ya","y","yes","yea"]:
                u.add(d.draw())
                u.showHand()
            elif a in ["nah","n","no"]:
                # bros turn
                while bro.tally() < 17:
                    bro.add(d.draw())
                break
            else:
                print("wdym")
        bro.showHand()
        if u.tally() > 21:
            print("ur cooked lol. thats an L")
            ls += 1
        elif bro.tally() > 21:
            print("dealer bro is cooked, free W for u")
            dubs += 1
        elif u.tally() > bro.tally():
            print("sheeeesh u got the W")
            dubs += 1
        elif u.tally() < bro.tally():
            print("u took the L. skill issue")
            ls += 1
        else:
            print("twinsies. nobody gets the W")
            mids += 1
        print(f"ur at {dubs} dubs {ls} Ls {mids} twinsies rn")
        if input("run it back?? ya/nah ").lower() in ["nah","n","no"]:
            print("aight gg")
            break

main()
