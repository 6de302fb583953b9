"""Retro Blackjack. Commands are whole words in CAPITALS, as on an old computer."""

import random
import sys

# Four rounds can never use up a whole deck.
ROUNDS_PER_DECK = 4
SUITS = ["spades", "clubs", "hearts", "diamonds"]
RANKS = ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven",
         "Eight", "Nine", "Ten", "Jack", "Queen", "King"]


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Save what is printed on the card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return something like 'Four of clubs'."""
        return "%s of %s" % (self.rank, self.suit)

    def worth(self):
        """Return the card's points, counting an ace as 1."""
        return min(10, RANKS.index(self.rank) + 1)


class deck:
    """A deck of cards."""

    def __init__(self):
        """Fill the deck."""
        self.deck = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Shuffle a list of positions and follow it."""
        positions = list(range(len(self.deck)))
        random.shuffle(positions)
        self.deck = [self.deck[position] for position in positions]

    def draw(self):
        """Slice the first card off."""
        first = self.deck[0]
        self.deck = self.deck[1:]
        return first


class hand:
    """Cards dealt to somebody."""

    def __init__(self, owner="Player"):
        """No cards yet."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Show the first card and keep the rest secret."""
        first = self.cards[0]
        print(self.owner + " shows one card: " + first.cardInfo())

    def cardList(self):
        """Show all cards in a row."""
        for one in self.cards:
            print(one.cardInfo(), end="  ")
        print()

    def showHand(self):
        """Show whose hand it is, the cards and the tally."""
        label = "Your" if self.owner == "Player" else self.owner
        print(label, "hand:", end=" ")
        self.cardList()
        print(label, "tally:", self.tally())

    def tally(self):
        """Count the hand, with aces high where they fit."""
        worths = [piece.worth() for piece in self.cards]
        # list every total the aces allow, then take the best one
        options = [sum(worths) + 10 * high for high in range(worths.count(1) + 1)]
        return max((option for option in options if option <= 21), default=options[0])


def order(word_a, word_b):
    """Insist on one of two commands."""
    while True:
        line = input(word_a + " or " + word_b + "? ").strip()
        if line == word_a or line == word_b:
            return line
        print("?SYNTAX ERROR - USE THE WHOLE WORD, IN CAPITALS")


def begin_round(pack):
    """Deal and display."""
    human = hand()
    machine = hand("Dealer")
    for target in [human, human, machine, machine]:
        target.add(pack.draw())
    machine.showFirst()
    human.showHand()
    return human, machine


def human_turn(pack, human):
    """Return a result if the turn settles the round, else None."""
    while human.tally() < 21:
        if order("HIT", "STAND") == "STAND":
            return None
        human.add(pack.draw())
        human.showHand()
    return "YOU WIN" if human.tally() == 21 else "YOU LOSE"


def machine_turn(pack, machine, goal):
    """Play the dealer against the player's total."""
    while machine.tally() < 17:
        machine.add(pack.draw())
    machine.showHand()
    if machine.tally() == goal:
        return "DRAW"
    return "YOU LOSE" if goal < machine.tally() <= 21 else "YOU WIN"


def full_round(pack):
    """Return the text of the result."""
    human, machine = begin_round(pack)
    if machine.tally() == 21:
        machine.showHand()
        return "DRAW" if human.tally() == 21 else "YOU LOSE"
    return human_turn(pack, human) or machine_turn(pack, machine, human.tally())


def maybe_stop():
    """End the program if the player is sure."""
    if order("MORE", "QUIT") == "QUIT":
        print("ARE YOU SURE?")
        if order("YES", "NO") == "YES":
            print("GAME OVER")
            sys.exit(0)


def main():
    """Count the rounds and change the deck on time."""
    counts = {"YOU WIN": 0, "YOU LOSE": 0, "DRAW": 0}
    while True:
        if sum(counts.values()) % ROUNDS_PER_DECK == 0:
            print("NEW DECK")
            pack = deck()
            pack.shuffle()
        text = full_round(pack)
        counts[text] += 1
        print(text)
        print("WINS %d   LOSSES %d   DRAWS %d" % tuple(counts.values()))
        maybe_stop()


if __name__ == "__main__":
    main()
