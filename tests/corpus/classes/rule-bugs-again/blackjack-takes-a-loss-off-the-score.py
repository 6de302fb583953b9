from random import shuffle as mixUp

class card:
    def __init__(self, suit, rank):
        # one card
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        # what the card is called
        return "{0} of {1}".format(self.rank, self.suit)

class deck:
    def __init__(self):
        # 4 x 13 cards
        self.theCards = []
        for suit in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for rank in ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]:
                self.theCards.append(card(suit, rank))
    def shuffle(self):
        # random order
        mixUp(self.theCards)
    def draw(self):
        # top card
        return self.theCards.pop(0)

class hand:
    def __init__(self, owner="Player"):
        # starts empty
        self.owner = owner
        self.myCards = []
    def add(self, card):
        # gets a card
        self.myCards.append(card)
    def showFirst(self):
        # hides the rest
        print(self.owner + "'s card: " + self.myCards[0].cardInfo())
    def cardList(self):
        # lists them
        for oneCard in self.myCards:
            print("-> " + oneCard.cardInfo())
    def showHand(self):
        # the full picture
        print(self.owner + "'s cards:")
        self.cardList()
        print("Worth " + str(self.tally()))
    def tally(self):
        # adds them up
        worth = 0
        bigAces = 0
        for oneCard in self.myCards:
            if type(oneCard.rank) == int:
                worth += oneCard.rank
            elif oneCard.rank == "Ace":
                worth += 11
                bigAces += 1
            else:
                worth += 10
            while worth > 21 and bigAces > 0:
                worth -= 10
                bigAces -= 1
        return worth

def playOut(myDeck, player, dealer):
    # player goes and then the dealer goes
    while player.tally() < 21:
        option = input("Press 1 to hit or 2 to stand: ")
        if option == "1":
            player.add(myDeck.draw())
            player.showHand()
        elif option == "2":
            break
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(myDeck.draw())
    dealer.showHand()

def printScore(played, wins, draws):
    # whatever isnt a win or a draw must be a loss
    print("You have", wins, "wins,", played - wins - draws, "losses and", draws, "draws")

def main():
    # runs everything
    played = wins = draws = 0
    option = "1"
    while option == "1":
        myDeck = deck()
        myDeck.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for person in [player, dealer, player, dealer]:
            person.add(myDeck.draw())
        dealer.showFirst()
        player.showHand()
        if player.tally() == 21 and dealer.tally() < 21:
            print("Blackjack, you win without even playing!")
            wins += 1
        else:
            playOut(myDeck, player, dealer)
            played += 1
            if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
                print("The dealer beat you, you lose.")
            elif player.tally() == dealer.tally():
                print("It was a draw.")
                draws += 1
            else:
                print("Nice, you win!")
                wins += 1
        printScore(played, wins, draws)
        option = ""
        while option != "1" and option != "2":
            option = input("Press 1 to play again or 2 to quit: ")

if __name__ == "__main__":
    main()
