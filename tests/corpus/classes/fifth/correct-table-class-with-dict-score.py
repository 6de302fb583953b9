"""Blackjack lab, week 6. One player against the dealer."""

import random

SUITS = ("\u2660", "\u2665", "\u2666", "\u2663")
POINTS = {"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}
LIMIT = 21
DEALER_STOPS = 17


class Card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the card in a little box, like [K♠]."""
        return f"[{self.rank}{self.suit}]"


class Deck:
    """The 52 cards."""

    def __init__(self):
        """Make one card for each suit and rank."""
        self._pile = [Card(suit, rank) for suit in SUITS for rank in POINTS]

    def shuffle(self):
        """Mix up the pile."""
        random.shuffle(self._pile)

    def draw(self):
        """Take the top card off the pile and return it."""
        return self._pile.pop()


class Hand:
    """The cards that one side is holding."""

    def __init__(self, owner="Player"):
        """Start empty and remember the owner."""
        self.owner = owner
        self.held = []

    def add(self, card):
        """Put a card in the hand."""
        self.held.append(card)

    def showFirst(self):
        """Print the first card and a face-down box."""
        print(f"{self.owner:>7} | {self.held[0].cardInfo()} [??]")

    def cardList(self):
        """Print all the cards on the current line."""
        print(*[one.cardInfo() for one in self.held], end=" ")

    def showHand(self):
        """Print owner, cards and tally as one row of the table."""
        print(f"{self.owner:>7} |", end=" ")
        self.cardList()
        print("=", self.tally())

    def tally(self):
        """Return the best value of the hand."""
        total = sum(POINTS[one.rank] for one in self.held)
        # Two aces at 11 would be 22, so at most one is ever raised
        if total <= 11 and any(one.rank == "A" for one in self.held):
            total += 10
        return total

    def isNatural(self):
        """Tell whether this is 21 on two cards."""
        return len(self.held) == 2 and self.tally() == LIMIT


class Table:
    """Everything that belongs to a single round."""

    def __init__(self):
        """Shuffle a new deck and deal two cards each."""
        self.deck = Deck()
        self.deck.shuffle()
        self.player = Hand()
        self.dealer = Hand("Dealer")
        for _ in range(2):
            self.player.add(self.deck.draw())
            self.dealer.add(self.deck.draw())

    def player_turn(self):
        """Offer cards until the player stays or reaches 21 or more."""
        while self.player.tally() < LIMIT:
            if choose("1) take a card  2) stay  > ", ("1", "2")) == "2":
                return
            self.player.add(self.deck.draw())
            self.player.showHand()

    def dealer_turn(self):
        """Draw for the dealer up to 17."""
        while self.dealer.tally() < DEALER_STOPS:
            self.dealer.add(self.deck.draw())

    def result(self):
        """Return 'won', 'lost' or 'tied', from the player's side."""
        if self.player.tally() > LIMIT:
            return "lost"
        if self.dealer.tally() > LIMIT:
            return "won"
        # Tuples compare left to right, so a natural breaks a tie at 21
        mine = (self.player.tally(), self.player.isNatural())
        theirs = (self.dealer.tally(), self.dealer.isNatural())
        if mine == theirs:
            return "tied"
        return "won" if mine > theirs else "lost"

    def play(self):
        """Run the round and return its result."""
        self.dealer.showFirst()
        self.player.showHand()
        self.player_turn()
        if self.player.tally() <= LIMIT and not self.player.isNatural():
            self.dealer_turn()
        self.dealer.showHand()
        return self.result()


def choose(question, allowed):
    """Keep asking until the answer is one of the allowed ones."""
    answer = input(question).strip()
    while answer not in allowed:
        answer = input("Sorry? " + question).strip()
    return answer


def main():
    """Play rounds and keep the record."""
    record = {"won": 0, "lost": 0, "tied": 0}
    while True:
        print("-" * 40)
        outcome = Table().play()
        record[outcome] += 1
        print(f"You {outcome} this hand.")
        print("Record (W-L-T): {won}-{lost}-{tied}".format(**record))
        if choose("1) deal again  2) leave the table  > ", ("1", "2")) == "2":
            break


if __name__ == "__main__":
    main()
