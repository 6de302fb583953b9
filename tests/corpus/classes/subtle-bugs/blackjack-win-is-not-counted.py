import random


class card:
    # Store the suit and the rank.
    def __init__(self, suit, rank):
        self.mySuit = suit
        self.myRank = rank

    # Give back the card's name as text.
    def cardInfo(self):
        return str(self.myRank) + " of " + str(self.mySuit)


class deck:
    # Build the full pack.
    def __init__(self):
        self.allCards = []
        for suit in ["Hearts", "Diamonds", "Clubs", "Spades"]:
            for number in range(2, 11):
                self.allCards.append(card(suit, number))
            for picture in ["Jack", "Queen", "King", "Ace"]:
                self.allCards.append(card(suit, picture))

    # Mix up the cards.
    def shuffle(self):
        random.shuffle(self.allCards)

    # Take one card off the pack.
    def draw(self):
        nextCard = self.allCards.pop()
        return nextCard


class hand:
    # Begin with an owner and no cards.
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # Put a card in the hand.
    def add(self, card):
        self.cards.append(card)

    # Print only the first card.
    def showFirst(self):
        print("(" + self.owner + ") " + self.cards[0].cardInfo())

    # Print all of the cards.
    def cardList(self):
        for i in range(len(self.cards)):
            print(" * " + self.cards[i].cardInfo())

    # Print owner, cards and total.
    def showHand(self):
        print("(" + self.owner + ")")
        self.cardList()
        print(" Total: " + str(self.tally()))

    # Work out what the hand is worth.
    def tally(self):
        count = 0
        numAces = 0
        for thisCard in self.cards:
            if thisCard.myRank == "Ace":
                numAces = numAces + 1
            elif thisCard.myRank in ["Jack", "Queen", "King"]:
                count = count + 10
            else:
                count = count + int(thisCard.myRank)
        count = count + numAces
        if numAces > 0 and count + 10 <= 21:
            count = count + 10
        return count


wins = 0
losses = 0
draws = 0


# Compares the totals. All the counting is done here.
def endRound(mine, theirs):
    global wins, losses, draws
    if mine > 21 or (mine < theirs and theirs < 22):
        print("You lose!")
        losses += 1
    elif mine == theirs:
        print("Draw!")
        draws += 1
    else:
        print("You win!")
        wins += 1


# Plays one round from the deal to the end.
def startRound():
    myDeck = deck()
    myDeck.shuffle()
    me, dealer = hand(), hand("Dealer")
    for who in [me, dealer, me, dealer]:
        who.add(myDeck.draw())
    dealer.showFirst()
    me.showHand()
    if me.tally() == 21 and dealer.tally() != 21:
        print("Blackjack! You win!")
        return
    while me.tally() < 21 and input("Hit (h) or stand (s)?\n").lower() == "h":
        me.add(myDeck.draw())
        me.showHand()
    while me.tally() < 21 and dealer.tally() < 17:
        dealer.add(myDeck.draw())
    dealer.showHand()
    endRound(me.tally(), dealer.tally())


# Keeps the rounds coming.
def main():
    while True:
        startRound()
        print("Wins: " + str(wins) + " Losses: " + str(losses) + " Draws: " + str(draws))
        if input("Go again (y/n)?\n").lower() == "n":
            break


if __name__ == "__main__":
    main()
