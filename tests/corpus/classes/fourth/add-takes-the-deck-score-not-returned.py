import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        if rank == "Ace":
            self.worth = 11
        elif rank == "King" or rank == "Queen" or rank == "Jack":
            self.worth = 10
        else:
            self.worth = rank

    def cardInfo(self):
        return "the " + str(self.rank) + " of " + self.suit

class deck:
    def __init__(self):
        self.cards = []
        for s in ["Diamonds", "Hearts", "Clubs", "Spades"]:
            for r in ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]:
                self.cards.append(card(s, r))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, fromDeck, howMany):
        # takes cards straight off the deck so its less typing
        for i in range(howMany):
            self.cards.append(fromDeck.draw())

    def showFirst(self):
        print("The dealer is showing " + self.cards[0].cardInfo())

    def cardList(self):
        for c in self.cards:
            print("    " + c.cardInfo())

    def showHand(self):
        print(self.owner + " has")
        self.cardList()
        print("which makes " + str(self.tally()))

    def tally(self):
        worths = [c.worth for c in self.cards]
        total = sum(worths)
        aces = worths.count(11)
        while total > 21 and aces > 0:
            total = total - 10
            aces = aces - 1
        return total

def checkWinner(you, dealer, wins, losses, draws):
    # works out who won and updates the score
    if you > 21:
        print("You busted so you lose.")
        losses = losses + 1
    elif dealer > 21 or you > dealer:
        print("You win this one.")
        wins = wins + 1
    elif you < dealer:
        print("You lose this one.")
        losses = losses + 1
    else:
        print("Its a draw.")
        draws = draws + 1

def main():
    # the main game
    wins = 0
    losses = 0
    draws = 0
    myDeck = deck()
    myDeck.shuffle()
    keepGoing = True
    while keepGoing:
        you = hand()
        dealer = hand("Dealer")
        dealer.add(myDeck, 2)
        you.add(myDeck, 2)
        dealer.showFirst()
        you.showHand()
        while you.tally() < 21:
            choice = input("Type H to hit or S to stand: ").upper()
            if choice == "H":
                you.add(myDeck, 1)
                you.showHand()
            if choice == "S":
                while dealer.tally() < 17:
                    dealer.add(myDeck, 1)
                break
        dealer.showHand()
        checkWinner(you.tally(), dealer.tally(), wins, losses, draws)
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        if input("Type C to continue or Q to quit: ").upper() == "Q":
            keepGoing = False

main()
