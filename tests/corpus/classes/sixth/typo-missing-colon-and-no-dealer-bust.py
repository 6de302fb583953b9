#Blackjack Lab
#Week 6
import random

class card:
    #Makes a card
    def __init__(self,suit,rank):
        self.suit=suit
        self.rank=rank
    #Gives the name of the card
    def cardInfo(self):
        names={1:"Ace",11:"Jack",12:"Queen",13:"King"}
        if self.rank in names:
            return names[self.rank]+" of "+self.suit
        return str(self.rank)+" of "+self.suit

class deck:
    #Makes the 52 cards
    def __init__(self):
        self.deckList=[]
        for suit in ("Diamonds","Clubs","Hearts","Spades"):
            for number in range(1,14):
                self.deckList.append(card(suit,number))
    #Shuffles them
    def shuffle(self):
        random.shuffle(self.deckList)
    #Takes one off the top
    def draw(self):
        return self.deckList.pop(0)

class hand:
    #Makes an empty hand
    def __init__(self,owner="Player"):
        self.owner=owner
        self.handList=[]
    #Adds a card to the hand
    def add(self,card):
        self.handList.append(card)
    #Prints card number one
    def showFirst(self):
        print(self.owner+"'s face up card: "+self.handList[0].cardInfo())
    #Prints all of the cards
    def cardList(self):
        for oneCard in self.handList:
            print("    "+oneCard.cardInfo())
    #Prints everything about the hand
    def showHand(self):
        print(self.owner+"'s cards:")
        self.cardList()
        print("Total:",self.tally())
    #Counts the points
    def tally(self):
        total=0
        hasAce=False
        for oneCard in self.handList:
            if oneCard.rank==1:
                hasAce=True
            total=total+min(oneCard.rank,10)
        if hasAce and total+10<=21: #ace turns into 11
            total=total+10
        return total

#Lets the player hit
def playerGoes(theDeck,player):
    while player.tally()<21:
        choice=input("Would you like to (H)it or (S)tay? ").upper()
        if choice=="H":
            player.add(theDeck.draw())
            player.showHand()
        elif choice=="S"
            break
        else:
            print("Please type H or S")

#Lets the dealer hit
def dealerGoes(theDeck,dealer):
    while dealer.tally()<17:
        print("The dealer takes a card...")
        dealer.add(theDeck.draw())

#Finds the winner, 0 is win 1 is loss 2 is tie
def findWinner(player,dealer):
    if player.tally()>21:
        print("You busted! Dealer wins!")
        return 1
    elif player.tally()>dealer.tally():
        print("You win!")
        return 0
    elif player.tally()<dealer.tally():
        print("Dealer wins!")
        return 1
    else:
        print("Tie game!")
        return 2

#Runs the game
def main():
    scores=[0,0,0]
    again="Y"
    while again!="N":
        theDeck=deck()
        theDeck.shuffle()
        player=hand()
        dealer=hand("Dealer")
        for i in range(2):
            player.add(theDeck.draw())
            dealer.add(theDeck.draw())
        dealer.showFirst()
        player.showHand()
        playerGoes(theDeck,player)
        if player.tally()<21:
            dealerGoes(theDeck,dealer)
        dealer.showHand()
        scores[findWinner(player,dealer)]+=1
        print("Wins:",scores[0]," Losses:",scores[1]," Ties:",scores[2])
        again=input("Play again? (Y/N) ").upper()

if __name__=="__main__":
    main()
