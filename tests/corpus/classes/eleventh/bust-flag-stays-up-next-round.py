# Blackjack
# Intro to Programming (MWF mornings)

import random

# flags
playerBusted = False
dealerBusted = False
playerStood = False
keepPlaying = True

# score
wins = 0
losses = 0
draws = 0


class card:
    def __init__(self, suit, rank):
        # saves the suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # gives back the name of the card
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        # builds all 52
        self.cardsLeft = []
        for suit in "Spades Hearts Clubs Diamonds".split():
            for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split():
                self.cardsLeft.append(card(suit, rank))

    def shuffle(self):
        # mixes them up
        random.shuffle(self.cardsLeft)

    def draw(self):
        # deals off the top
        return self.cardsLeft.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # empty hand
        self.owner = owner
        self.myCards = []

    def add(self, card):
        # puts a card in the hand
        self.myCards.append(card)

    def showFirst(self):
        # for the dealer
        print(self.owner, "has a", self.myCards[0].cardInfo(), "and a hidden card")

    def cardList(self):
        # prints all on one line
        for eachCard in self.myCards:
            print(eachCard.cardInfo(), end="   ")
        print()

    def showHand(self):
        # prints everything
        print(self.owner + "'s cards:")
        self.cardList()
        print("Total =", self.tally())

    def tally(self):
        # adds up the hand
        total = 0
        aceFound = False
        for eachCard in self.myCards:
            if eachCard.rank == "A":
                total += 11
                aceFound = True
            elif eachCard.rank.isdigit():
                total += int(eachCard.rank)
            else:
                total += 10
        if aceFound == True and total > 21:
            total -= 10
        return total


def newRound():
    # sets everything back to the start
    global theDeck, player, dealer, playerStood
    theDeck = deck()
    theDeck.shuffle()
    player = hand("Player")
    dealer = hand("Dealer")
    playerStood = False
    playerBusted = False
    dealerBusted = False


def dealTwo(who):
    # first two cards
    who.add(theDeck.draw())
    who.add(theDeck.draw())


def checkPlayerBust():
    # turns the flag on if over 21
    global playerBusted
    if player.tally() > 21:
        playerBusted = True


def checkDealerBust():
    # same thing for dealer
    global dealerBusted
    if dealer.tally() > 21:
        dealerBusted = True


def getMove():
    # one hit or stand
    global playerStood
    move = input("Would you like to (H)it or (S)tand? ").upper()
    if move == "H":
        player.add(theDeck.draw())
        player.showHand()
    elif move == "S":
        playerStood = True
    else:
        print("Invalid choice")


def playerTurn():
    # goes until stand or bust
    while playerStood == False and player.tally() <= 21:
        getMove()
    checkPlayerBust()


def dealerTurn():
    # dealer hits under 17
    while dealer.tally() < 17:
        dealer.add(theDeck.draw())
    dealer.showHand()
    checkDealerBust()


def findWinner():
    # looks at the flags and then the totals
    global wins, losses, draws
    if playerBusted:
        print("You busted! Dealer wins.")
        losses += 1
    elif dealerBusted:
        print("Dealer busted! You win.")
        wins += 1
    elif player.tally() > dealer.tally():
        print("You win.")
        wins += 1
    elif player.tally() < dealer.tally():
        print("Dealer wins.")
        losses += 1
    else:
        print("It's a push.")
        draws += 1


def printScore():
    # scoreboard
    print("Wins:", wins, " Losses:", losses, " Draws:", draws)


def askReplay():
    # N stops the game
    global keepPlaying
    if input("Play again? (Y/N) ").upper() == "N":
        keepPlaying = False


def main():
    # runs the game
    while keepPlaying:
        newRound()
        dealTwo(dealer)
        dealTwo(player)
        dealer.showFirst()
        player.showHand()
        playerTurn()
        dealerTurn()
        findWinner()
        printScore()
        askReplay()


if __name__ == "__main__":
    main()
