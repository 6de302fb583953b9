import random

suitnames = ["Hearts", "Diamonds", "Spades", "Clubs"]
ranknames = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
rankpoints = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]

#card class
class card:
    def _init_(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " of " + self.suit

#deck class
class deck:
    def __init__(self):
        self.thecards = []
        for s in suitnames:
            for r in ranknames:
                self.thecards.append(card(s, r))

    def shuffle(self):
        random.shuffle(self.thecards)

    def draw(self):
        return self.thecards.pop()

#hand class
class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.thecards = []

    def add(self, card):
        self.thecards.apend(card)

    def showFirst(self):
        print("Dealer is showing", self.thecards[0].cardInfo())

    def cardList(self):
        for one in self.thecards:
            print(one.cardInfo(), end="   ")
        print()

    def showHand(self):
        print(self.owner, "cards")
        self.cardList()
        print("adds up to", self.tally())

    def tally(self):
        amount = 0
        numaces = 0
        for one in self.thecards:
            amount += rankpoints[ranknames.index(one.rank)]
            if one.rank == "A":
                numaces += 1
        while amount > 21 and numaces != 0:
            amount -= 10
            numaces -= 1
        return amount

#the game
def main():
    won = 0
    lost = 0
    tied = 0
    keepgoing = "yes"
    while keepgoing == "yes":
        thedeck = deck()
        thedeck.shuffle()
        human = hand()
        robot = hand("Dealer")
        human.add(thedeck.draw())
        robot.add(thedeck.draw())
        human.add(thedeck.draw())
        robot.add(thedeck.draw())
        robot.showFirst()
        human.showHand()
        while human.tally() <= 21:
            if input("Do you want a card? yes or no ") != "yes":
                break
            human.add(thedeck.draw())
            human.showHand()
        while robot.tally() < 17:
            robot.add(thedeck.draw())
        robot.showHand()
        if robot.tally() > 21:
            print("Dealer busts you win")
            won += 1
        elif human.tally() > 21 or human.tally() < robot.tally():
            print("Sorry you lose")
            lost += 1
        elif human.tally() > robot.tally():
            print("Good job you win")
            won += 1
        else:
            print("You tied")
            tied += 1
        print("You have won", won, "lost", lost, "and tied", tied)
        keepgoing = input("Do you want to play again? yes or no ")

if __name__ == "__main__":
    main()
