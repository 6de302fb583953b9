import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        item = self.cards[0]
        del self.cards[0]
        return item


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.cards[0].cardInfo())

    def cardList(self):
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        total = 0
        aces = 0
        for item in self.cards:
            if item.rank == "A":
                aces += 1
                total += 11
            elif item.rank in ["J", "Q", "K"]:
                total += 10
            else:
                total += int(item.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def main():
    wins = 0
    losses = 0
    draws = 0
    print("Welcome to Blackjack")
    input("Press return to start")
    choice = "c"
    while choice != "q":
        gamedeck = deck()
        gamedeck.shuffle()
        phand = hand("Player")
        dhand = hand("Dealer")
        phand.add(gamedeck.draw())
        phand.add(gamedeck.draw())
        dhand.add(gamedeck.draw())
        dhand.add(gamedeck.draw())
        print("Dealer shows:")
        dhand.showFirst()
        phand.showHand()
        # blackjacks
        if phand.tally() == 21 or dhand.tally() == 21:
            dhand.showHand()
            if dhand.tally() != 21:
                print("Blackjack, you win")
                wins += 1
            elif phand.tally() != 21:
                print("Dealer blackjack, you lose")
                losses += 1
            else:
                print("Both blackjack, it is a draw")
                draws += 1
        else:
            while phand.tally() < 21 and choice != "s":
                choice = input("Enter h to hit or s to stand: ").lower()
                if choice == "h":
                    phand.add(gamedeck.draw())
                    phand.showHand()
            ptotal = phand.tally()
            if ptotal > 21:
                print("You went over, you lose")
                losses += 1
            else:
                while dhand.tally() < 17:
                    dhand.add(gamedeck.draw())
                dhand.showHand()
                dtotal = dhand.tally()
                # who won
                if ptotal == 21 or ptotal > dtotal or dtotal > 21:
                    print("You win")
                    wins += 1
                if ptotal < dtotal and dtotal <= 21:
                    print("You lose")
                    losses += 1
                if ptotal == dtotal:
                    print("It is a draw")
                    draws += 1
        print("Wins:", wins)
        print("Losses:", losses)
        print("Draws:", draws)
        choice = ""
        while choice != "c" and choice != "q":
            choice = input("Enter c to continue or q to quit: ").lower()


main()
