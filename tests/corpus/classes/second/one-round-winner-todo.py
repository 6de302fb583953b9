import random


class card:
    def __init__(self, suit, rank):
        """sets up card"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """card as text"""
        return "%s of %s" % (self.rank, self.suit)


class deck:
    def __init__(self):
        """sets up deck"""
        self.deck = []
        for suit in "Clubs Hearts Spades Diamonds".split():
            for rank in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split():
                self.deck.append(card(suit, rank))

    def shuffle(self):
        """shuffles"""
        random.shuffle(self.deck)

    def draw(self):
        """draws"""
        return self.deck.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """sets up hand"""
        self.owner = owner
        self.hand = []

    def add(self, card):
        """adds"""
        self.hand.append(card)

    def showFirst(self):
        """first card"""
        print("Dealer shows one card:", self.hand[0].cardInfo())

    def cardList(self):
        """all cards"""
        print([c.cardInfo() for c in self.hand])

    def showHand(self):
        """everything"""
        print(self.owner, "hand:")
        self.cardList()
        print(self.owner, "tally:", self.tally())

    def tally(self):
        """adds it up"""
        total = 0
        for c in self.hand:
            if c.rank.isdigit():
                total += int(c.rank)
            elif c.rank == "Ace":
                total += 11   # TODO 1 or 11
            else:
                total += 10
        return total


def whoWon(player, dealer):
    # TODO
    pass

def playAgain():
    # TODO
    pass

def main():
    """the game"""
    wins = 0
    losses = 0
    print("dealing new cards")
    cards = deck()
    cards.shuffle()
    dealer = hand("Dealer")
    player = hand()
    for i in range(2):
        dealer.add(cards.draw())
        player.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    choice = input("[H]it [S]tand: ")
    while choice == "h":
        player.add(cards.draw())
        player.showHand()
        choice = input("[H]it [S]tand: ")
    while dealer.tally() < 17:
        print("Dealer draws a card.")
        dealer.add(cards.draw())
    dealer.showHand()
    whoWon(player, dealer)


if __name__ == "__main__":
    main()
