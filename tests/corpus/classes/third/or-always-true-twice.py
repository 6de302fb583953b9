import random

class card:
    def __init__(self, suit, rank):
        self.Suit = suit
        self.Rank = rank
    def cardInfo(self):
        Info = self.Rank + " Of " + self.Suit
        return Info

class deck:
    def __init__(self):
        Suits = ["Spades", "Hearts", "Clubs", "Diamonds"]
        Ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        self.Cards = []
        for S in Suits:
            for R in Ranks:
                self.Cards.append(card(S, R))
    def shuffle(self):
        random.shuffle(self.Cards)
    def draw(self):
        Top = self.Cards[0]
        self.Cards.remove(Top)
        return Top

class hand:
    def __init__(self, owner="Player"):
        self.Owner = owner
        self.Cards = []
    def add(self, card):
        self.Cards.append(card)
    def showFirst(self):
        print(self.Owner + " Shows " + self.Cards[0].cardInfo())
    def cardList(self):
        for C in self.Cards:
            print(C.cardInfo())
    def showHand(self):
        print(self.Owner + " Has")
        self.cardList()
        print("Total: " + str(self.tally()))
    def tally(self):
        Total = 0
        Aces = 0
        for C in self.Cards:
            if C.Rank == "Ace":
                Total += 11
                Aces += 1
            elif C.Rank == "Jack" or "Queen" or "King":
                Total += 10
            else:
                Total += int(C.Rank)
        while Total > 21 and Aces > 0:
            Total -= 10
            Aces -= 1
        return Total

def main():
    Wins = 0
    Losses = 0
    Draws = 0
    while True:
        Deck = deck()
        Deck.shuffle()
        Player = hand()
        Dealer = hand("Dealer")
        for X in range(2):
            Player.add(Deck.draw())
            Dealer.add(Deck.draw())
        Dealer.showFirst()
        Player.showHand()
        while Player.tally() < 21:
            Choice = input("Hit Or Stand? (H/S) ")
            if Choice.upper() == "H":
                Player.add(Deck.draw())
                Player.showHand()
            elif Choice.upper() == "S":
                break
        while Dealer.tally() < 17:
            Dealer.add(Deck.draw())
        Dealer.showHand()
        if Player.tally() > 21:
            print("You Lose")
            Losses += 1
        elif Player.tally() > Dealer.tally() or Dealer.tally() > 21:
            print("You Win")
            Wins += 1
        elif Player.tally() == Dealer.tally():
            print("Draw")
            Draws += 1
        else:
            print("You Lose")
            Losses += 1
        print("Wins:", Wins, "Losses:", Losses, "Draws:", Draws)
        Again = input("Play Again? (Y/N) ")
        if Again == "N" or "n":
            print("Thanks For Playing")
            break

main()
