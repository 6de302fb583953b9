import random

# PART 1 - CLASSES

class card:
    def __init__(self, suit, rank):
        self.strSuit = suit
        self.strRank = rank
    def cardInfo(self):
        return self.strRank + " of " + self.strSuit

class deck:
    def __init__(self):
        self.arrCards = []
        for strS in ("Clubs", "Hearts", "Spades", "Diamonds"):
            for strR in ("2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"):
                self.arrCards.append(card(strS, strR))
    def shuffle(self):
        random.shuffle(self.arrCards)
    def draw(self):
        return self.arrCards.pop(0)

class hand:
    def __init__(self, owner="Player"):
        self.strOwner = owner
        self.arrCards = []
    def add(self, card):
        self.arrCards.append(card)
    def showFirst(self):
        print(self.arrCards[0].cardInfo())
    def cardList(self):
        for objCard in self.arrCards:
            print(objCard.cardInfo())
    def showHand(self):
        print(self.strOwner)
        self.cardList()
        print(self.tally())
    def tally(self):
        intSum = 0
        intAces = 0
        for objCard in self.arrCards:
            if objCard.strRank == "Ace":
                intAces = intAces + 1
            elif objCard.strRank.isnumeric():
                intSum = intSum + int(objCard.strRank)
            else:
                intSum = intSum + 10
        intSum = intSum + intAces
        if intAces >= 1 and intSum <= 11:
            intSum = intSum + 10
        return intSum

# PART 2 - GAME
# I worked this out in an Excel macro first and then converted it.
# Lookup table is name, points. Same as a VLOOKUP.

tblCards = []
for strSuit in ("Clubs", "Hearts", "Spades", "Diamonds"):
    for intRow in range(2, 11):
        tblCards.append([str(intRow) + " of " + strSuit, intRow])
    tblCards.append(["Jack of " + strSuit, 10])
    tblCards.append(["Queen of " + strSuit, 10])
    tblCards.append(["King of " + strSuit, 10])
    tblCards.append(["Ace of " + strSuit, 11])

intWins = 0
intLosses = 0
intDraws = 0
blnPlay = True

while blnPlay == True:
    random.shuffle(tblCards)
    # rows 0-1 are the dealer, rows 2-3 are the player
    arrDealer = [tblCards[0][1], tblCards[1][1]]
    arrPlayer = [tblCards[2][1], tblCards[3][1]]
    intRow = 4
    if sum(arrDealer) == 22:
        arrDealer[0] = 1
    if sum(arrPlayer) == 22:
        arrPlayer[0] = 1
    print("Dealer Shows: " + tblCards[0][0])
    print("Your Cards: " + tblCards[2][0] + ", " + tblCards[3][0])
    print("Your Total: " + str(sum(arrPlayer)))
    blnBlackjack = sum(arrPlayer) == 21
    strAnswer = ""
    while strAnswer != "N" and sum(arrPlayer) < 21:
        strAnswer = input("Do You Want Another Card? (Y/N) ").upper()
        if strAnswer == "Y":
            print("You Drew: " + tblCards[intRow][0])
            arrPlayer.append(tblCards[intRow][1])
            intRow = intRow + 1
            while sum(arrPlayer) > 21 and 11 in arrPlayer:
                arrPlayer[arrPlayer.index(11)] = 1
            print("Your Total: " + str(sum(arrPlayer)))
    print("Dealer Turns Over: " + tblCards[1][0])
    while sum(arrDealer) < 17 and blnBlackjack == False:
        print("Dealer Drew: " + tblCards[intRow][0])
        arrDealer.append(tblCards[intRow][1])
        intRow = intRow + 1
        while sum(arrDealer) > 21 and 11 in arrDealer:
            arrDealer[arrDealer.index(11)] = 1
    print("Dealer Total: " + str(sum(arrDealer)))
    # a bust is worth zero, then just compare the two columns
    intP = sum(arrPlayer)
    intD = sum(arrDealer)
    if intP > 21:
        intP = 0
    if intD > 21:
        intD = 0
    if intP > intD:
        print("You Win")
        intWins = intWins + 1
    if intP < intD:
        print("You Lose")
        intLosses = intLosses + 1
    if intP == intD:
        print("Draw")
        intDraws = intDraws + 1
    print("Wins: " + str(intWins) + "   Losses: " + str(intLosses) + "   Draws: " + str(intDraws))
    if input("Play Again? (Y/N) ").upper() == "N":
        blnPlay = False
    print("")
