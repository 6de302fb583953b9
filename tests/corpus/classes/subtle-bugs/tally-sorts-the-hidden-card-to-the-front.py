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
        # aces last, like the handout says
        self.cards.sort(key=lambda held: held.myRank == "A")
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


# returns W, L or T for two final totals
def compare(mine, theirs):
    if mine > 21 or (theirs <= 21 and theirs > mine):
        return "L"
    return "T" if mine == theirs else "W"


# plays a single hand
def playHand(pile):
    dealer = hand("Dealer")
    player = hand()
    for who in [dealer, player, dealer, player]:
        who.add(pile.draw())
    dealerHas21 = dealer.tally() == 21
    dealer.showFirst()
    player.showHand()
    while not dealerHas21 and player.tally() < 21:
        if input("h to hit, s to stand... ") not in ["h", "H"]:
            break
        player.add(pile.draw())
        player.showHand()
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(pile.draw())
    dealer.showHand()
    return compare(player.tally(), dealer.tally())


# the results are kept as a string of letters
def main():
    log = ""
    while True:
        pile = deck()
        pile.shuffle()
        log += playHand(pile)
        print({"W": "YOU WIN", "L": "YOU LOSE", "T": "PUSH"}[log[-1]])
        print("Wins:", log.count("W"), "Losses:", log.count("L"), "Pushes:", log.count("T"))
        if input("deal again? y/n... ") in ["n", "N"]:
            break


if __name__ == "__main__":
    main()
