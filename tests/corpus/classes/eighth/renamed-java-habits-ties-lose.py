import random;
import sys;

class PlayingCard:
    def __init__(self, suit, rank, value):
        self.__suit = suit;
        self.__rank = rank;
        self.__value = value;

    def getValue(self):
        return self.__value;

    def setValue(self, value):
        self.__value = value;

    def toString(self):
        return self.__rank + " of " + self.__suit;
#end PlayingCard

class DeckOfCards:
    def __init__(self):
        suitArr = ["Clubs", "Spades", "Hearts", "Diamonds"];
        rankArr = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];
        valArr = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];
        self.__arr = [None] * 52;
        self.__top = 0;
        for i in range(4):
            for j in range(13):
                self.__arr[i * 13 + j] = PlayingCard(suitArr[i], rankArr[j], valArr[j]);

    def shuffleDeck(self):
        random.shuffle(self.__arr);

    def dealCard(self):
        self.__top += 1;
        return self.__arr[self.__top - 1];
#end DeckOfCards

class PlayerHand:
    def __init__(self, owner):
        self.__owner = owner;
        self.__arr = [];

    def addCard(self, c):
        self.__arr.append(c);

    def printFirstCard(self):
        print(self.__owner + " is showing " + self.__arr[0].toString());

    def printCards(self):
        for i in range(len(self.__arr)):
            print("Card " + str(i + 1) + ": " + self.__arr[i].toString());

    def printHand(self):
        print("== " + self.__owner + " ==");
        self.printCards();
        print("Sum: " + str(self.getTotal()));

    def getTotal(self):
        sum = 0;
        for c in self.__arr:
            sum += c.getValue();
        for c in self.__arr:
            if (sum > 21 and c.getValue() == 11):
                c.setValue(1);
                sum -= 10;
        return sum;
#end PlayerHand

class BlackjackDriver:
    numWins = 0;
    numLosses = 0;

    @staticmethod
    def playerWon():
        # plays a round and returns a boolean
        d = DeckOfCards();
        d.shuffleDeck();
        p1 = PlayerHand("Player");
        cpu = PlayerHand("Dealer");
        for i in range(2):
            p1.addCard(d.dealCard());
            cpu.addCard(d.dealCard());
        cpu.printFirstCard();
        p1.printHand();
        while (int(input("Enter 1 to hit or 0 to stand: ")) == 1):
            p1.addCard(d.dealCard());
            p1.printHand();
            if (p1.getTotal() > 21):
                return False;
        while (cpu.getTotal() < 17):
            cpu.addCard(d.dealCard());
        cpu.printHand();
        return (cpu.getTotal() > 21 or p1.getTotal() > cpu.getTotal());

    @staticmethod
    def main():
        # entry point
        while (True):
            if (BlackjackDriver.playerWon() == True):
                print("Result: PLAYER WINS");
                BlackjackDriver.numWins += 1;
            else:
                print("Result: DEALER WINS");
                BlackjackDriver.numLosses += 1;
            print("Wins = " + str(BlackjackDriver.numWins) + ", Losses = " + str(BlackjackDriver.numLosses));
            if (int(input("Enter 1 to play again or 0 to quit: ")) == 0):
                sys.exit(0);
#end BlackjackDriver

BlackjackDriver.main();
