import random

# these took me longer than the rest of the lab
BIG_WIN = """
#   #  ###  #   #   #   # ### #   #
 # #  #   # #   #   #   #  #  ##  #
  #   #   # #   #   # # #  #  # # #
  #   #   # #   #   ## ##  #  #  ##
  #    ###   ###    #   # ### #   #
"""
BIG_LOSE = """
#   #  ###  #   #   #     ###   #### #####
 # #  #   # #   #   #    #   # #     #
  #   #   # #   #   #    #   #  ###  ####
  #   #   # #   #   #    #   #     # #
  #    ###   ###    ####  ###  ####  #####
"""
BIG_TIE = """
##### ### #####
  #    #  #
  #    #  ####
  #    #  #
  #   ### #####
"""


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " OF " + self.suit


class deck:
    def __init__(self):
        self.cards = []
        for suit in "HEARTS DIAMONDS CLUBS SPADES".split():
            for rank in "2 3 4 5 6 7 8 9 10 JACK QUEEN KING ACE".split():
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("#####", self.owner, "#####")
        print("#", self.cards[0].cardInfo())

    def cardList(self):
        for c in self.cards:
            print("#", c.cardInfo())

    def showHand(self):
        print("#####", self.owner, "#####")
        self.cardList()
        print("##### TOTAL", self.tally())

    def tally(self):
        total = 0
        soft = 0
        for c in self.cards:
            if c.rank.isnumeric():
                total = total + int(c.rank)
            elif c.rank == "ACE":
                total = total + 11
                soft = soft + 1
            else:
                total = total + 10
            if total > 21 and soft > 0:
                total = total - 10
                soft = soft - 1
        while total > 21 and soft > 0:
            total = total - 10
            soft = soft - 1
        return total


def getBanner():
    # plays a round and returns the banner to print
    theDeck = deck()
    theDeck.shuffle()
    player = hand()
    dealer = hand("Dealer")
    dealer.add(theDeck.draw())
    dealer.add(theDeck.draw())
    player.add(theDeck.draw())
    player.add(theDeck.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() == 21 or dealer.tally() == 21:
        dealer.showHand()
        if player.tally() == dealer.tally():
            return BIG_TIE
        return BIG_WIN if player.tally() == 21 else BIG_LOSE
    choice = ""
    while choice != "STAND":
        choice = input("TYPE HIT OR STAND: ").upper()
        if choice == "HIT":
            player.add(theDeck.draw())
            player.showHand()
            if player.tally() == 21:
                return BIG_WIN
            if player.tally() > 21:
                return BIG_LOSE
    while dealer.tally() < 17:
        dealer.add(theDeck.draw())
    dealer.showHand()
    if dealer.tally() > 21 or dealer.tally() < player.tally():
        return BIG_WIN
    if dealer.tally() > player.tally():
        return BIG_LOSE
    return BIG_TIE


def main():
    # counts how often each banner came up
    seen = {BIG_WIN: 0, BIG_LOSE: 0, BIG_TIE: 0}
    again = "YES"
    while again != "NO":
        banner = getBanner()
        print(banner)
        seen[banner] += 1
        print(seen[BIG_WIN], "WON #", seen[BIG_LOSE], "LOST #", seen[BIG_TIE], "TIED")
        again = input("MORE? YES OR NO: ").upper()


main()
