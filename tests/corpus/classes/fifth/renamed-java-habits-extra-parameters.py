import random;

class Card:
    def __init__(self, rank, suit, value):
        self.__rank = rank;
        self.__suit = suit;
        self.__value = value;

    def getValue(self):
        return self.__value;

    def toString(self):
        return self.__rank + " of " + self.__suit;
# end class

class Deck:
    def __init__(self):
        ranks = ["ACE", "2", "3", "4", "5", "6", "7", "8", "9", "10", "JACK", "QUEEN", "KING"];
        values = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];
        suits = ["SPADES", "HEARTS", "DIAMONDS", "CLUBS"];
        self.arr = [];
        for i in range(0, 4):
            for j in range(0, 13):
                self.arr.append(Card(ranks[j], suits[i], values[j]));

    def shuffle(self):
        random.shuffle(self.arr);

    def draw(self):
        return self.arr.pop(len(self.arr) - 1);
# end class

class Hand:
    def __init__(self, owner="Player"):
        self.owner = owner;
        self.arr = [];

    def add(self, card):
        self.arr.append(card);

    def showFirst(self):
        print(self.owner + " up card -> " + self.arr[0].toString());

    def cardList(self):
        for i in range(0, len(self.arr) - 1):
            print(self.arr[i].toString() + ", ", end="");
        print(self.arr[len(self.arr) - 1].toString());

    def showHand(self):
        print(self.owner + " -> ", end="");
        self.cardList();

    def tally(self):
        sum = 0;
        numAces = 0;
        for i in range(0, len(self.arr)):
            sum += self.arr[i].getValue();
            if (self.arr[i].getValue() == 11):
                numAces += 1;
        while (sum > 21 and numAces > 0):
            sum -= 10;
            numAces -= 1;
        return sum;
# end class

def main():
    numWins = 0;
    numLosses = 0;
    numDraws = 0;
    isRunning = True;
    while (isRunning == True):
        # set up the objects
        myDeck = Deck();
        myDeck.shuffle();
        player = Hand("Player");
        dealer = Hand("Dealer");
        for i in range(0, 2):
            dealer.add(myDeck.draw());
            player.add(myDeck.draw());
        dealer.showFirst();
        player.showHand();
        print("Your total is " + str(player.tally()));
        isNatural = (player.tally() == 21);

        # player loop
        option = 0;
        while (option != 2 and player.tally() < 21):
            print("1. Hit");
            print("2. Stand");
            option = int(input("Enter selection: "));
            if (option == 1):
                player.add(myDeck.draw());
                player.showHand();
                print("Your total is " + str(player.tally()));

        # dealer loop
        while (dealer.tally() < 17 and isNatural == False):
            dealer.add(myDeck.draw());
        dealer.showHand();
        print("Dealer total is " + str(dealer.tally()));

        # results
        if (player.tally() > 21):
            print("RESULT: Player busts. Dealer wins.");
            numLosses += 1;
        elif (player.tally() > dealer.tally()):
            print("RESULT: Player wins.");
            numWins += 1;
        elif (player.tally() < dealer.tally()):
            print("RESULT: Dealer wins.");
            numLosses += 1;
        else:
            print("RESULT: Draw.");
            numDraws += 1;
        print("Wins=" + str(numWins) + " Losses=" + str(numLosses) + " Draws=" + str(numDraws));

        print("1. Play again");
        print("2. Exit");
        if (int(input("Enter selection: ")) == 2):
            isRunning = False;
# end main

main();
