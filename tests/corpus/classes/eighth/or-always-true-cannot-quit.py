#Blackjack project
#This program plays blackjack against the computer
import random

class card:
    def __init__(self, suit, rank):
        #makes a card
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        #tells you the card
        return "%s of %s" %(self.rank, self.suit)

class deck:
    def __init__(self):
        #makes the deck
        self.thedeck=[]
        for suit in ["Hearts","Clubs","Diamonds","Spades"]:
            for n in range(1,14):
                if n==1:
                    n="Ace"
                if n==11:
                    n="Jack"
                if n==12:
                    n="Queen"
                if n==13:
                    n="King"
                self.thedeck.append(card(suit,n))
    def shuffle(self):
        #shuffles it
        random.shuffle(self.thedeck)
    def draw(self):
        #draws one
        return self.thedeck.pop()

class hand:
    def __init__(self, owner="Player"):
        #makes a hand
        self.owner=owner
        self.thehand=[]
    def add(self, card):
        #puts a card in
        self.thehand.append(card)
    def showFirst(self):
        #shows card number 1
        print("One of the dealers cards is a", self.thehand[1].cardInfo())
    def cardList(self):
        #shows them all
        for x in self.thehand:
            print(x.cardInfo())
    def showHand(self):
        #shows everything
        print("")
        print(self.owner, "has these cards:")
        self.cardList()
        print("That adds up to", self.tally())
    def tally(self):
        #adds it up
        score=0
        aces=0
        for x in self.thehand:
            if x.rank in range(2,11):
                score=score+x.rank
            elif x.rank=="Jack" or "Queen" or "King":
                score=score+10
            elif x.rank=="Ace":
                score=score+11
                aces=aces+1
        while score>21 and aces>0:
            score=score-10
            aces=aces-1
        return score

def play():
    #one round of the game
    global win, lose, tie
    cards=deck()
    cards.shuffle()
    human=hand("Player")
    comp=hand("Dealer")
    human.add(cards.draw())
    human.add(cards.draw())
    comp.add(cards.draw())
    comp.add(cards.draw())
    comp.showFirst()
    human.showHand()
    ans=input("Type hit or stand. ")
    while ans=="hit":
        human.add(cards.draw())
        human.showHand()
        if human.tally()>21:
            print("Oh no you busted! You lose.")
            lose=lose+1
            return
        ans=input("Type hit or stand. ")
    while comp.tally()<17:
        comp.add(cards.draw())
    comp.showHand()
    if comp.tally()>21:
        print("The dealer busted! You win.")
        win=win+1
    elif comp.tally()<human.tally():
        print("You were closer! You win.")
        win=win+1
    elif comp.tally()>human.tally():
        print("The dealer was closer! You lose.")
        lose=lose+1
    else:
        print("Its a push.")
        tie=tie+1

win=0
lose=0
tie=0
while True:
    play()
    print("You have won",win,"times, lost",lose,"times and tied",tie,"times.")
    again=input("Do you want to play again? yes or no. ")
    if again=="yes" or "Yes" or "y":
        print("Ok here we go!")
    else:
        print("Thanks for playing!")
        break
