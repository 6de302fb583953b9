import random
import time

class card:
    def __init__(self, rank, suit, value):
        #a card knows how much its worth
        self.rank=rank
        self.suit=suit
        self.value=value
    def cardInfo(self):
        #name of card
        return self.rank+" of "+self.suit

class deck:
    def __init__(self):
        #builds deck
        names=["Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"]
        nums=[11,2,3,4,5,6,7,8,9,10,10,10,10]
        self.cards=[]
        for suit in ["Hearts","Spades","Diamonds","Clubs"]:
            for i in range(13):
                self.cards.append(card(names[i],suit,nums[i]))
    def shuffle(self):
        #shuffles deck
        random.shuffle(self.cards)
    def draw(self):
        #takes top card
        return self.cards.pop(0)

class hand:
    def __init__(self, owner="Player"):
        #new hand
        self.owner=owner
        self.cards=[]
        self.total=0
    def add(self, card):
        #adds card and keeps the total, ace is 1 if 11 doesnt fit
        self.cards.append(card)
        if card.value==11 and self.total+11>21:
            self.total+=1
        else:
            self.total+=card.value
    def showFirst(self):
        #dealers card
        print(self.owner+": "+self.cards[0].cardInfo()+" and ???")
    def cardList(self):
        #every card
        for c in self.cards:
            print("- "+c.cardInfo())
    def showHand(self):
        #everything
        print(self.owner+":")
        self.cardList()
        print("Total = "+str(self.tally()))
    def tally(self):
        #the total
        return self.total

won=0
lost=0
tied=0
play="yes"
print("*** BLACKJACK ***")
while play=="yes":
    cards=deck()
    cards.shuffle()
    player=hand()
    dealer=hand("Dealer")
    for i in range(2):
        player.add(cards.draw())
        dealer.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally()<21:
        move=input("hit or stay? ")
        if move=="hit":
            player.add(cards.draw())
            player.showHand()
        elif move=="stay":
            break
    while dealer.tally()<17 and player.tally()<21:
        print("Dealer hits...")
        time.sleep(0.5)
        dealer.add(cards.draw())
    dealer.showHand()
    if player.tally()>21:
        print("BUST! YOU LOSE")
        lost+=1
    if dealer.tally()>21:
        print("DEALER BUSTS! YOU WIN")
        won+=1
    if player.tally()>dealer.tally():
        print("YOU WIN")
        won+=1
    if player.tally()<dealer.tally():
        print("YOU LOSE")
        lost+=1
    if player.tally()==dealer.tally():
        print("TIE")
        tied+=1
    print("Won:",won,"Lost:",lost,"Tied:",tied)
    play=input("play again? yes/no ")
