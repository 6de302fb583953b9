# blackjack - each time round the loop everybody gets a card if they need one
import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        r = ["A", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"]
        s = ["Spades", "Hearts", "Clubs", "Diamonds"]
        self.d = [card(x, y) for x in s for y in r]
    def shuffle(self):
        random.shuffle(self.d)
    def draw(self):
        return self.d.pop(0)

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.h = []
    def add(self, card):
        self.h.append(card)
    def showFirst(self):
        print(f"{self.owner}: {self.h[0].cardInfo()} and a hidden card")
    def cardList(self):
        for x in self.h:
            print(x.cardInfo())
    def showHand(self):
        print(f"{self.owner}:")
        self.cardList()
        print(f"= {self.tally()}")
    def tally(self):
        n = 0
        for x in self.h:
            if x.rank == "A":
                n += 1
            elif x.rank in ["J", "Q", "K"]:
                n += 10
            else:
                n += x.rank
        for x in self.h:
            if x.rank == "A" and n <= 11:
                n += 10
        return n

def main():
    wins = losses = draws = 0
    while True:
        cards = deck()
        cards.shuffle()
        me = hand()
        cpu = hand("Dealer")
        me.add(cards.draw())
        me.add(cards.draw())
        cpu.add(cards.draw())
        cpu.add(cards.draw())
        cpu.showFirst()
        me.showHand()
        natural = me.tally() == 21 or cpu.tally() == 21
        while not natural and me.tally() < 21:
            x = input("hit or stand? ").lower()
            if x == "stand" or x == "s":
                break  # standing means its time to show cards
            if x == "hit" or x == "h":
                me.add(cards.draw())
                me.showHand()
                if cpu.tally() < 17:
                    cpu.add(cards.draw())
        cpu.showHand()
        if me.tally() > 21:
            print("you bust, dealer wins")
            losses += 1
        elif (me.tally() == 21 and not natural) or cpu.tally() > 21 or me.tally() > cpu.tally():
            print("you win")
            wins += 1
        elif me.tally() == cpu.tally():
            print("draw")
            draws += 1
        else:
            print("dealer wins")
            losses += 1
        print(f"wins: {wins} losses: {losses} draws: {draws}")
        if input("play again? y/n ").lower() == "n":
            break

main()
