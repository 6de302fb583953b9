import random

class card:
    def __init__(self, suit, rank):
        self.Suit = suit
        self.Rank = rank
    def cardInfo(self):
        return str(self.Rank) + " Of " + str(self.Suit)


class deck:
    def __init__(self):
        Ranks = ["Ace",2,3,4,5,6,7,8,9,10,"Jack","Queen","King"]
        Hearts = [card("Hearts", R) for R in Ranks]
        Clubs = [card("Clubs", R) for R in Ranks]
        Spades = [card("Spades", R) for R in Ranks]
        Diamonds = [card("Diamonds", R) for R in Ranks]
        self.Cards = Hearts + Clubs + Spades + Diamonds
    def shuffle(self):
        random.shuffle(self.Cards)
    def draw(self):
        return self.Cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.Owner = owner
        self.Cards = []
    def add(self, card):
        self.Cards.append(card)
    def showFirst(self):
        print(self.Owner, "First Card:", self.Cards[0].cardInfo())
    def cardList(self):
        for C in self.Cards:
            print(C.cardInfo())
    def showHand(self):
        print(self.Owner, "Hand:")
        self.cardList()
        print("Total:", self.tally())
    def tally(self):
        Total = 0
        for C in self.Cards:
            if C.Rank in ["Jack","Queen","King"]:
                Total = Total + 10
            elif C.Rank != "Ace":
                Total = Total + C.Rank
        #aces last
        for C in self.Cards:
            if C.Rank == "Ace":
                if Total <= 10:
                    Total = Total + 11
                else:
                    Total = Total + 1
        return Total



def Results(Player, Dealer, Wins, Losses, Draws):
    #this function says who wins
    if Player.tally() > 21:
        print("You Busted, You Lose.")
        Losses = Losses + 1
    elif Dealer.tally() > 21:
        print("Dealer Busted, You Win.")
        Wins = Wins + 1
    elif Player.tally() > Dealer.tally():
        print("You Win.")
        Wins = Wins + 1
    elif Player.tally() < Dealer.tally():
        print("You Lose.")
        Losses = Losses + 1
    else:
        print("Its A Draw.")
        Draws = Draws + 1
    return Wins, Losses, Draws



def main():
    #this function is the game
    Name = input("What Is Your Name? ")
    print("Good Luck", Name)
    Wins = 0
    Losses = 0
    Draws = 0
    Again = "Y"
    while Again.upper() != "N":
        Deck = deck()
        Deck.shuffle()
        Player = hand()
        Dealer = hand("Dealer")
        Player.add(Deck.draw())
        Player.add(Deck.draw())
        Dealer.add(Deck.draw())
        Dealer.add(Deck.draw())
        Dealer.showFirst()
        Player.showHand()
        if Player.tally() != 21:
            Choice = input("Hit Or Stand? (H/S) ")
            while Choice.upper() != "H" and Choice.upper() != "S":
                Choice = input("Hit Or Stand? (H/S) ")
            if Choice.upper() == "H":
                Player.add(Deck.draw())
                Player.showHand()
        while Dealer.tally() < 17 and Player.tally() < 21:
            Dealer.add(Deck.draw())
        Dealer.showHand()
        Results(Player, Dealer, Wins, Losses, Draws)
        print("Wins:", Wins, "Losses:", Losses, "Draws:", Draws)
        Again = input("Play Again? (Y/N) ")

main()
