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


class Blackjack:
    # Sets the starting values for the game.
    def __init__(self):
        self.dealerBust = False
        self.score = {"won": 0, "lost": 0, "tied": 0}

    # Deals and lets the player move.
    def begin(self):
        self.pack = deck()
        self.pack.shuffle()
        self.player, self.dealer = hand(), hand("Dealer")
        for person in [self.player, self.dealer] * 2:
            person.add(self.pack.draw())
        self.dealer.showFirst()
        self.player.showHand()
        while self.player.tally() < 21 and input("Hit/Stand (h/s): ").lower() == "h":
            self.player.add(self.pack.draw())
            self.player.showHand()

    # The dealer draws up to 17.
    def dealerMoves(self):
        while self.player.tally() < 21 and self.dealer.tally() < 17:
            self.dealer.add(self.pack.draw())
        self.dealer.showHand()
        if self.dealer.tally() > 21:
            self.dealerBust = True

    # Works out the result.
    def result(self):
        if self.player.tally() > 21:
            return "lost"
        if self.dealerBust or self.player.tally() > self.dealer.tally():
            return "won"
        return "tied" if self.player.tally() == self.dealer.tally() else "lost"


# Runs the game object.
def main():
    game = Blackjack()
    while True:
        game.begin()
        game.dealerMoves()
        game.score[game.result()] += 1
        print("You " + game.result() + ".")
        print("Games won: {won}  lost: {lost}  tied: {tied}".format(**game.score))
        if input("Replay (y/n): ").lower() == "n":
            break


if __name__ == "__main__":
    main()
