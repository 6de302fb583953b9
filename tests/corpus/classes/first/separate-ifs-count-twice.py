#Blackjack game
#Rules: get 21 or as close as you can
import random

SUIT = {0: "Hearts", 1: "Diamonds", 2: "Clubs", 3: "Spades"}
RANK = {1: "Ace", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6", 7: "7", 8: "8", 9: "9", 10: "10", 11: "Jack", 12: "Queen", 13: "King"}

class card:
    def __init__(self, suit, rank):
        self.suit = suit #number 0-3
        self.rank = rank #number 1-13
    def cardInfo(self):
        return RANK[self.rank] + " of " + SUIT[self.suit] #look up the words

class deck:
    def __init__(self):
        self.cards = [] #empty list
        for s in SUIT:
            for r in RANK:
                self.cards.append(card(s, r)) #add the card
    def shuffle(self):
        random.shuffle(self.cards) #shuffle
    def draw(self):
        return self.cards.pop() #pop

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []
    def add(self, card):
        self.cards.append(card)
    def showFirst(self):
        print("First card: " + self.cards[0].cardInfo())
    def cardList(self):
        for c in self.cards:
            print(c.cardInfo(), end=", ")
    def showHand(self):
        print(self.owner, end=" - ")
        self.cardList()
        print("total of", self.tally())
    def tally(self):
        total = 0
        for c in self.cards:
            total += c.rank #add it on
        for c in self.cards:
            if c.rank == 1 and total <= 11: #ace
                total += 10
        return total

wins = 0
losses = 0
draws = 0
again = "c"

while again == "c":
    #set up
    d = deck()
    d.shuffle()
    player = hand()
    dealer = hand("Dealer")
    player.add(d.draw())
    player.add(d.draw())
    dealer.add(d.draw())
    dealer.add(d.draw())
    print("Dealer")
    dealer.showFirst()
    player.showHand()

    #players turn
    turn = True
    while turn and player.tally() < 21:
        ans = input("h = hit, s = stand: ")
        if ans == "h":
            player.add(d.draw())
            player.showHand()
        if ans == "s":
            turn = False

    #dealers turn
    while dealer.tally() < 17:
        dealer.add(d.draw())
    dealer.showHand()

    #check everything
    if player.tally() > 21:
        print("You bust! You lose!")
        losses += 1
    if dealer.tally() > 21:
        print("Dealer busts! You win!")
        wins += 1
    if player.tally() == 21:
        print("21! You win!")
        wins += 1
    if player.tally() > dealer.tally() and player.tally() <= 21:
        print("You are higher! You win!")
        wins += 1
    if player.tally() < dealer.tally() and dealer.tally() <= 21:
        print("Dealer is higher! You lose!")
        losses += 1
    if player.tally() == dealer.tally():
        print("Draw!")
        draws += 1

    print("Wins", wins, "Losses", losses, "Draws", draws)
    again = input("c = continue, q = quit: ")
