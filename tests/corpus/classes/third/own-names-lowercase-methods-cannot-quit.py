import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardinfo(self):
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        self.cards = []
        s = ["spades", "hearts", "clubs", "diamonds"]
        r = ["ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "jack", "queen", "king"]
        for i in s:
            for j in r:
                self.cards.append(card(i, j))
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []
    def add(self, card):
        self.cards.append(card)
    def showfirst(self):
        print("dealers first card:", self.cards[0].cardinfo())
    def cardlist(self):
        print([i.cardinfo() for i in self.cards])
    def showhand(self):
        print(self.owner)
        self.cardlist()
        print("tally:", self.talley())
    def talley(self):
        t = 0
        for i in self.cards:
            if i.rank == "ace":
                t += 11
            elif i.rank in ["jack", "queen", "king"]:
                t += 10
            else:
                t += i.rank
        return t

def main():
    win = 0
    lose = 0
    draw = 0
    playing = True
    while playing:
        d = deck()
        d.shuffle()
        p = hand()
        c = hand("Dealer")
        p.add(d.draw())
        p.add(d.draw())
        c.add(d.draw())
        c.add(d.draw())
        c.showfirst()
        p.showhand()
        while p.talley() < 21:
            x = input("hit or stand (h/s)").lower()
            if x == "h":
                p.add(d.draw())
                p.showhand()
            else:
                break
        while c.talley() < 16:
            c.add(d.draw())
        c.showhand()
        if p.talley() > 21:
            print("you busted lol")
            lose += 1
        elif c.talley() > 21:
            print("dealer busted, you win")
            win += 1
        elif p.talley() > c.talley():
            print("you win")
            win += 1
        elif p.talley() == c.talley():
            print("draw")
            draw += 1
        else:
            print("dealer wins")
            lose += 1
        print("wins", win, "losses", lose, "draws", draw)
        x = input("keep playing (y/n)")
        if x == "n":
            playing == False

if __name__ == "__main__":
    main()
