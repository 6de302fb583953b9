import random

VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the card's name as text."""
        return "[{}{}]".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """Build the full pack."""
        self.stack = []
        for rank in VALUES:
            self.stack.extend(card(suit, rank) for suit in "♠♥♦♣")

    def shuffle(self):
        """Mix up the cards."""
        self.stack = random.sample(self.stack, len(self.stack))

    def draw(self):
        """Take one card off the pack."""
        top = self.stack[0]
        del self.stack[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        """Begin with an owner and no cards."""
        self.name = owner
        self.cards = list()

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the first card."""
        print(self.name, self.cards[0].cardInfo(), "[##]")

    def cardList(self):
        """Print all of the cards."""
        print(*[one.cardInfo() for one in self.cards])

    def showHand(self):
        """Print owner, cards and total."""
        print("--", self.name, "--")
        self.cardList()
        print("Total =", self.tally())

    def tally(self):
        """Work out what the hand is worth."""
        values = [VALUES[one.rank] for one in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def top_up(cards, pack):
    """Deal until a hand has its two cards."""
    while len(cards.cards) < 2:
        cards.add(pack.draw())


def dealer_plays(dealer, pack, target):
    """Finish the dealer's hand, tidy it away and return its total."""
    while target < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    total = dealer.tally()
    dealer.cards.clear()
    return total


def play_round(dealer):
    """Return 0 for a win, 1 for a loss or 2 for a tie."""
    pack, player = deck(), hand()
    pack.shuffle()
    top_up(player, pack)
    top_up(dealer, pack)
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and input("Hit or stand, friend? (h/s) ").lower() == "h":
        player.add(pack.draw())
        player.showHand()
    if player.tally() > 21:
        return 1
    total = dealer_plays(dealer, pack, player.tally())
    if total == player.tally():
        return 2
    return 1 if player.tally() < total <= 21 else 0


def main():
    """The same dealer works all night."""
    dealer = hand("Dealer")
    marks = [0, 0, 0]
    while True:
        index = play_round(dealer)
        marks[index] += 1
        print(["You win, friend!", "You lose, friend.", "We tie."][index])
        print("Wins {0} * Losses {1} * Ties {2}".format(*marks))
        if input("Stay for another round? (y/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()
