import random

class card:
    def __init__(self,suit,rank):
        self.suit=suit
        self.rank=rank

    def cardInfo(self):
        return self.rank+" of "+self.suit

class deck:
    def __init__(self):
        suits=["hearts","diamonds","spades","clubs"]
        ranks=["ace","2","3","4","5","6","7","8","9","10","jack","queen","king"]
        self.list=[]
        for i in range(4):
            for j in range(13):
                self.list.append(card(suits[i],ranks[j]))

    def shuffle(self):
        random.shuffle(self.list)

    def draw(self):
        return self.list.pop()

class hand:
    def __init__(self,owner="Player"):
        self.owner=owner
        self.list=[]

    def add(self,card):
        self.list.append(card)

    def showFirst(self):
        print(self.owner,"has a",self.list[0].cardInfo())

    def cardList(self):
        for i in range(len(self.list)):
            print(self.list[i].cardInfo())

    def showHand(self):
        print(self.owner,"cards:")
        self.cardList()
        print("total is",self.tally())

    def tally(self):
        total=0
        aces=0
        for x in self.list:
            if x.rank=="jack" or x.rank=="queen" or x.rank=="king":
                total=total+10
            elif x.rank=="ace":
                total=total+11
                aces=aces+1
            else:
                total=total+int(x.rank)
        for i in range(aces):
            if total>21:
                total=total-10
        return total

def yes(question):
    #true if they said yes
    answer=input(question+" (yes/no) ").lower()
    return answer=="yes" or answer=="y"

def main():
    w=0
    l=0
    t=0
    done=False
    while done==False:
        mydeck=deck()
        mydeck.shuffle()
        you=hand()
        you.add(mydeck.draw())
        you.add(mydeck.draw())
        you.showHand()
        dealer=hand("Dealer")
        dealer.add(mydeck.draw())
        dealer.add(mydeck.draw())
        dealer.showFirst()
        standing=False
        while standing==False and you.tally()<21 and dealer.tally()!=21:
            if yes("Do you want to hit?"):
                you.add(mydeck.draw())
                you.showHand()
            elif yes("Do you want to stand?"):
                standing=True
            else:
                print("You have to do one of them")
        if standing==True:
            while dealer.tally()<17:
                dealer.add(mydeck.draw())
        dealer.showHand()
        if you.tally()>21:
            print("You went over so you lose")
            l=l+1
        elif dealer.tally()>21:
            print("Dealer went over so you win")
            w=w+1
        elif you.tally()>dealer.tally():
            print("You win")
            w=w+1
        elif you.tally()<dealer.tally():
            print("You lose")
            l=l+1
        else:
            print("Its a tie")
            t=t+1
        print("wins",w,"losses",l,"ties",t)
        #same idea as hit and stand
        while True:
            if yes("Do you want to play again?"):
                break
            if yes("Do you want to quit?"):
                done=True
                break

main()
