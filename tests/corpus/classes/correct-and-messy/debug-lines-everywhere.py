import random

DEBUG = True


def dbg(*things):
    # prints so i can see where it is
    if DEBUG:
        print("DEBUG", *things)


class card:
    def __init__(self, suit, rank):
        # save both
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # text for the card
        return "%s of %s" % (self.rank, self.suit)


class deck:
    def __init__(self):
        # 13 times 4
        self.cards = []
        for rank in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
            for suit in ("Clubs", "Diamonds", "Hearts", "Spades"):
                self.cards.append(card(suit, rank))
        dbg("deck made, len =", len(self.cards))

    def shuffle(self):
        # random order
        random.shuffle(self.cards)
        dbg("shuffled")

    def draw(self):
        # last card comes off
        dbg("cards left", len(self.cards) - 1)
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # nothing in it yet
        self.owner = owner
        self.cards = []

    def add(self, card):
        # one more card
        self.cards.append(card)

    def showFirst(self):
        # for the dealer
        print(self.owner, "is showing", self.cards[0].cardInfo())

    def cardList(self):
        # all on one line
        print(", ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        # everything
        print(self.owner, "hand:")
        self.cardList()
        print(self.owner, "tally:", self.tally())

    def tally(self):
        # aces start high and drop
        ranks = [c.rank for c in self.cards]
        aces = ranks.count("Ace")
        total = aces * 11
        for rank in ranks:
            if type(rank) == int:
                total += rank
            elif rank != "Ace":
                total += 10
        while total > 21 and aces:
            total -= 10
            aces -= 1
        return total


def player_turn(player, cards):
    # hit until stand
    while player.tally() < 21:
        choice = input("Hit or stand (h/s)? ")
        dbg("choice =", repr(choice))
        if choice in ("s", "S"):
            return
        if choice in ("h", "H"):
            player.add(cards.draw())
            player.showHand()


def dealer_turn(dealer, cards):
    # up to 17
    print("got here")
    while dealer.tally() < 17:
        dbg("in dealer loop")
        dealer.add(cards.draw())


def winner(mine, theirs):
    # 0 win 1 loss 2 draw
    dbg("p =", mine, "d =", theirs)
    if mine > 21 or mine < theirs <= 21:
        return 1
    return 2 if mine == theirs else 0


def main():
    # the game
    score = [0, 0, 0]
    while True:
        cards = deck()
        cards.shuffle()
        player, dealer = hand(), hand("Dealer")
        for each in [player, dealer] * 2:
            each.add(cards.draw())
        dealer.showFirst()
        player.showHand()
        player_turn(player, cards)
        if player.tally() < 21:
            dealer_turn(dealer, cards)
        dealer.showHand()
        result = winner(player.tally(), dealer.tally())
        score[result] += 1
        dbg(result, score)
        print(["You win.", "You lose.", "Push."][result])
        print("Wins: %d Losses: %d Draws: %d" % tuple(score))
        if input("Play again (y/n)? ") in ("n", "N"):
            dbg("leaving main")
            return


if __name__ == "__main__":
    main()
