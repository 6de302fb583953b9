import random

#card class
class card:
    def __init__(self, suit, rank):
        #makes a card
        self.suit=suit
        self.rank=rank

    def cardInfo(self):
        #tells you what card it is
        return self.rank+" of "+self.suit

#deck class
class deck:
    def __init__(self):
        #makes the deck
        self.deckList=[]
        suitList=["Hearts♥","Diamonds♦","Spades♠","Clubs♣"]
        rankList=["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]
        for x in range(4):
            for y in range(13):
                self.deckList.append(card(suitList[x],rankList[y]))

    def shuffle(self):
        #shuffles the deck
        random.shuffle(self.deckList)

    def draw(self):
        #draws a card
        drawn=self.deckList.pop(0)
        return drawn

#hand class
class hand:
    def __init__(self, owner="Player"):
        #makes a hand
        self.owner=owner
        self.handList=[]

    def add(self, card):
        #adds a card
        self.handList.append(card)

    def showFirst(self):
        #shows first card
        print(self.owner+" shows one card: "+self.handList[0].cardInfo())

    def cardList(self):
        #shows all the cards
        line=""
        for x in self.handList:
            line=line+x.cardInfo()+" "
        print(line)

    def showHand(self):
        #shows the hole hand
        print(self.owner+" hand:",end=" ")
        self.cardList()
        print(self.owner+" tally:",self.tally())

    def tally(self):
        #adds up the cards
        count=0
        numAces=0
        for x in self.handList:
            if x.rank=="Jack" or x.rank=="Queen" or x.rank=="King":
                count+=10
            elif x.rank=="Ace":
                count+=1
                numAces+=1
            else:
                count+=int(x.rank)
        if numAces!=0 and count<=11:
            count+=10
        return count

def playerPlays(gameDeck,playerHand):
    #hit or stand
    choice="H"
    while choice!="S" and playerHand.tally()<21:
        choice=input("[H]it [S]tand: ").upper()
        if choice=="H":
            newCard=gameDeck.draw()
            print("You Draw: "+newCard.cardInfo())
            playerHand.add(newCard)
            playerHand.showHand()

def dealerPlays(gameDeck,dealerHand):
    #dealer has to get to 17
    while dealerHand.tally()<17:
        print("Dealer draws a card.")
        dealerHand.add(gameDeck.draw())
    delaerHand.showHand()

def checkWin(playerHand,dealerHand):
    #finds who won
    if playerHand.tally()>21:
        print("You bust, dealer wins")
        return "L"
    elif playerHand.tally()==dealerHand.tally():
        print("It's a draw, you both have",playerHand.tally())
        return "D"
    elif dealerHand.tally()>21 or playerHand.tally()>dealerHand.tally():
        print("You win")
        return "W"
    else:
        print("Dealer wins")
        return "L"

def main():
    #runs the game
    results=""
    again="C"
    while again!="Q":
        print("dealing new cards")
        gameDeck=deck()
        gameDeck.shuffle()
        dealerHand=hand("Dealer")
        playerHand=hand()
        dealerHand.add(gameDeck.draw())
        dealerHand.add(gameDeck.draw())
        playerHand.add(gameDeck.draw())
        playerHand.add(gameDeck.draw())
        dealerHand.showFirst()
        playerHand.showHand()
        playerPlays(gameDeck,playerHand)
        if playerHand.tally()<21:
            dealerPlays(gameDeck,dealerHand)
        else:
            dealerHand.showHand()
        results+=checkWin(playerHand,dealerHand)
        print("Wins:",results.count("W"),"Losses:",results.count("L"),"Draws:",results.count("D"))
        again=input("Hit [Q]uit or [C]ontinue: ").upper()

if __name__ == "__main__":
    main()
