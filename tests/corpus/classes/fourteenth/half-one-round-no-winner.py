import random

values = {"A":11, "2":2, "3":3, "4":4, "5":5, "6":6, "7":7, "8":8, "9":9, "10":10, "J":10, "Q":10, "K":10}

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return(self.rank + " " + self.suit)

class deck:
    def __init__(self):
        self.allcards = []
        for v in values.keys():
            for s in ["Spades", "Clubs", "Hearts", "Diamonds"]:
                newcard = card(s, v)
                self.allcards.append(newcard)
    def shuffle(self):
        for times in range(3):
            random.shuffle(self.allcards)
    def draw(self):
        return(self.allcards.pop(0))

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.mycards = []
    def add(self, card):
        self.mycards.append(card)
    def showFirst(self):
        print(self.owner, "has", self.mycards[0].cardInfo(), "and a mystery card")
    def cardList(self):
        for c in self.mycards:
            print(c.cardInfo(), end=" / ")
        print()
    def showHand(self):
        print(self.owner, "has:")
        self.cardList()
        print("adds up to", self.tally())
    def tally(self):
        sum = 0
        for c in self.mycards:
            sum += values[c.rank]
        return(sum)

def main():
    # milestone 4
    thedeck = deck()
    thedeck.shuffle()
    you = hand()
    cpu = hand("Dealer")
    you.add(thedeck.draw())
    cpu.add(thedeck.draw())
    you.add(thedeck.draw())
    cpu.add(thedeck.draw())
    cpu.showFirst()
    you.showHand()

    while you.tally() <= 21:
        move = input("Type h to hit or s to stand: ")
        if move.lower() == "h":
            you.add(thedeck.draw())
            you.showHand()
        elif move.lower() == "s":
            break

    while cpu.tally() < 17:
        cpu.add(thedeck.draw())
    cpu.showHand()

    # milestone 5
    #if you.tally() > cpu.tally()
    #    print(

main()
