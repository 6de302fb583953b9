"""Blackjack as a little command shell, with a linked list for the deck."""

import random

HELP = """commands:
  hit     take a card
  stand   stop taking cards
  deal    start the next round
  look    show the table again
  quit    leave"""


class card:
    """A card, and also a node of the deck's list."""

    def __init__(self, suit, rank):
        """Make a card with nothing below it."""
        self.suit = suit
        self.rank = rank
        self.below = None

    def cardInfo(self):
        """Return a name like queen-of-clubs."""
        return f"{self.rank}-of-{self.suit}"


class deck:
    """A singly linked stack."""

    RANKS = "ace two three four five six seven eight nine ten jack queen king".split()

    def __init__(self):
        """Link up all 52 cards."""
        self.top = None
        for suit in ("clubs", "diamonds", "hearts", "spades"):
            for rank in self.RANKS:
                self.push(card(suit, rank))

    def push(self, node):
        """Put a card on top."""
        node.below, self.top = self.top, node

    def shuffle(self):
        """Unlink everything, and link it again in random order."""
        loose = []
        node = self.top
        while node:
            loose.append(node)
            node = node.below
        random.shuffle(loose)
        self.top = None
        for node in loose:
            self.push(node)

    def draw(self):
        """Unlink the top card and return it."""
        if self.top is None:
            raise IndexError("the deck is empty")
        node, self.top = self.top, self.top.below
        node.below = None
        return node


class hand:
    """A named group of cards."""

    def __init__(self, owner="Player"):
        """Begin empty."""
        self.owner = owner
        self.items = []

    def add(self, card):
        """Append a card."""
        self.items.append(card)

    def showFirst(self):
        """Print the first card."""
        print(f"{self.owner}.first = {self.items[0].cardInfo()}")

    def cardList(self):
        """Print the cards in square brackets."""
        print("[" + ", ".join(item.cardInfo() for item in self.items) + "]")

    def showHand(self):
        """Print owner, cards and tally like assignments."""
        print(f"{self.owner}.cards = ", end="")
        self.cardList()
        print(f"{self.owner}.tally = {self.tally()}")

    def tally(self):
        """Return the value of the hand."""
        pips = [min(10, 1 + deck.RANKS.index(item.rank)) for item in self.items]
        spare = 21 - sum(pips)
        return sum(pips) + (10 if spare >= 10 and 1 in pips else 0)


class Shell:
    """Every command is a method whose name starts with do_."""

    def __init__(self):
        """No round is running yet."""
        self.live = False
        self.stats = {"win": 0, "loss": 0, "draw": 0}
        self.pack = self.player = self.dealer = None

    def do_deal(self):
        """Start a round."""
        self.pack = deck()
        self.pack.shuffle()
        self.player, self.dealer = hand("player"), hand("dealer")
        for target in (self.player, self.dealer, self.player, self.dealer):
            target.add(self.pack.draw())
        self.live = True
        self.do_look()
        if self.player.tally() == 21:
            self.finish()

    def do_look(self):
        """Show what the player may see."""
        self.dealer.showFirst()
        self.player.showHand()

    def do_hit(self):
        """Take a card; 21 stands automatically."""
        self.player.add(self.pack.draw())
        self.player.showHand()
        if self.player.tally() > 21:
            self.finish()
        elif self.player.tally() == 21:
            self.do_stand()

    def do_stand(self):
        """Hand over to the dealer."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.pack.draw())
        self.finish()

    def outcome(self):
        """Return win, loss or draw, from the player's side."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        if mine > 21 or mine < theirs <= 21:
            return "loss"
        # a 21 that the dealer had to draw for does not tie the player's 21
        if mine == theirs and (mine < 21 or len(self.dealer.items) == 2):
            return "draw"
        return "win"

    def finish(self):
        """Close the round and print the score."""
        self.live = False
        self.dealer.showHand()
        result = self.outcome()
        self.stats[result] += 1
        print({"win": "[ok] player won", "loss": "[!!] dealer won", "draw": "[--] draw"}[result])
        print("score =", self.stats)

    def run(self):
        """Read and carry out commands."""
        print(HELP)
        self.do_deal()
        while True:
            allowed = ("hit", "stand", "look") if self.live else ("deal",)
            word = input(f"blackjack ({'|'.join(allowed)}|quit)$ ").strip().lower()
            if word == "quit":
                return
            if word in allowed:
                getattr(self, "do_" + word)()
            else:
                print(f"{word!r}: not available now")


if __name__ == "__main__":
    Shell().run()
