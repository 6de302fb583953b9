import Random

# ---------- CARD ----------
class card:
    def __init__(self, suit, rank):
        self.Suit = suit
        self.Rank = rank

    def cardInfo(self):
        return self.Rank + " of " + self.Suit

# ---------- DECK ----------
class deck:
    def __init__(self):
        self.Cards = []
        for S in ["Clubs", "Spades", "Hearts", "Diamonds"]:
            for N in range(2, 11):
                self.Cards.append(card(S, str(N)))
            for F in ["Jack", "Queen", "King", "Ace"]:
                self.Cards.append(card(S, F))

    def shuffle(self):
        random.shuffle(self.Cards)

    def draw(self):
        return self.Cards.pop()

# ---------- HAND ----------
class hand:
    def __init__(self, owner="Player"):
        self.Owner = owner
        self.Cards = []

    def add(self, card):
        self.Cards.append(card)

    def showFirst(self):
        print("DEALER CARD: " + self.Cards[0].cardInfo())

    def cardList(self):
        for C in self.Cards:
            print(C.cardInfo())

    def showHand(self):
        print(self.Owner.upper() + " CARDS:")
        self.cardList()
        print("TOTAL:", self.tally())

    def tally(self):
        Total = 0
        Ace = False
        for C in self.Cards:
            if C.Rank == "Ace":
                Ace = True
                Total += 11
            elif len(C.Rank) > 2:
                Total += 10
            else:
                Total += int(C.Rank)
        if Ace and Total > 21:
            Total -= 10
        return Total

# ---------- GAME ----------
def main():
    Wins = 0
    Losses = 0
    Draws = 0
    Again = "Y"
    while Again == "Y":
        Deck = deck()
        Deck.shuffle()
        Player = hand()
        Dealer = hand("Dealer")
        Dealer.add(Deck.draw())
        Dealer.add(Deck.draw())
        Player.add(Deck.draw())
        Player.add(Deck.draw())
        Dealer.showfirst()
        Player.showHand()
        while Player.tally() < 21 and input("HIT? Y/N: ").upper() == "Y":
            Player.add(Deck.draw())
            Player.showHand()
        while Dealer.tally() < 17:
            Dealer.add(Deck.draw())
        Dealer.showHand()
        if Player.tally() > 21:
            print("YOU BUST")
            Losses += 1
        elif Dealer.tally() > 21 or Player.tally() > Dealer.tally():
            print("YOU WIN")
            Wins += 1
        elif Player.tally() == Dealer.tally():
            print("DRAW")
            Draws += 1
        else:
            print("DEALER WINS")
            Losses += 1
        print("WINS", Wins, "LOSSES", Losses, "DRAWS", Draws)
        Again = input("PLAY AGAIN? Y/N: ").upper()

main()
