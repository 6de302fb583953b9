import random

suits = ["Diamonds", "Spades", "Hearts", "Clubs"]
ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]

class card:
    def __init__(self, suit, rank):
        # a card
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # its name
        return self.rank + " of " + self.suit

class deck:
    def __init__(self):
        # one of every card
        self.pack = []
        for i in suits:
            for j in ranks:
                self.pack.insert(0, card(i, j))

    def shuffle(self):
        # jumble them
        random.shuffle(self.pack)

    def draw(self):
        # take one off
        return self.pack.pop(0)

class hand:
    def __init__(self, owner = "Player"):
        # nothing in it yet
        self.owner = owner
        self.got = []

    def add(self, card):
        # put one in
        self.got.append(card)

    def showFirst(self):
        # just the first
        print(self.owner + " starts with " + self.got[0].cardInfo())

    def cardList(self):
        # all of them
        for i in self.got:
            print(i.cardInfo())

    def showHand(self):
        # all of them plus the total
        print("** " + self.owner + " **")
        self.cardList()
        print("Total is", self.tally())

    def tally(self):
        # position in the list is the value
        answer = 0
        gotAce = False
        for i in self.got:
            place = ranks.index(i.rank) + 1
            if place == 1:
                gotAce = True
            if place > 10:
                place = 10
            answer += place
        if gotAce and answer + 10 < 22:
            answer += 10
        return answer

def turns(d, you, dealer):
    # the dealers card is hidden for the first go, after a move you both show
    while True:
        move = input("What do you do, hit or stand? ").lower()
        if move not in ["hit", "h", "stand", "s"]:
            continue
        if move[0] == "h":
            you.add(d.draw())
        else:
            while dealer.tally() < 17:
                dealer.add(d.draw())
        you.showHand()
        dealer.showHand()
        if move[0] == "s" or you.tally() >= 21:
            break

def main():
    # plays the game
    wins = 0
    losses = 0
    draws = 0
    finished = False
    while not finished:
        d = deck()
        d.shuffle()
        you = hand()
        dealer = hand("Dealer")
        you.add(d.draw())
        you.add(d.draw())
        dealer.add(d.draw())
        dealer.add(d.draw())
        you.showHand()
        dealer.showFirst()
        if you.tally() == 21 or dealer.tally() == 21:
            dealer.showHand()
        else:
            turns(d, you, dealer)
        if you.tally() > 21:
            print("You are bust so you lose")
            losses += 1
        elif you.tally() > dealer.tally() or dealer.tally() > 21:
            print("You win")
            wins += 1
        elif you.tally() == dealer.tally():
            print("Its a draw")
            draws += 1
        else:
            print("You lose")
            losses += 1
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        finished = input("Are you finished playing? (y/n) ").lower() in ["y", "yes"]

main()
