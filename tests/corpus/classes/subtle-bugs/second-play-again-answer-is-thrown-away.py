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


def wants_out():
    """Ask about quitting, with a second try for mistakes."""
    answer = input("Continue or quit? (c/q): ").lower()
    if answer != "c" and answer != "q":
        input("Sorry, type c to continue or q to quit: ").lower()
    return answer == "q"


def single_game(tracker):
    """Play a round and note its result."""
    cards, player, dealer = deck(), hand(), hand("Dealer")
    cards.shuffle()
    for _ in range(2):
        player.add(cards.draw())
        dealer.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and input("Hit or stand? (h/s): ").lower() == "h":
        player.add(cards.draw())
        player.showHand()
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        print("The dealer won.")
        tracker["Losses"] += 1
    elif player.tally() != dealer.tally():
        print("You won.")
        tracker["Wins"] += 1
    else:
        print("It was a draw.")
        tracker["Draws"] += 1


def main():
    """Play games until the player wants out."""
    tracker = {"Wins": 0, "Losses": 0, "Draws": 0}
    while True:
        single_game(tracker)
        for label, number in tracker.items():
            print(label + ":", number, end="   ")
        print()
        if wants_out():
            break


if __name__ == "__main__":
    main()
