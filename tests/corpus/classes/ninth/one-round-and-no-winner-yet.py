import random
class card:
    def __init__(self, suit, rank):
        self.Suit = suit
        self.Rank = rank
    def cardInfo(self):
        return str(self.Rank) + " of " + self.Suit
class deck:
    def __init__(self):
        self.Cards = []
        for Suit in ["clubs", "spades", "diamonds", "hearts"]:
            for Num in range(2,15):
                if Num == 11:
                    self.Cards.append(card(Suit, "jack"))
                elif Num == 12:
                    self.Cards.append(card(Suit, "queen"))
                elif Num == 13:
                    self.Cards.append(card(Suit, "king"))
                elif Num == 14:
                    self.Cards.append(card(Suit, "ace"))
                else:
                    self.Cards.append(card(Suit, Num))
    def shuffle(self):
        random.shuffle(self.Cards)
    def draw(self):
        return self.Cards.pop()
class hand:
    def __init__(self, owner="Player"):
        self.Owner = owner
        self.Cards = []
    def add(self, card):
        self.Cards.append(card)
    def showFirst(self):
        print(self.Cards[0].cardInfo())
    def cardList(self):
        for C in self.Cards:
            print(C.cardInfo())
    def showHand(self):
        print(self.Owner)
        self.cardList()
        print(self.tally())
    def tally(self):
        Big = 0
        Small = 0
        for C in self.Cards:
            try:
                Big = Big + C.Rank
                Small = Small + C.Rank
            except:
                if C.Rank == "ace":
                    Big = Big + 11
                    Small = Small + 1
                else:
                    Big = Big + 10
                    Small = Small + 10
        if Big <= 21:
            return Big
        else:
            return Small

Deck = deck()
Deck.shuffle
Player = hand()
Dealer = hand("Dealer")
Player.add(Deck.draw())
Player.add(Deck.draw())
Dealer.add(Deck.draw())
Dealer.add(Deck.draw())
print("dealer shows")
Dealer.showFirst()
print("")
Player.showHand()
Choice = input("hit or stand ")
while Choice == "hit":
    Player.add(Deck.draw())
    Player.showHand()
    if Player.tally() > 21:
        print("bust you lose")
        exit()
    Choice = input("hit or stand ")
print("")
while Dealer.tally() < 17:
    Dealer.add(Deck.draw())
Dealer.showHand()

#TODO who won
#if Player > Dealer:
#    print("you win")
#TODO score and play again
#also its the same cards every time?
