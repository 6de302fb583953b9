import random

class card():
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        info = self.rank + " of " + self.suit
        return info

class deck():
    def __init__(self):
        ranks = ["2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"]
        self.list = [card("Hearts", r) for r in ranks] + [card("Spades", r) for r in ranks]
        self.list += [card("Clubs", r) for r in ranks] + [card("Diamonds", r) for r in ranks]
    def shuffle(self):
        random.shuffle(self.list)
    def draw(self):
        top = self.list[0]
        self.list = self.list[1:]
        return top

class hand():
    def __init__(self, owner="Player"):
        self.owner = owner
        self.list = []
    def add(self, card):
        self.list.append(card)
    def showFirst(self):
        print("The", self.owner, "has the", self.list[0].cardInfo())
    def cardList(self):
        for i in range(len(self.list)):
            print(self.list[i].cardInfo())
    def showHand(self):
        print(self.owner, "cards:")
        self.cardList()
        print(self.owner, "total:", self.tally())
    def tally(self):
        num = 0
        aces = 0
        for i in self.list:
            if len(i.rank) <= 2:
                num += int(i.rank)
            elif i.rank == "Ace":
                aces += 1
            else:
                num += 10
        if aces > 0 and num + aces + 10 <= 21:
            num += 10
        return num + aces

# first question is different because you havent hit yet
def myTurn(me, cards):
    if me.tally() == 21:
        return
    ans = input("Would you like to hit or stand? (h/s) ").lower()
    while ans != "h" and ans != "s":
        ans = input("Please type h to hit or s to stand ").lower()
    while ans == "h":
        new = cards.draw()
        me.add(new)
        print("You drew the", new.cardInfo())
        print("Now you have", me.tally())
        if me.tally() >= 21:
            return
        ans = input("Hit again, or stand this time? (h/s) ").lower()
        while ans != "h" and ans != "s":
            ans = input("That wasnt h or s. Hit again or stand? ").lower()

def main():
    wins = 0
    losses = 0
    draws = 0
    go = "yes"
    while go not in ["no", "n"]:
        cards = deck()
        cards.shuffle()
        me = hand()
        comp = hand("Dealer")
        comp.add(cards.draw())
        comp.add(cards.draw())
        me.add(cards.draw())
        me.add(cards.draw())
        comp.showFirst()
        me.showHand()
        myTurn(me, cards)
        # dealer doesnt need to go if i bust or got 21
        while me.tally() < 21 and comp.tally() < 17:
            comp.add(cards.draw())
        comp.showHand()
        if me.tally() < 22 and me.tally() == comp.tally():
            draws += 1
            print("You tied")
        elif me.tally() < 22 and (comp.tally() > 21 or comp.tally() < me.tally()):
            wins += 1
            print("You win")
        else:
            losses += 1
            print("You lose")
        print("Wins =", wins, "Losses =", losses, "Draws =", draws)
        go = input("Would you like to play again? (yes/no) ").lower()
main()
