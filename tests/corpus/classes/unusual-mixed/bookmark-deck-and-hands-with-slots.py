# Blackjack
# I did Java at school so I used fixed size arrays with a counter.
# Nothing is ever deleted, the counters just move.
import random

MAX_CARDS = 22  # more than any hand can hold
RANK_NAMES = ["", "ACE", "2", "3", "4", "5", "6", "7", "8", "9", "10", "JACK", "QUEEN", "KING"]
SUIT_NAMES = ["CLUBS", "DIAMONDS", "HEARTS", "SPADES"]


class card:
    def __init__(self, suit, rank):
        # suit is 0 to 3, rank is 1 to 13
        self.__suit = suit
        self.__rank = rank

    def getRank(self):
        # getter
        return self.__rank

    def cardInfo(self):
        # toString
        return RANK_NAMES[self.__rank] + " OF " + SUIT_NAMES[self.__suit]


class deck:
    def __init__(self):
        # cards before "top" are already dealt
        self.array = [None] * 52
        self.top = 0
        for i in range(52):
            self.array[i] = card(i // 13, i % 13 + 1)

    def shuffle(self):
        # Fisher-Yates on the part that is not dealt
        for i in range(self.top, 52):
            j = random.randint(i, 51)
            temp = self.array[i]
            self.array[i] = self.array[j]
            self.array[j] = temp

    def draw(self):
        # moving the counter takes the card out of play
        self.top = self.top + 1
        return self.array[self.top - 1]

    def rewind(self):
        # all 52 are back
        self.top = 0


class hand:
    def __init__(self, owner="Player"):
        # only the first "size" slots count
        self.owner = owner
        self.slots = [None] * MAX_CARDS
        self.size = 0

    def add(self, card):
        # writes over whatever was left from last round
        self.slots[self.size] = card
        self.size = self.size + 1

    def showFirst(self):
        # slot 0 only
        print(self.owner + " UP CARD: " + self.slots[0].cardInfo())

    def cardList(self):
        # the used slots
        for i in range(self.size):
            print("\t" + self.slots[i].cardInfo())

    def showHand(self):
        # owner, cards, tally
        print(self.owner + ":")
        self.cardList()
        print("\tTALLY: " + str(self.tally()))

    def tally(self):
        # one ace may be raised by 10
        total = 0
        hasAce = False
        for i in range(self.size):
            total = total + min(10, self.slots[i].getRank())
            if (self.slots[i].getRank() == 1):
                hasAce = True
        if (hasAce and total <= 11):
            total = total + 10
        return total


def readOption(first, second):
    # two item menu, returns 1 or 0
    while (True):
        print("1) " + first)
        print("0) " + second)
        try:
            option = int(input("OPTION? "))
            if (option == 0 or option == 1):
                return option
        except ValueError:
            pass
        print("ERROR: BAD OPTION")


def newRound(theDeck, player, dealer):
    # reset the three counters and deal
    theDeck.rewind()
    theDeck.shuffle()
    player.size = 0
    dealer.size = 0
    for i in range(2):
        player.add(theDeck.draw())
        dealer.add(theDeck.draw())
    dealer.showFirst()
    player.showHand()


def playRound(theDeck, player, dealer):
    # returns 1, 0 or -1 like compareTo
    if (player.tally() == 21):
        return 0 if dealer.tally() == 21 else 1
    while (readOption("HIT", "STAND") == 1):
        player.add(theDeck.draw())
        player.showHand()
        if (player.tally() > 21):
            return -1
    while (dealer.tally() < 17):
        dealer.add(theDeck.draw())
    if (dealer.tally() > 21 or player.tally() > dealer.tally()):
        return 1
    return 0 if player.tally() == dealer.tally() else -1


def main():
    # index -1 is the last item, so it is the losses
    theDeck = deck()
    player = hand("PLAYER")
    dealer = hand("DEALER")
    counts = [0, 0, 0]
    option = 1
    while (option == 1):
        newRound(theDeck, player, dealer)
        result = playRound(theDeck, player, dealer)
        dealer.showHand()
        counts[result] += 1
        print("WINNER: " + ["NONE (PUSH)", "PLAYER", "DEALER"][result])
        print("W:%03d L:%03d D:%03d" % (counts[1], counts[-1], counts[0]))
        option = readOption("NEW ROUND", "EXIT")


if __name__ == "__main__":
    main()
