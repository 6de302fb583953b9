import random

VALUES = {"Ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class Card:
    def __init__(self, suit, rank):
        """A card knows its suit, rank and worth."""
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        """Rank and suit as text."""
        return "{} of {}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        """Every rank in every suit."""
        self.stack = []
        for rank in VALUES:
            for suit in ["Spades", "Hearts", "Diamonds", "Clubs"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        """Swap cards around."""
        for i in range(len(self.stack)):
            j = random.randint(i, len(self.stack) - 1)
            self.stack[i], self.stack[j] = self.stack[j], self.stack[i]

    def draw(self):
        """Hand out the top card."""
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.who = owner
        self.cards = list()

    def add(self, card):
        """Keep the card."""
        self.cards.append(card)

    def showFirst(self):
        """Only card number one."""
        print("Dealer shows: " + self.cards[0].cardInfo())

    def cardList(self):
        """Every card, with commas."""
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        """The whole hand."""
        print(self.who, end=" > ")
        self.cardList()
        print("    Worth " + str(self.tally()))

    def tally(self):
        """Count the plain cards, then the aces."""
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces += 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        return count


record = [0, 0, 0]
WIN, LOSS, TIE = 0, 1, 2


def finish(outcome, banker):
    # show the dealer, say who won, count it
    banker.showHand()
    print(["Nice, you won this one!", "Too bad, you lost.", "A tie this time."][outcome])
    record[outcome] += 1


def wantsCard():
    # True for a hit, False for a stand
    while True:
        typed = input("1) Hit  2) Stand > ").strip().lower()
        if typed in ("1", "2"):
            return typed == "1"
        print("Please use one of the keys shown.")


def oneRound():
    # leaves as soon as the result is known
    stock = Deck()
    stock.shuffle()
    banker = Hand("House")
    punter = Hand("Player")
    for i in range(2):
        banker.add(stock.draw())
        punter.add(stock.draw())
    banker.showFirst()
    punter.showHand()
    if punter.tally() == 21 and banker.tally() == 21:
        return finish(TIE, banker)
    if banker.tally() == 21:
        return finish(LOSS, banker)
    while punter.tally() < 21 and wantsCard():
        punter.add(stock.draw())
        punter.showHand()
    if punter.tally() > 21:
        return finish(LOSS, banker)
    if punter.tally() == 21:
        return finish(WIN, banker)
    # the house tries to beat a low tie
    while banker.tally() < 17 or banker.tally() == punter.tally() < 19:
        banker.add(stock.draw())
    if banker.tally() > 21 or punter.tally() > banker.tally():
        return finish(WIN, banker)
    if punter.tally() == banker.tally():
        return finish(TIE, banker)
    return finish(LOSS, banker)


def main():
    # anything but the quit key goes on
    while True:
        oneRound()
        print("W: %d, L: %d, D: %d" % tuple(record))
        if input("1) New round  2) Quit > ").strip().lower() == "2":
            return


main()
