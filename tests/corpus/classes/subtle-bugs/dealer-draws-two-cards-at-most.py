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


# Dealer takes a card when under 17, and checks again after.
def dealerTurn(gameDeck, dealer):
    if dealer.tally() < 17:
        print("Dealer hits.")
        dealer.add(gameDeck.draw())
        if dealer.tally() < 17:
            print("Dealer hits again.")
            dealer.add(gameDeck.draw())


# Lets the user hit or stand.
def userTurn(gameDeck, user):
    standing = False
    user.showHand()
    while standing == False and user.tally() < 21:
        letter = input("Enter H for hit or S for stand: ").upper()
        if letter == "H":
            user.add(gameDeck.draw())
            user.showHand()
        elif letter == "S":
            standing = True


# Says who won and adds it to the list of scores.
def findWinner(userTotal, dealerTotal, scores):
    if userTotal > 21 or (dealerTotal > userTotal and dealerTotal <= 21):
        print("Sorry, you lost.")
        scores[1] += 1
    elif userTotal == dealerTotal:
        print("You tied.")
        scores[2] += 1
    else:
        print("Congratulations, you won!")
        scores[0] += 1
    print("Wins:", scores[0], "Losses:", scores[1], "Ties:", scores[2])


# Main loop of the program.
def main():
    scores = [0, 0, 0]
    again = "Y"
    while again != "N":
        gameDeck = deck()
        gameDeck.shuffle()
        user, dealer = hand(), hand("Dealer")
        for person in [user, user, dealer, dealer]:
            person.add(gameDeck.draw())
        dealer.showFirst()
        userTurn(gameDeck, user)
        if user.tally() < 21:
            dealerTurn(gameDeck, dealer)
        dealer.showHand()
        findWinner(user.tally(), dealer.tally(), scores)
        again = input("Would you like to play again? Y or N: ").upper()


if __name__ == "__main__":
    main()
