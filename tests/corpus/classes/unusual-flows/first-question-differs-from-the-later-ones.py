import random

#the card class
class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        info = self.rank + " of " + self.suit
        return info

#the deck class
class deck:
    def __init__(self):
        self.allCards = []
        for a in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for b in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]:
                newCard = card(a, b)
                self.allCards.append(newCard)

    def shuffle(self):
        random.shuffle(self.allCards)

    def draw(self):
        drawn = self.allCards.pop()
        return drawn

#the hand class
class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.inHand = []

    def add(self, card):
        self.inHand.append(card)

    def showFirst(self):
        print(self.owner + "'s card is the " + self.inHand[0].cardInfo())

    def cardList(self):
        for a in self.inHand:
            print(a.cardInfo())

    def showHand(self):
        print(self.owner + "'s cards are:")
        self.cardList()
        print("That adds up to " + str(self.tally()))

    def tally(self):
        number = 0
        ace = False
        for a in self.inHand:
            if a.rank == "Ace":
                number = number + 1
                ace = True
            elif a.rank == "King":
                number = number + 10
            elif a.rank == "Queen":
                number = number + 10
            elif a.rank == "Jack":
                number = number + 10
            else:
                number = number + int(a.rank)
        if ace == True and number < 12:
            number = number + 10
        return number

def game():
    theDeck = deck()
    theDeck.shuffle()
    player = hand()
    dealer = hand("Dealer")
    dealer.add(theDeck.draw())
    dealer.add(theDeck.draw())
    dealer.showFirst()
    player.add(theDeck.draw())
    player.add(theDeck.draw())
    player.showHand()

    if dealer.tally() == 21:
        dealer.showHand()
        if player.tally() == 21:
            return "tie"
        return "lose"
    if player.tally() == 21:
        return "win"

    first = input("Type HIT or STAND: ").upper()
    while first != "HIT" and first != "STAND":
        first = input("No, type HIT or STAND: ").upper()

    if first == "HIT":
        more = "Y"
        #they already said hit so they get one before I ask
        while more == "Y":
            player.add(theDeck.draw())
            player.showHand()
            if player.tally() > 21:
                return "lose"
            if player.tally() == 21:
                return "win"
            more = input("Another one? Y or N: ").upper()
            while more != "Y" and more != "N":
                more = input("No, Y or N: ").upper()

    while dealer.tally() <= 16:
        dealer.add(theDeck.draw())
    dealer.showHand()
    if dealer.tally() > 21:
        return "win"
    if dealer.tally() < player.tally():
        return "win"
    if dealer.tally() > player.tally():
        return "lose"
    return "tie"

def main():
    wins = 0
    losses = 0
    ties = 0
    stop = False
    while not stop:
        result = game()
        if result == "win":
            wins = wins + 1
            print("You win!!")
            question = "Want to keep your luck going? Y or N: "
        elif result == "lose":
            losses = losses + 1
            print("You lose :(")
            question = "Want a rematch? Y or N: "
        else:
            ties = ties + 1
            print("You tied")
            question = "Want to settle it? Y or N: "
        print("Wins: " + str(wins) + " Losses: " + str(losses) + " Ties: " + str(ties))
        if input(question).upper() == "N":
            stop = True

main()
