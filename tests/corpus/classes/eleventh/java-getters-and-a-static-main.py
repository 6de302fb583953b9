import random;

#**********************************************
# Blackjack.py
# Intro to Programming, Tue/Thu evening
#**********************************************

class Card(object):
    # Constructor
    # @param suit  name of the suit
    # @param rank  name of the rank
    def __init__(self, suit, rank):
        self.__suit = suit;
        self.__rank = rank;

    # @return the rank
    def getRank(self):
        return self.__rank;

    # @return the suit
    def getSuit(self):
        return self.__suit;

    # @return points, ace is high here
    def getPoints(self):
        if (self.getRank() == "ACE"):
            return 11;
        elif (self.getRank() == "JACK" or self.getRank() == "QUEEN" or self.getRank() == "KING"):
            return 10;
        else:
            return int(self.getRank());

    # same idea as toString
    def cardInfo(self):
        return str(self.getRank()) + " of " + str(self.getSuit());

class Deck(object):
    SUITS = ["HEARTS", "SPADES", "DIAMONDS", "CLUBS"];
    RANKS = ["2","3","4","5","6","7","8","9","10","JACK","QUEEN","KING","ACE"];

    # Constructor, builds all 52
    def __init__(self):
        self.__cardArray = list();
        for i in range(0, len(Deck.SUITS)):
            for j in range(0, len(Deck.RANKS)):
                self.__cardArray.append(Card(Deck.SUITS[i], Deck.RANKS[j]));

    # Mixes the array in place
    def shuffle(self):
        random.shuffle(self.__cardArray);

    # @return the top Card, which is removed
    def draw(self):
        topCard = self.__cardArray[0];
        del self.__cardArray[0];
        return topCard;

class Hand(object):
    # Constructor
    def __init__(self, owner="Player"):
        self.__owner = owner;
        self.__cardArray = list();

    # @param card  the Card to hold
    def add(self, card):
        self.__cardArray.append(card);

    # @return true for 21 on two cards
    def isBlackjack(self):
        return (len(self.__cardArray) == 2 and self.tally() == 21);

    # Prints element 0
    def showFirst(self):
        print(self.__owner + " up card: " + self.__cardArray[0].cardInfo());

    # Prints every element
    def cardList(self):
        for i in range(0, len(self.__cardArray)):
            print("\t" + self.__cardArray[i].cardInfo());

    # Prints owner, cards and total
    def showHand(self):
        print(self.__owner + " hand:");
        self.cardList();
        print("\tTotal = " + str(self.tally()));

    # @return best total
    def tally(self):
        total = 0;
        numAces = 0;
        for i in range(0, len(self.__cardArray)):
            total += self.__cardArray[i].getPoints();
            if (self.__cardArray[i].getRank() == "ACE"):
                numAces += 1;
        while (total > 21 and numAces > 0):   # demote one ace at a time
            total -= 10;
            numAces -= 1;
        return total;

class BlackjackGame(object):
    # Constructor, zeroes the counters
    def __init__(self):
        self.numWins = 0;
        self.numLosses = 0;
        self.numDraws = 0;

    # Stand-in for Scanner.nextInt()
    # @return 1 or 2
    def readMenu(self, first, second):
        isValid = False;
        while (isValid == False):
            print("1) " + first);
            print("2) " + second);
            try:
                selection = int(input("Enter selection: "));
                if (selection != 1 and selection != 2):
                    raise ValueError();
                isValid = True;
            except ValueError as e:
                print("ERROR: enter 1 or 2.");
        return selection;

    # New deck and two cards each
    def initRound(self):
        self.deck = Deck();
        self.deck.shuffle();
        self.player = Hand();
        self.dealer = Hand("Dealer");
        for i in range(0, 2):
            self.player.add(self.deck.draw());
            self.dealer.add(self.deck.draw());
        self.dealer.showFirst();
        self.player.showHand();

    # Hit until stand or bust
    def doPlayerTurn(self):
        while (self.player.tally() <= 21 and self.readMenu("Hit", "Stand") == 1):
            self.player.add(self.deck.draw());
            self.player.showHand();

    # Dealer draws to 17
    def doDealerTurn(self):
        while (self.dealer.tally() < 17):
            self.dealer.add(self.deck.draw());

    # @return positive if player is ahead, negative if dealer, 0 if equal
    def compareHands(self):
        if (self.player.tally() > 21):
            return -1;
        if (self.dealer.tally() > 21):
            return 1;
        return self.player.tally() - self.dealer.tally();

    # Prints the outcome and updates the counters
    def recordResult(self, result):
        if (result > 0):
            print("RESULT: Player wins.");
            self.numWins += 1;
        elif (result < 0):
            print("RESULT: Dealer wins.");
            self.numLosses += 1;
        else:
            print("RESULT: Draw.");
            self.numDraws += 1;
        print("Wins = {0}, Losses = {1}, Draws = {2}".format(self.numWins, self.numLosses, self.numDraws));

    # Entry point
    @staticmethod
    def main(args):
        game = BlackjackGame();
        isRunning = True;
        while (isRunning):
            game.initRound();
            # a blackjack on either side ends the round right away
            if (not game.player.isBlackjack() and not game.dealer.isBlackjack()):
                game.doPlayerTurn();
                if (game.player.tally() <= 21):
                    game.doDealerTurn();
            game.dealer.showHand();
            game.recordResult(game.compareHands());
            isRunning = (game.readMenu("Play again", "Quit") == 1);

if __name__ == "__main__":
    BlackjackGame.main([]);
