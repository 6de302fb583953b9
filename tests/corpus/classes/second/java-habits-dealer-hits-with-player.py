# Blackjack lab
# I know some Java from high school so I used getters

import random;

class card:
    def __init__(self, suit, rank):
        self.__suit = suit;
        self.__rank = rank;

    def getRank(self):
        return self.__rank;

    def cardInfo(self):
        suitNames = ["Clubs", "Diamonds", "Hearts", "Spades"];
        rankNames = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];
        return rankNames[self.__rank] + " of " + suitNames[self.__suit];
#end card

class deck:
    def __init__(self):
        self.__array = [];
        self.__top = 0;
        for i in range(0, 4):
            for j in range(0, 12):
                self.__array.append(card(i, j));

    def shuffle(self):
        random.shuffle(self.__array);
        self.__top = 0;

    def draw(self):
        self.__top += 1;
        return self.__array[self.__top - 1];
#end deck

class hand:
    def __init__(self, owner="Player", cards=[]):
        self.__owner = owner;
        self.__array = cards;

    def add(self, card):
        self.__array.append(card);

    def clear(self):
        self.__array = [];

    def showFirst(self):
        print(self.__owner + " card: " + self.__array[0].cardInfo());

    def cardList(self):
        output = "";
        for i in range(0, len(self.__array)):
            output += self.__array[i].cardInfo() + ", ";
        print(output);

    def showHand(self):
        print(self.__owner + " cards:");
        self.cardList();
        print("Sum: " + str(self.tally()));

    def tally(self):
        sum = 0;
        numAces = 0;
        for c in self.__array:
            if c.getRank() == 0:
                numAces += 1;
            sum += min(c.getRank() + 1, 10);
        if numAces > 0 and sum <= 11:
            sum += 10;
        return sum;
#end hand

def main():
    numWins = 0; numLosses = 0; numDraws = 0;
    objDeck = deck();
    objPlayer = hand();
    objDealer = hand("Dealer");
    isRunning = True;
    while isRunning:
        objDeck.shuffle();
        objPlayer.clear();
        objDealer.clear();
        for i in range(0, 2):
            objPlayer.add(objDeck.draw());
            objDealer.add(objDeck.draw());
        objDealer.showFirst();
        objPlayer.showHand();
        while objPlayer.tally() < 21:
            strInput = input("Enter command (HIT/STAND): ").upper();
            if strInput == "STAND":
                break;
            if strInput == "HIT":
                objPlayer.add(objDeck.draw());
                objPlayer.showHand();
                if objDealer.tally() < 17:
                    objDealer.add(objDeck.draw());
        #end while
        objDealer.showHand();
        p = objPlayer.tally();
        d = objDealer.tally();
        if p == d or (p > 21 and d > 21):
            print("Result: DRAW");
            numDraws += 1;
        elif p > 21 or (d > p and d <= 21):
            print("Result: DEALER WINS");
            numLosses += 1;
        else:
            print("Result: PLAYER WINS");
            numWins += 1;
        print("Wins: " + str(numWins) + "\tLosses: " + str(numLosses) + "\tDraws: " + str(numDraws));
        isRunning = input("Enter command (DEAL/EXIT): ").upper() != "EXIT";
#end main

main();
