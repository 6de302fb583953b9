import random
# colors
R = "\033[91m"
G = "\033[92m"
END = "\033[0m"

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        if self.suit == "♥" or self.suit == "♦":
            return R + str(self.rank) + self.suit + END
        return str(self.rank) + self.suit

class deck:
    def __init__(self):
        self.d = []
        for s in ["♥","♦","♣","♠"]:
            for r in [1,2,3,4,5,6,7,8,9,10,"J","Q","K","A"]:
                self.d.append(card(s,r))
    def shuffle(self):
        random.shuffle(self.d)
    def draw(self):
        return self.d.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.h = []
    def add(self, card):
        self.h.append(card)
    def showFirst(self):
        print("dealer 👉", self.h[0].cardInfo(), "🂠")
    def cardList(self):
        for c in self.h: print(c.cardInfo(), end=" ")
    def showHand(self):
        print(self.owner, "👉", end=" ")
        self.cardList()
        print("|", self.tally())
    def tally(self):
        pts = 0
        aces = 0
        for c in self.h:
            if c.rank == "A":
                pts += 11
                aces += 1
            elif c.rank in ["J","Q","K"]: pts += 10
            else: pts += c.rank
        while pts >= 21 and aces > 0:
            pts -= 10
            aces -= 1
        return pts

W = 0
L = 0
D = 0
while True:
    print("\n======= BLACKJACK =======")
    cards = deck()
    cards.shuffle()
    me = hand("you")
    bot = hand("dealer")
    me.add(cards.draw())
    me.add(cards.draw())
    bot.add(cards.draw())
    bot.add(cards.draw())
    bot.showFirst()
    me.showHand()
    while me.tally() < 22:
        q = input("hit (h) or stay (s)?? ").lower()
        if q == "h":
            me.add(cards.draw())
            me.showHand()
        if q == "s":
            break
    while bot.tally() < 17:
        bot.add(cards.draw())
    bot.showHand()
    if me.tally() > 21:
        print(R + "BUSTED you lose" + END)
        L += 1
    if bot.tally() > 21:
        print(G + "dealer busted YOU WIN" + END)
        W += 1
    if me.tally() > bot.tally():
        print(G + "YOU WIN" + END)
        W += 1
    if me.tally() < bot.tally():
        print(R + "you lose :(" + END)
        L += 1
    if me.tally() == bot.tally():
        print("tie lol")
        D += 1
    print("wins:", W, " losses:", L, " ties:", D)
    if input("run it back? (y/n) ").lower() == "n":
        quit()
