import random

values = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9,
          "10": 10, "J": 10, "Q": 10, "K": 10}

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return str(self.rank) + " of " + str(self.suit)

class deck:
    def __init__(self):
        self.cards = []
        for r in values:
            for s in ["Hearts", "Spades", "Clubs", "Diamonds"]:
                self.cards.append(card(s, r))
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        top = self.cards[0]
        del self.cards[0]
        return top

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []
    def add(self, card):
        self.cards.append(card)
    def showFirst(self):
        print(self.cards[0].cardInfo())
    def cardList(self):
        for c in self.cards:
            print(c.cardInfo())
    def showHand(self):
        print("--", self.owner, "--")
        self.cardList()
        print("Total:", self.tally())
    def tally(self):
        t = 0
        for c in self.cards:
            t = t + values[c.rank]
        for c in self.cards:
            if c.rank == "A" and t > 21:
                t = t - 10
        return t

wins = 0
losses = 0
draws = 0

# set up the first round
d = deck()
d.shuffle()
p = hand()
dl = hand("Dealer")
p.add(d.draw())
dl.add(d.draw())
p.add(d.draw())
dl.add(d.draw())
new = True

# every time round this loop is one move
while True:
    if new:
        print("The dealer is showing:")
        dl.showFirst()
        p.showHand()
        new = False

    over = False
    if p.tally() >= 21 or dl.tally() == 21:
        over = True
    else:
        a = input("hit or stand: ").lower()
        if a == "hit" or a == "h":
            p.add(d.draw())
            p.showHand()
        elif a == "stand" or a == "s":
            while dl.tally() < 17:
                dl.add(d.draw())
            over = True
        else:
            print("what?")

    if over:
        dl.showHand()
        if p.tally() > 21:
            print("You busted, you lose")
            losses += 1
        elif dl.tally() > 21 or p.tally() > dl.tally():
            print("You win")
            wins += 1
        elif p.tally() == dl.tally():
            print("Tie")
            draws += 1
        else:
            print("You lose")
            losses += 1

        # reset everything so its ready for next time
        d = deck()
        d.shuffle()
        p = hand()
        dl = hand("Dealer")
        p.add(d.draw())
        dl.add(d.draw())
        p.add(d.draw())
        dl.add(d.draw())
        new = True

        print("wins:", wins, "losses:", losses, "draws:", draws)
        a = input("The next cards are face down on the table. Keep playing? yes/no: ").lower()
        if a == "no" or a == "n":
            break
