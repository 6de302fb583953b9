from random import shuffle

suits = "Spades Hearts Diamonds Clubs".split()
ranks = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split()
worth = dict(zip(ranks, [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]))


# MILESTONE 1 done
class card:
    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "{} of {}".format(self.rank, self.suit)


# MILESTONE 2 done
class deck:
    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.stack = []
        for suit in suits:
            for rank in ranks:
                self.stack += [card(suit, rank)]

    def shuffle(self):
        """Put the cards in a random order."""
        shuffle(self.stack)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.stack.pop()


# MILESTONE 3 done
class hand:
    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.mine = []

    def add(self, card):
        """Take one more card into this hand."""
        self.mine += [card]

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.owner, "is showing the", self.mine[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(x.cardInfo() for x in self.mine))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, "has ", end="")
        self.cardList()
        print("which makes", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        numbers = [worth[x.rank] for x in self.mine]
        if sum(numbers) > 21 and 11 in numbers:
            numbers[numbers.index(11)] = 1
        return sum(numbers)


# MILESTONE 4
def start(pack, player, dealer):
    """two cards each"""
    for i in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())
    dealer.showFirst()
    player.showHand()


def my_go(pack, player):
    """hit or stand"""
    while player.tally() <= 21:
        move = input("Type hit or stand: ")
        if move == "hit":
            player.add(pack.draw())
            player.showHand()
        elif move == "stand":
            break


def dealers_go(pack, dealer):
    """dealer plays"""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


# MILESTONE 5 not done
def who_won(player, dealer):
    # if player.tally() > 21:
    pass


# MILESTONE 6 not done
def main():
    pack = deck()
    pack.shuffle()
    player = hand()
    dealer = hand("Dealer")
    start(pack, player, dealer)
    my_go(pack, player)
    dealers_go(pack, dealer)
    who_won(player, dealer)


main()
