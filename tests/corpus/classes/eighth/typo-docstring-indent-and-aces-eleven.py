import random

wins = 0
losses = 0
draws = 0

class card:
    def __init__(self, suit, rank):
        """Constructor for the card"""
        self.cardSuit = suit
        self.cardRank = rank

    def cardInfo(self):
        """Gets the info of the card"""
        info = str(self.cardRank) + " of " + self.cardSuit
        return info

class deck:
    def __init__(self):
        """Constructor for the deck"""
        self.deckList = []
        for a in ["Spades♠", "Hearts♥", "Diamonds♦", "Clubs♣"]:
            for b in ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]:
                newCard = card(a, b)
                self.deckList.append(newCard)

    def shuffle(self):
        """Shuffles the deck"""
        random.shuffle(self.deckList)

    def draw(self):
        """Draws a card"""
        return self.deckList.pop()

class hand:
    def __init__(self, owner="Player"):
        """Constructor for the hand"""
        self.owner = owner
        self.handList = []

    def add(self, card):
        """Adds the card"""
        self.handList.append(card)

    def showFirst(self):
        """Shows the first card"""
        print("Dealer shows one card:", self.handList[0].cardInfo())

    def cardList(self):
        """Lists the cards"""
        words = ""
        for c in self.handList:
            words = words + c.cardInfo() + " "
        return words

    def showHand(self):
        """Shows the hand"""
        print(self.owner, "hand:", self.cardList())
        print(self.owner, "tally:", self.tally())

    def tally(self):
        """Tallys the hand"""
        total = 0
        for c in self.handList:
            if c.cardRank == "Ace":
                points = 11
            elif c.cardRank in ["Jack", "Queen", "King"]:
                points = 10
            else:
                points = c.cardRank
            total = total + points
        if total > 21 and "Ace" in self.handList:
            total = total - 10
        return total

def checkWinner(yours, dealers):
      """Checks who the winner is"""
    global wins, losses, draws
    if yours > 21:
        print("You busted with", yours)
        losses = losses + 1
    elif yours == dealers:
        print("It's a draw, you both have", yours)
        draws = draws + 1
    elif yours > dealers or dealers > 21:
        print("You win with", yours)
        wins = wins + 1
    else:
        print("Dealer wins with", dealers)
        losses = losses + 1

def main():
    """Main function"""
    choice = "c"
    while choice != "q":
        print("dealing new cards")
        gameDeck = deck()
        gameDeck.shuffle()
        dealer = hand("Dealer")
        you = hand("Your")
        dealer.add(gameDeck.draw())
        dealer.add(gameDeck.draw())
        you.add(gameDeck.draw())
        you.add(gameDeck.draw())
        while you.tally() < 21:
            dealer.showFirst()
            you.showHand()
            choice = input("[H]it [S]tand: ").lower()
            if choice == "h":
                newCard = gameDeck.draw()
                print("You Draw:", newCard.cardInfo())
                you.add(newCard)
            if choice == "s":
                break
        while dealer.tally() < 17:
            print("Dealer draws a card.")
            dealer.add(gameDeck.draw())
        checkWinner(you.tally(), dealer.tally())
        you.showHand()
        dealer.showHand()
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        choice = input("Hit [Q]uit or [C]ontinue: ").lower()

main()
