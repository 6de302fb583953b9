import random


class card:
    # a card needs a suit and a rank
    def __init__(self, suit, rank):
        self.mySuit = suit
        self.myRank = rank

    # text version of the card
    def cardInfo(self):
        return str(self.myRank) + " of " + str(self.mySuit)


class deck:
    # one of each rank in each suit
    def __init__(self):
        self.allCards = []
        for suit in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for number in range(2, 11):
                self.allCards.append(card(suit, number))
            for picture in ["J", "Q", "K", "A"]:
                self.allCards.append(card(suit, picture))

    # randomize the order
    def shuffle(self):
        random.shuffle(self.allCards)

    # deal out the next card
    def draw(self):
        nextCard = self.allCards.pop()
        return nextCard


class hand:
    # hands start out empty
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # the hand gets another card
    def add(self, card):
        self.cards.append(card)

    # reveal just the up card
    def showFirst(self):
        print("(" + self.owner + ") " + self.cards[0].cardInfo())

    # list what is being held
    def cardList(self):
        for i in range(len(self.cards)):
            print(" * " + self.cards[i].cardInfo())

    # display the whole hand with its points
    def showHand(self):
        print("(" + self.owner + ")")
        self.cardList()
        print(" Points: " + str(self.tally()))

    # add up the points, aces can be high or low
    def tally(self):
        count = 0
        numAces = 0
        for thisCard in self.cards:
            if thisCard.myRank == "A":
                numAces = numAces + 1
            elif thisCard.myRank in ["J", "Q", "K"]:
                count = count + 10
            else:
                count = count + int(thisCard.myRank)
        count = count + numAces
        if numAces > 0 and count + 10 <= 21:
            count = count + 10
        return count


# try/except makes sure we get a number
def menu():
    try:
        return int(input("Pick 1 to hit or 2 to stand: "))
    except ValueError:
        return int(input("Numbers only! 1 to hit or 2 to stand: "))


# runs the menu until the player is done
def playerPart(stock, player):
    option = 0
    while option != 2 and player.tally() < 21:
        option = menu()
        if option == 1:
            player.add(stock.draw())
            player.showHand()


# plays the dealer and says which counter goes up
def dealerPart(stock, dealer, needed):
    while needed < 21 and dealer.tally() < 17:
        dealer.add(stock.draw())
    dealer.showHand()
    if needed > 21 or needed < dealer.tally() <= 21:
        return 1
    return 2 if needed == dealer.tally() else 0


# puts the parts together
def main():
    counters = [0, 0, 0]
    while True:
        stock, player, dealer = deck(), hand(), hand("Dealer")
        stock.shuffle()
        for side in [dealer, dealer, player, player]:
            side.add(stock.draw())
        dealer.showFirst()
        player.showHand()
        playerPart(stock, player)
        which = dealerPart(stock, dealer, player.tally())
        counters[which] += 1
        print(["Winner: you", "Winner: dealer", "It's a push"][which])
        print("WINS", counters[0], "LOSSES", counters[1], "PUSHES", counters[2])
        if input("Another hand? y/n: ").lower() == "n":
            break


if __name__ == "__main__":
    main()
