# Blackjack with 3 difficulty levels.
# The dealer plays by the same rules on all of them, what changes is the help:
#   easy    tells you how much room you have and checks before a silly hit
#   normal  the plain game
#   hard    you have to add up your own cards and it quizzes you
import random


class card:
    # sets up a card
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # gives the card as words
    def cardInfo(self):
        info = self.rank + " of " + self.suit
        return info


class deck:
    # sets up 52 cards
    def __init__(self):
        suitNames = ["Diamonds", "Clubs", "Hearts", "Spades"]
        self.allCards = []
        for suitName in suitNames:
            number = 2
            while number <= 10:
                self.allCards.append(card(suitName, str(number)))
                number = number + 1
            for picture in ["Jack", "Queen", "King", "Ace"]:
                self.allCards.append(card(suitName, picture))

    # pulls cards out at random into a new pile
    def shuffle(self):
        newPile = []
        while len(self.allCards) > 0:
            position = random.randint(0, len(self.allCards) - 1)
            newPile.append(self.allCards.pop(position))
        self.allCards = newPile

    # takes a card off
    def draw(self):
        return self.allCards.pop()


class hand:
    # sets up an empty hand
    def __init__(self, owner="Player"):
        self.owner = owner
        self.inHand = []

    # puts a card in
    def add(self, card):
        self.inHand.append(card)

    # prints the first card
    def showFirst(self):
        print(self.owner + " first card: " + self.inHand[0].cardInfo())

    # prints every card
    def cardList(self):
        for i in range(len(self.inHand)):
            print("\t" + self.inHand[i].cardInfo())

    # prints owner, cards and tally
    def showHand(self):
        print(self.owner + " cards:")
        self.cardList()
        print(self.owner + " tally: " + str(self.tally()))

    # adds up the hand
    def tally(self):
        total = 0
        foundAce = False
        for oneCard in self.inHand:
            if oneCard.rank == "Ace":
                foundAce = True
                total = total + 1
            elif oneCard.rank.isnumeric():
                total = total + int(oneCard.rank)
            else:
                total = total + 10
        if foundAce == True and total + 10 <= 21:
            total = total + 10
        return total


# asks for the level
def chooseLevel():
    level = input("Difficulty - easy, normal or hard? ").lower()
    if level != "easy" and level != "hard":
        level = "normal"
    print("Playing on " + level)
    return level


# shows the players hand in the way that fits the level
def display(player, level):
    if level == "hard":
        print("Your cards:")
        player.cardList()
    else:
        player.showHand()
    if level == "easy" and player.tally() < 21:
        print("You have room for " + str(21 - player.tally()) + " more")


# the players turn
def playerTurn(player, gameDeck, level):
    done = False
    while done == False and player.tally() < 21:
        move = input("Type h to hit or s to stand: ").lower()
        if move == "h" and level == "easy" and player.tally() >= 18:
            if input("That is risky, are you sure? (y/n): ").lower() != "y":
                continue
        if move == "h":
            player.add(gameDeck.draw())
            display(player, level)
        elif move == "s":
            done = True
        else:
            print("Invalid input")


# the hard mode quiz, it is only for fun and does not change the result
def quiz(player):
    guess = input("What do your cards add up to? ")
    if guess.strip() == str(player.tally()):
        print("Correct!")
    else:
        print("No, it is " + str(player.tally()))


# works out the message for the round
def getWinner(playerTotal, dealerTotal):
    if playerTotal > 21:
        return "Dealer wins"
    elif dealerTotal > 21:
        return "Player wins"
    elif playerTotal > dealerTotal:
        return "Player wins"
    elif dealerTotal > playerTotal:
        return "Dealer wins"
    return "Draw"


# runs everything
def main():
    level = chooseLevel()
    past = []
    keepGoing = "y"
    while keepGoing != "n":
        gameDeck = deck()
        gameDeck.shuffle()
        player = hand("Player")
        dealer = hand("Dealer")
        for i in range(2):
            dealer.add(gameDeck.draw())
        for i in range(2):
            player.add(gameDeck.draw())
        dealer.showFirst()
        display(player, level)
        playerTurn(player, gameDeck, level)
        if level == "hard":
            quiz(player)
        while dealer.tally() < 17 and player.tally() < 21:
            dealer.add(gameDeck.draw())
        dealer.showHand()
        past.append(getWinner(player.tally(), dealer.tally()))
        print(past[-1])
        print("Wins:", past.count("Player wins"))
        print("Losses:", past.count("Dealer wins"))
        print("Draws:", past.count("Draw"))
        keepGoing = input("Go again? (y/n): ").lower()


if __name__ == "__main__":
    main()
