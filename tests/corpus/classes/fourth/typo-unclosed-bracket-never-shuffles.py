import random


#CARD
class card():
    def __init__(self, suit, rank):
        self.Suit = suit
        self.Rank = rank

    def cardInfo(self):
        return self.Rank + " of " + self.Suit


#DECK
class deck():
    def __init__(self):
        self.Cards = []
        for Suit in ["Spades", "Diamonds", "Clubs", "Hearts"]:
            for Rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]:
                self.Cards.append(card(Suit, Rank))

    def shuffle(self):
        random.shuffle(self.Cards)

    def draw(self):
        return self.Cards.pop(0)


#HAND
class hand():
    def __init__(self, owner="Player"):
        self.Owner = owner
        self.Cards = []

    def add(self, card):
        self.Cards.append(card)

    def showFirst(self):
        print("First card: " + self.Cards[0].cardInfo())

    def cardList(self):
        for Item in self.Cards:
            print(Item.cardInfo())

    def showHand(self):
        print(self.Owner + "'s cards are:")
        self.cardList()

    def tally(self):
        Total = 0
        Aces = 0
        for Item in self.Cards:
            if Item.Rank == "Ace":
                Total += 11
                Aces += 1
            elif Item.Rank.isalpha():
                Total += 10
            else:
                Total += int(Item.Rank)
            if Total > 21 and Aces > 0:
                Total -= 10
                Aces -= 1
        while Total > 21 and Aces > 0:
            Total -= 10
            Aces -= 1
        return Total


#GAME
def Round():
    Deck = deck()
    Deck.shuffle
    Player = hand()
    Dealer = hand("Dealer")
    Player.add(Deck.draw())
    Player.add(Deck.draw())
    Dealer.add(Deck.draw())
    Dealer.add(Deck.draw())
    print("The dealer's cards are:")
    Dealer.showFirst()
    while True:
        Player.showHand()
        print("Your total is " + str(Player.tally())
        if Player.tally() >= 21 or input("HIT or STAND: ").upper() == "STAND":
            break
        Player.add(Deck.draw())
    if Player.tally() > 21:
        return "LOSE"
    while Dealer.tally() < 17 and Player.tally() < 21:
        Dealer.add(Deck.draw())
    Dealer.showHand()
    if Dealer.tally() == Player.tally():
        return "DRAW"
    if Dealer.tally() > 21 or Dealer.tally() < Player.tally():
        return "WIN"
    return "LOSE"


Results = []
Again = "YES"
while Again != "NO":
    Results.append(Round())
    print("YOU " + Results[-1])
    print("WINS:", Results.count("WIN"), "LOSSES:", Results.count("LOSE"), "DRAWS:", Results.count("DRAW"))
    Again = input("AGAIN? YES or NO: ").upper()
