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


def new_hand(pack, name):
    """Make a starting hand."""
    fresh = hand(name)
    while len(fresh.cards) < 2:
        fresh.add(pack.draw())
    return fresh


def bank_plays(pack, bank, to_beat):
    """The bank needs 17, and would never stop on a losing hand."""
    goal = max(17, to_beat)
    while bank.tally() < goal:
        bank.add(pack.draw())


def punter_plays(pack, punter):
    """Hit until sticking, 21 or bust."""
    while True:
        punter.showHand()
        if punter.tally() >= 21 or input("Take a card (t) or stick (s)? ").lower() != "t":
            return punter.tally()
        punter.add(pack.draw())


def main():
    """Run the rounds and count the results."""
    won = lost = drawn = 0
    while True:
        pack = deck()
        pack.shuffle()
        punter, bank = new_hand(pack, "Player"), new_hand(pack, "Dealer")
        bank.showFirst()
        total = punter_plays(pack, punter)
        if total < 21:
            bank_plays(pack, bank, total)
        bank.showHand()
        if total > 21 or 21 >= bank.tally() > total:
            lost += 1
            print("Bad luck, you lose.")
        elif total == bank.tally():
            drawn += 1
            print("A draw.")
        else:
            won += 1
            print("Well played, you win.")
        print("Won:", won, " Lost:", lost, " Drawn:", drawn)
        if input("Fancy another game? (y/n) ").lower().startswith("n"):
            break


if __name__ == "__main__":
    main()
