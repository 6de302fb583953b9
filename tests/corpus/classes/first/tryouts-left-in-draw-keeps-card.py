import random
#import time

class card:
    """One playing card."""
    def __init__(self, suit, rank):
        self.Suit = suit
        self.Rank = rank
    def cardInfo(self):
        return f"{self.Rank} of {self.Suit}"

test = card("Spades", "Ace")
print(test.cardInfo())

class deck:
    """A pack of playing cards."""
    def __init__(self):
        self.Cards = []
        for S in ["Spades", "Diamonds", "Hearts", "Clubs"]:
            for R in ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]:
                self.Cards.append(card(S, R))
    def shuffle(self):
        random.shuffle(self.Cards)
    def draw(self):
        return random.choice(self.Cards)

test2 = deck()
print(len(test2.Cards), "cards")
#for c in test2.Cards:
#    print(c.cardInfo())

class hand:
    """The cards that the player or the dealer holds."""
    def __init__(self, owner="Player"):
        self.Owner = owner
        self.Cards = []
    def add(self, card):
        self.Cards.append(card)
    def showFirst(self):
        print(f"{self.Owner} has {self.Cards[0].cardInfo()} showing")
    def cardList(self):
        for C in self.Cards:
            print(f"> {C.cardInfo()}")
    def showHand(self):
        print(f"{self.Owner} has")
        self.cardList()
        print(f"Adds up to {self.tally()}")
    def tally(self):
        Total = 0
        for C in self.Cards:
            if C.Rank == "Ace":
                Total += 11
                if Total > 21:
                    Total -= 10
            elif C.Rank in ("Jack", "Queen", "King"):
                Total += 10
            else:
                Total += C.Rank
        return Total

test3 = hand("Tester")
test3.add(card("Hearts", "King"))
test3.add(test)
test3.showHand()
print("should be 21")

def main():
    Wins = Losses = Draws = 0
    Deck = deck()
    Deck.shuffle()
    while True:
        Player = hand()
        Dealer = hand("Dealer")
        for N in range(0, 2):
            Dealer.add(Deck.draw())
            Player.add(Deck.draw())
        Dealer.showFirst()
        print("DEBUG dealer", Dealer.tally())
        Player.showHand()
        while Player.tally() < 21:
            Pick = input("Hit or Stand (H/S)? ").capitalize()
            if Pick == "H":
                Player.add(Deck.draw())
                Player.showHand()
            elif Pick == "S":
                break
            else:
                print("Invalid!!")
        while Dealer.tally() < 17:
            Dealer.add(Deck.draw())
        Dealer.showHand()
        if Player.tally() > 21:
            print("Bust!! You Lose!!")
            Losses += 1
        elif Player.tally() > Dealer.tally() or Dealer.tally() > 21:
            print("You Win!!")
            Wins += 1
        elif Player.tally() == Dealer.tally():
            print("Draw!!")
            Draws += 1
        else:
            print("You Lose!!")
            Losses += 1
        print(f"Wins={Wins} Losses={Losses} Draws={Draws}")
        if input("Play Again (Y/N)? ").capitalize() == "N":
            break

if __name__ == "__main__":
    main()
