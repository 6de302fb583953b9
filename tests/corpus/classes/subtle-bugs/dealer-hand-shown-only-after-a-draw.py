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


def house_turn(stack, house):
    """Draw up to 17, showing the hand as it goes."""
    while house.tally() < 17:
        house.add(stack.draw())
        house.showHand()


def run_round(stack):
    """Return 1 for a win, -1 for a loss and 0 for a push."""
    house, you = hand("Dealer"), hand()
    for spot in (house, house, you, you):
        spot.add(stack.draw())
    house.showFirst()
    you.showHand()
    while you.tally() < 21 and input("hit/stand >> ").lower()[:1] == "h":
        you.add(stack.draw())
        you.showHand()
    if you.tally() > 21:
        return -1
    if you.tally() == 21:
        return 0 if house.tally() == 21 else 1
    house_turn(stack, house)
    if house.tally() > 21:
        return 1
    return (you.tally() > house.tally()) - (you.tally() < house.tally())


def main():
    """Play until the user has had enough."""
    counts = {1: 0, -1: 0, 0: 0}
    while True:
        stack = deck()
        stack.shuffle()
        sign = run_round(stack)
        counts[sign] += 1
        print(("Push.", "You win.", "You lose.")[sign])
        print(f"W: {counts[1]}  L: {counts[-1]}  D: {counts[0]}")
        if input("again? y/n >> ").lower()[:1] == "n":
            break


if __name__ == "__main__":
    main()
