import random

class card:
    # a card has a suit, a rank and how much its worth
    def __init__(self, suit, rank, worth):
        self.suit = suit
        self.rank = rank
        self.worth = worth

    def cardInfo(self):
        return self.rank + " of " + self.suit


class deck:
    # a deck has 52 cards
    def __init__(self):
        self.list = []
        for suit in ["Clubs", "Spades", "Hearts", "Diamonds"]:
            self.list.append(card(suit, "Ace", 1))
            for n in range(2, 11):
                self.list.append(card(suit, str(n), n))
            for pic in ["Jack", "Queen", "King"]:
                self.list.append(card(suit, pic, 10))

    def shuffle(self):
        random.shuffle(self.list)

    def draw(self):
        return self.list.pop()


class hand:
    # a hand has a owner and cards
    def __init__(self, owner):
        self.owner = owner
        self.list = []

    def add(self, fromDeck, howMany):
        for i in range(howMany):
            self.list.append(fromDeck.draw())

    def showFirst(self):
        print(self.owner, "has the", self.list[0].cardInfo(), "showing")

    def cardList(self):
        for i in self.list:
            print(" >", i.cardInfo())

    def showHand(self):
        print(self.owner, "has these cards")
        self.cardList()
        print("for a tally of", self.tally())

    def tally(self):
        number = 0
        for i in self.list:
            number = number + i.worth
        for i in self.list:
            if i.rank == "Ace" and number + 10 < 21:
                number = number + 10
        return number


def checkWinner(p, d):
    # finds the winner
    if p > 21 and d > 21:
        return "draw"
    elif p > 21:
        return "dealer"
    elif d > 21:
        return "player"
    elif p > d:
        return "player"
    elif d > p:
        return "dealer"
    else:
        return "draw"


def main():
    # main game
    playerWins = 0
    dealerWins = 0
    draws = 0
    while True:
        gameDeck = deck()
        gameDeck.shuffle()
        dealer = hand("Dealer")
        player = hand("Player")
        dealer.add(gameDeck, 2)
        player.add(gameDeck, 2)
        dealer.showFirst()
        player.showHand()
        while player.tally() < 21:
            response = input("Press h for hit and s for stand: ")
            if response == "h":
                player.add(gameDeck, 1)
                player.showHand()
            if response == "s":
                break
        while dealer.tally() < 17:
            dealer.add(gameDeck, 1)
        dealer.showHand()
        who = checkWinner(player.tally(), dealer.tally())
        print("The winner is:", who)
        if who == "player":
            playerWins += 1
        elif who == "dealer":
            dealerWins += 1
        else:
            draws += 1
        print("Player", playerWins, "Dealer", dealerWins, "Draws", draws)
        response = input("Press c for continue and q for quit: ")
        if response == "q":
            break

if __name__ == "__main__":
    main()
