##############################################
# BLACKJACK
# Purpose: play 21 against the computer
##############################################
import random
import sys


class card:
    def __init__(self, suit, rank):
        """Record the suit and rank."""
        self.strSuit = suit
        self.strRank = rank

    def cardInfo(self):
        """Card description."""
        print(self.strRank + " of " + self.strSuit)


class deck:
    def __init__(self):
        """Fill the deck by row number, 0 to 51."""
        lstSuits = ["Diamonds", "Clubs", "Hearts", "Spades"]
        lstRanks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
        self.lstCards = []
        for intRow in range(52):
            self.lstCards.append(card(lstSuits[intRow // 13], lstRanks[intRow % 13]))

    def shuffle(self):
        """Move cards at random to a new pile."""
        lstMixed = []
        while len(self.lstCards) > 0:
            lstMixed.append(self.lstCards.pop(random.randrange(len(self.lstCards))))
        self.lstCards = lstMixed

    def draw(self):
        """Take the last card."""
        return self.lstCards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Set up a blank hand."""
        self.strOwner = owner
        self.lstCards = []

    def add(self, card):
        """Append a card."""
        self.lstCards.append(card)

    def showFirst(self):
        """Report the first card."""
        print(self.strOwner.upper() + " SHOWS: ", end="")
        self.lstCards[0].cardInfo()

    def cardList(self):
        """Report every card."""
        for objCard in self.lstCards:
            objCard.cardInfo()

    def showHand(self):
        """Report the hand with header and total."""
        print(self.strOwner + " hand")
        print("--------------------")
        self.cardList()
        print("TOTAL: " + str(self.tally()))
        print()

    def tally(self):
        """Sum the hand."""
        intTotal = 0
        intAces = 0
        for objCard in self.lstCards:
            if objCard.strRank == "Ace":
                intAces = intAces + 1
                intTotal = intTotal + 11
            elif len(objCard.strRank) > 2:
                # only the picture cards have long names
                intTotal = intTotal + 10
            else:
                intTotal = intTotal + int(objCard.strRank)
        while intAces > 0 and intTotal > 21:
            intAces = intAces - 1
            intTotal = intTotal - 10
        return intTotal


def DealUp(objDeck, objHand):
    """Deal a hand up to two cards."""
    while len(objHand.lstCards) < 2:
        objHand.add(objDeck.draw())


def PlayerMoves(objDeck, objPlayer):
    """Prompt for hit or stand."""
    objPlayer.showHand()
    strKey = ""
    while strKey != "S" and objPlayer.tally() < 21:
        strKey = input("ENTER H TO HIT OR S TO STAND: ").upper()
        if strKey == "H":
            objPlayer.add(objDeck.draw())
            objPlayer.showHand()


def DealerMoves(objDeck, objDealer):
    """Dealer draws under 17."""
    while objDealer.tally() < 17:
        objDealer.add(objDeck.draw())


def GetResult(intPlayer, intDealer):
    """Look up the result code for two totals."""
    if intPlayer > 21:
        return "LOSE"
    if intDealer > 21:
        return "WIN"
    if intPlayer > intDealer:
        return "WIN"
    if intPlayer < intDealer:
        return "LOSE"
    return "DRAW"


def main():
    """Control loop."""
    dctScore = {"WIN": 0, "LOSE": 0, "DRAW": 0}
    objDealer = hand("Dealer")
    while True:
        objDeck = deck()
        objDeck.shuffle()
        objPlayer = hand("Player")
        DealUp(objDeck, objDealer)
        DealUp(objDeck, objPlayer)
        objDealer.showFirst()
        PlayerMoves(objDeck, objPlayer)
        if objPlayer.tally() < 21:
            DealerMoves(objDeck, objDealer)
        objDealer.showHand()
        strResult = GetResult(objPlayer.tally(), objDealer.tally())
        dctScore[strResult] = dctScore[strResult] + 1
        print("YOU " + strResult)
        print("WINS:", dctScore["WIN"], " LOSSES:", dctScore["LOSE"], " DRAWS:", dctScore["DRAW"])
        if input("ENTER C TO CONTINUE OR Q TO QUIT: ").upper() == "Q":
            sys.exit()


if __name__ == "__main__":
    main()
