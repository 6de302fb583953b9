#Blackjack Lab
#Intro to programming, evening section
import random

class card:
    def __init__(self, suit, rank):
        #holds suit and rank
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        #returns the card
        return str(self.rank) + " of " + self.suit

class deck:
    def __init__(self):
        #makes the deck
        self.cards = []
        for suit in ("Hearts","Diamonds","Clubs","Spades"):
            for rank in (2,3,4,5,6,7,8,9,10,"Jack","Queen","King","Ace"):
                self.cards.append(card(suit,rank))
    def shuffle(self):
        #shuffles the deck
        random.shuffle(self.cards)
    def draw(self):
        #takes a card
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        #makes the hand
        self.owner = owner
        self.cards = []
    def add(self, card):
        #adds a card
        self.cards.append(card)
    def showFirst(self):
        #shows 1st card
        print(self.cards[0].cardInfo())
    def cardList(self):
        #shows all
        for c in self.cards:
            print(c.cardInfo())
    def showHand(self):
        #shows the hand
        print(self.owner + "'s hand")
        self.cardList()
        print("Tally: " + str(self.tally()))
    def tally(self):
        #counts
        total = 0
        aces = 0
        for c in self.cards:
            if c.rank == "Ace":
                total += 11
                aces += 1
            elif c.rank in ("Jack","Queen","King"):
                total += 10
            else:
                total += c.rank
        while total > 21 and aces:
            total -= 10
            aces -= 1
        return total

def main():
    wins = losses = draws = 0
    keepGoing = "C"
    while keepGoing == "C":
        theDeck = deck()
        theDeck.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for n in range(2):
            player.add(theDeck.draw())
            dealer.add(theDeck.draw())
        print("The dealer is showing")
        dealer.showFirst()
        player.showHand()
        while player.tally() < 21 and input("Hit or Stand (H/S)? ").upper() == "H":
            player.add(theDeck.draw())
            player.showHand()
        while dealer.tally() < 17:
            dealer.add(theDeck.draw())
        dealer.showHand()
        if player.tally() > 21:
            print("Busted! You lose")
            losses += 1
        elif dealer.tally() > 21 or player.tally() > dealer.tally()
            print("You win")
            wins += 1
        else:
            print("You lose")
            losses += 1
        print("Wins: " + str(wins) + " Losses: " + str(losses) + " Draws: " + str(draws)
        keepGoing = input("Q to quit, C to continue ").upper()

main()
