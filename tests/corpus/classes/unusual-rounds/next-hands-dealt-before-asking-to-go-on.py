# Blackjack
# At the end of a round the cards go back in the deck and the next ones are
# put out face down, so you only have to pick them up.
import random


class card:
    def __init__(self, suit, rank):
        # a suit and a rank
        self.mySuit = suit
        self.myRank = rank

    def cardInfo(self):
        # both as a string
        return self.myRank + " of " + self.mySuit


class deck:
    def __init__(self):
        # 52 cards
        self.myCards = []
        for suit in ["Spades", "Hearts", "Clubs", "Diamonds"]:
            for rank in ["Ace", "King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2"]:
                self.myCards.append(card(suit, rank))

    def shuffle(self):
        # pull random cards into a new pile
        newPile = []
        while len(self.myCards) > 0:
            newPile.append(self.myCards.pop(random.randrange(len(self.myCards))))
        self.myCards = newPile

    def draw(self):
        # top card
        return self.myCards.pop(0)

    def takeBack(self, oldHand):
        # the hand's cards go under the deck
        self.myCards += oldHand.myCards
        oldHand.myCards = []


class hand:
    def __init__(self, owner="Player"):
        # empty to start
        self.myOwner = owner
        self.myCards = []

    def add(self, card):
        # one more
        self.myCards.append(card)

    def showFirst(self):
        # only card number one
        print(self.myOwner, "turns over", self.myCards[0].cardInfo())

    def cardList(self):
        # numbered list
        for i in range(len(self.myCards)):
            print("  Card", str(i + 1) + ":", self.myCards[i].cardInfo())

    def showHand(self):
        # the full hand
        print(self.myOwner, "holds")
        self.cardList()
        print("  Tally:", self.tally())

    def tally(self):
        # aces are done last
        total = 0
        aceCount = 0
        for oneCard in self.myCards:
            if oneCard.myRank == "Ace":
                aceCount += 1
            elif oneCard.myRank.isalpha():
                total += 10
            else:
                total += int(oneCard.myRank)
        if aceCount > 0 and total + aceCount <= 11:
            return total + aceCount + 10
        return total + aceCount


theDeck = deck()
player = hand()
dealer = hand("Dealer")


def resetTable():
    # collect, shuffle, deal
    theDeck.takeBack(player)
    theDeck.takeBack(dealer)
    theDeck.shuffle()
    while len(dealer.myCards) < 2:
        player.add(theDeck.draw())
        dealer.add(theDeck.draw())
    print("New cards are on the table, face down.")


def playerGoes():
    # calls itself until the player is finished
    player.showHand()
    if player.tally() >= 21:
        return
    choice = input("(H)it or (S)tand: ").upper()
    if choice == "H":
        player.add(theDeck.draw())
    if choice != "S":
        playerGoes()


def dealerGoes():
    # no need to draw against a bust or a blackjack
    hasBlackjack = player.tally() == 21 and len(player.myCards) == 2
    while dealer.tally() < 17 and player.tally() <= 21 and not hasBlackjack:
        dealer.add(theDeck.draw())
    dealer.showHand()


def main():
    # the rounds
    playerWins, dealerWins, pushes = 0, 0, 0
    resetTable()
    while True:
        dealer.showFirst()
        playerGoes()
        dealerGoes()
        if player.tally() == dealer.tally():
            pushes += 1
            print("This round is a push")
        elif player.tally() <= 21 and (dealer.tally() > 21 or dealer.tally() < player.tally()):
            playerWins += 1
            print("This round goes to you")
        else:
            dealerWins += 1
            print("This round goes to the dealer")
        print("You", playerWins, "-", dealerWins, "Dealer (pushes:", str(pushes) + ")")
        resetTable()
        if input("(P)lay them or (Q)uit: ").upper() == "Q":
            break


main()
