# My Blackjack Game!!
# You play against the computer and it keeps track of how you are doing.

import random
import time

wins = 0
losses = 0
draws = 0


class card:
    def __init__(self, suit, rank):
        # saves the suit and the rank
        self.mySuit = suit
        self.myRank = rank

    def cardInfo(self):
        # gives back the name of the card with a or an in front
        if self.myRank == "Ace" or self.myRank == "8":
            return "an " + str(self.myRank) + " of " + str(self.mySuit)
        else:
            return "a " + str(self.myRank) + " of " + str(self.mySuit)


class deck:
    def __init__(self):
        # makes all the cards one suit at a time
        self.allCards = []
        for suit in ["Hearts", "Diamonds", "Clubs", "Spades"]:
            self.allCards.append(card(suit, "Ace"))
            for number in range(2, 11):
                self.allCards.append(card(suit, str(number)))
            self.allCards.append(card(suit, "Jack"))
            self.allCards.append(card(suit, "Queen"))
            self.allCards.append(card(suit, "King"))

    def shuffle(self):
        # pulls out a random card and puts it on the end, lots of times
        for count in range(len(self.allCards) * 15):
            spot = random.randint(0, len(self.allCards) - 1)
            self.allCards.append(self.allCards.pop(spot))

    def draw(self):
        # takes the top card out and gives it back
        topCard = self.allCards[0]
        self.allCards.remove(topCard)
        return topCard


class hand:
    def __init__(self, owner="Player"):
        # a hand has no cards at first
        self.owner = owner
        self.myCards = []

    def add(self, card):
        # puts the card in the hand
        self.myCards.append(card)

    def showFirst(self):
        # only prints the first card
        print("The " + self.owner + " has " + self.myCards[0].cardInfo() + " and a secret card.")

    def cardList(self):
        # prints all of the cards
        for i in range(len(self.myCards)):
            print("    " + self.myCards[i].cardInfo())

    def showHand(self):
        # prints whose hand it is and the cards and the points
        if self.owner == "Player":
            print("Here is what is in your hand:")
        else:
            print("Here is what the " + self.owner + " has:")
        self.cardList()
        print("All together that makes " + str(self.tally()) + ".")

    def tally(self):
        # adds up the points and fixes the aces at the end
        points = 0
        aces = 0
        for oneCard in self.myCards:
            if oneCard.myRank == "Ace":
                aces = aces + 1
                points = points + 11
            elif oneCard.myRank == "Jack" or oneCard.myRank == "Queen" or oneCard.myRank == "King":
                points = points + 10
            else:
                points = points + int(oneCard.myRank)
        while points > 21 and aces > 0:
            points = points - 10
            aces = aces - 1
        return points


def sayHello():
    # explains the game and gets the name
    print("Hello and welcome to my Blackjack game!")
    print("You win if you get closer to 21 than the computer, but if you go over you lose.")
    print("If you both get the same it is a draw.")
    name = input("First of all, what is your name? ")
    if name == "":
        name = "friend"
    print("Nice to meet you " + name + ", good luck!")
    return name


def dealCards():
    # gets a new deck and gives out two cards each
    global theDeck, player, computer
    theDeck = deck()
    theDeck.shuffle()
    player = hand()
    computer = hand("Computer")
    for count in range(2):
        player.add(theDeck.draw())
        computer.add(theDeck.draw())
    print("")
    player.showHand()
    computer.showFirst()


def playerTurn():
    # asks if you want to hit until you are done
    done = False
    while not done and player.tally() < 21:
        answer = input("Please type 1 if you want to stand or 2 if you want to hit: ")
        if answer == "1":
            done = True
        elif answer == "2":
            newCard = theDeck.draw()
            player.add(newCard)
            print("You picked up " + newCard.cardInfo() + "!")
        else:
            print("Oops! I don't know what that means, try again.")


def computerTurn():
    # the computer has to keep going until 17
    input("Now it is the computer's turn. Press Enter when you are ready!")
    while computer.tally() < 17:
        print("The computer is thinking... it takes a card.")
        time.sleep(0.5)
        computer.add(theDeck.draw())


def findWinner(name):
    # works out who won and adds one to the right score
    global wins, losses, draws
    if player.tally() > 21:
        print("Oh no " + name + ", you went over 21 so you didn't win this time.")
        losses = losses + 1
    elif computer.tally() > 21:
        print("The computer went over 21 and loses! Well done " + name + "!")
        wins = wins + 1
    elif player.tally() > computer.tally():
        print("Hooray " + name + ", you beat the computer!")
        wins = wins + 1
    elif player.tally() < computer.tally():
        print("Sorry " + name + ", the computer beat you. Better luck next time!")
        losses = losses + 1
    else:
        print("Wow, you both got the same so it is a draw!")
        draws = draws + 1


def showScore():
    # tells you how you are doing
    print("So far you have won " + str(wins) + " time(s),")
    print("the computer has won " + str(losses) + " time(s),")
    print("and it was a draw " + str(draws) + " time(s).")


def main():
    # runs the whole game
    name = sayHello()
    again = "yes"
    while again == "yes":
        dealCards()
        playerTurn()
        # the computer doesn't need more cards if you got 21 or went over
        if player.tally() < 21:
            computerTurn()
        player.showHand()
        computer.showHand()
        findWinner(name)
        showScore()
        again = input("Would you like to play again? Type yes or no: ").lower()
        while again != "yes" and again != "no":
            again = input("Sorry, it has to be yes or no: ").lower()
    print("Thank you for playing my game " + name + "!")


if __name__ == "__main__":
    main()
