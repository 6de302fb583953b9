import random
import sys

VALUES = {"Two":2, "Three":3, "Four":4, "Five":5, "Six":6, "Seven":7, "Eight":8,
          "Nine":9, "Ten":10, "Jack":10, "Queen":10, "King":10, "Ace":11}
score = {"wins":0, "losses":0, "draws":0}

class card:
    def __init__(self, suit, rank):
        self.s = suit
        self.r = rank

    def cardInfo(self):
        return "{} of {}".format(self.r, self.s)

class deck:
    def __init__(self):
        self.stack = []
        for r in VALUES:
            for s in ["Clubs", "Spades", "Hearts", "Diamonds"]:
                self.stack.append(card(s, r))

    def shuffle(self):
        self.stack = random.sample(self.stack, len(self.stack))

    def draw(self):
        top = self.stack[-1]
        self.stack.remove(top)
        return top

class hand:
    def __init__(self, owner="Player"):
        self.name = owner
        self.held = []

    def add(self, card):
        self.held.append(card)

    def showFirst(self):
        print("The " + self.name + "'s first card is the " + self.held[0].cardInfo())

    def cardList(self):
        for i in range(len(self.held)):
            if i == len(self.held) - 1:
                print(self.held[i].cardInfo())
            else:
                print(self.held[i].cardInfo(), end=", ")

    def showHand(self):
        print("The " + self.name + " is holding ", end="")
        self.cardList()
        print("That makes", self.tally())

    def tally(self):
        nums = []
        for c in self.held:
            nums.append(VALUES[c.r])
        while sum(nums) > 21 and 11 in nums:
            nums.remove(11)
            nums.append(1)
        return sum(nums)

pack = deck()
pack.shuffle()

# starts a round
def start():
    global you, house, pack
    if len(pack.stack) < 30:  # it crashed at 5 and at 10 so now its 30
        pack = deck()
        pack.shuffle()
        print("(getting a new deck)")
    you = hand()
    house = hand("Dealer")
    house.add(pack.draw())
    you.add(pack.draw())
    house.add(pack.draw())
    you.add(pack.draw())
    print("~~~~~~~~~~~~~~~~~~~~~~~~")
    house.showFirst()
    you.showHand()
    if you.tally() == 21:
        compare()
        return
    ask()

# hit or stay
def ask():
    ans = input("Would you like another card? Y/N ").upper()
    if ans == "Y":
        you.add(pack.draw())
        you.showHand()
        if you.tally() > 21:
            print("Too many! You lost this one.")
            score["losses"] += 1
            again()
            return
        ask()
        return
    if ans == "N":
        housePlays()
        return
    print("Please put Y or N")
    ask()

# dealer goes
def housePlays():
    if house.tally() < 17:
        house.add(pack.draw())
        housePlays()
        return  # without this it says the winner 3 times
    compare()

# see who won
def compare():
    house.showHand()
    if house.tally() > 21:
        print("The dealer went over. You won this one!")
        score["wins"] += 1
    elif you.tally() > house.tally():
        print("You won this one!")
        score["wins"] += 1
    elif you.tally() == house.tally():
        print("Push.")
        score["draws"] += 1
    else:
        print("You lost this one.")
        score["losses"] += 1
    again()

# play again
def again():
    print("wins:", score["wins"], " losses:", score["losses"], " draws:", score["draws"])
    ans = input("Keep playing? Y/N ").upper()
    if ans == "N":
        print("Thanks for playing")
        sys.exit()
    if ans == "Y":
        return
    again()

if __name__ == "__main__":
    while True:
        start()
