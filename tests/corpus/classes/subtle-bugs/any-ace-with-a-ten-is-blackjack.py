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


def has_blackjack(cards):
    """Blackjack means having an ace and a card worth ten."""
    values = [VALUES[one.rank] for one in cards.cards]
    return 11 in values and 10 in values and cards.tally() <= 21


def contest(pack, player, dealer):
    """Play the round out and return the result."""
    player.showHand()
    while player.tally() < 21 and not has_blackjack(player):
        if input("Hit or Stand [h/s]? ").lower() != "h":
            break
        player.add(pack.draw())
        player.showHand()
    if player.tally() > 21:
        return "lose"
    if has_blackjack(player) or player.tally() == 21:
        dealer.showHand()
        return "draw" if dealer.tally() == 21 else "win"
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    if dealer.tally() == player.tally():
        return "draw"
    return "lose" if player.tally() < dealer.tally() < 22 else "win"


def main():
    """Start each round and report on it."""
    stats = dict(win=0, lose=0, draw=0)
    while True:
        pack, player, dealer = deck(), hand(), hand("Dealer")
        pack.shuffle()
        for holder in [player, dealer] * 2:
            holder.add(pack.draw())
        dealer.showFirst()
        ending = contest(pack, player, dealer)
        stats[ending] += 1
        print(f"==> You {ending}!")
        print("Wins={win} Losses={lose} Draws={draw}".format(**stats))
        if input("New round [y/n]? ").lower() == "n":
            break


if __name__ == "__main__":
    main()
