# Program: Blackjack
# Purpose: lets the user play blackjack against the computer
import random

class Card:
    def __init__(self, newRank, newSuit):
        self.__rank = newRank;
        self.__suit = newSuit;

    def getRank(self):
        return self.__rank;

    def getSuit(self):
        return self.__suit;

    def toString(self):
        return self.getRank() + " of " + self.getSuit();
# end class

class Deck:
    def __init__(self):
        self.__cards = [];
        ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];
        suits = ["Clubs", "Diamonds", "Hearts", "Spades"];
        for i in range(0, len(suits)):
            for j in range(0, len(ranks)):
                self.__cards.append(Card(ranks[j], suits[i]));

    def getRandomCard(self):
        index = random.randint(0, len(self.__cards) - 1);
        return self.__cards[index];
# end class

class Hand:
    def __init__(self, isDealer):
        self.__isDealer = isDealer;
        self.__cards = [];

    def addCard(self, c):
        self.__cards.append(c);

    def getValue(self):
        value = 0;
        for c in self.__cards:
            if (c.getRank() == "Ace"):
                if (value <= 10):
                    value += 11;
                else:
                    value += 1;
            elif (c.getRank().isnumeric()):
                value += int(c.getRank());
            else:
                value += 10;
        return value;

    def printHand(self, hide):
        if (self.__isDealer):
            print("Dealer's cards:");
        else:
            print("Your cards:");
        if (hide):
            print("    " + self.__cards[0].toString());
            print("    (face down)");
        else:
            for c in self.__cards:
                print("    " + c.toString());
        print("    Value: " + str(self.getValue()));
# end class

def main():
    numWins = 0;
    numLosses = 0;
    numDraws = 0;
    myDeck = Deck();
    isRunning = True;
    while (isRunning):
        user = Hand(False);
        computer = Hand(True);
        for i in range(0, 2):
            user.addCard(myDeck.getRandomCard());
            computer.addCard(myDeck.getRandomCard());
        computer.printHand(True);
        user.printHand(False);
        choice = 1;
        while (choice == 1 and user.getValue() < 21):
            choice = int(input("Enter 1 to hit or 2 to stand: "));
            if (choice == 1):
                user.addCard(myDeck.getRandomCard());
                user.printHand(False);
        while (computer.getValue() < 17):
            computer.addCard(myDeck.getRandomCard());
        computer.printHand(False);
        if (user.getValue() > 21):
            print("Result: You lose.");
            numLosses += 1;
        elif (computer.getValue() > 21 or user.getValue() > computer.getValue()):
            print("Result: You win.");
            numWins += 1;
        elif (user.getValue() == computer.getValue()):
            print("Result: Draw.");
            numDraws += 1;
        else:
            print("Result: You lose.");
            numLosses += 1;
        print("Wins: " + str(numWins) + ", Losses: " + str(numLosses) + ", Draws: " + str(numDraws));
        isRunning = int(input("Enter 1 to play again or 0 to exit: ")) == 1;
# end main

main();
