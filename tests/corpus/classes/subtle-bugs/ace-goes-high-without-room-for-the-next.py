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
        for ace in range(numAces):
            if count + 11 <= 21:
                count = count + 11
            else:
                count = count + 1
        return count


def main():
    # The whole game, with numbered menus.
    wins = 0
    losses = 0
    ties = 0
    choice = "1"
    while choice != "2":
        theDeck = deck()
        theDeck.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for i in range(2):
            player.add(theDeck.draw())
            dealer.add(theDeck.draw())
        dealer.showFirst()
        player.showHand()
        move = ""
        while move != "2" and player.tally() < 21:
            move = input("1) Hit  2) Stand : ")
            if move == "1":
                player.add(theDeck.draw())
                player.showHand()
        # the dealer only has to play if the round is still open
        while player.tally() < 21 and dealer.tally() < 17:
            dealer.add(theDeck.draw())
        dealer.showHand()
        if player.tally() > 21:
            print("Busted! Dealer wins.")
            losses = losses + 1
        elif dealer.tally() > 21 or player.tally() > dealer.tally():
            print("Player wins.")
            wins = wins + 1
        elif player.tally() == dealer.tally():
            print("Push.")
            ties = ties + 1
        else:
            print("Dealer wins.")
            losses = losses + 1
        print("Wins", wins, "| Losses", losses, "| Ties", ties)
        choice = input("1) Play again  2) Quit : ")


if __name__ == "__main__":
    main()
