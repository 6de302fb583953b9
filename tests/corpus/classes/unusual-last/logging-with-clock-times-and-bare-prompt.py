"""Blackjack against the dealer, at the console."""

import collections
import logging
import random
import sys

SUITS = "♠♥♦♣"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
LOG = logging.getLogger("table")


class card:
    """A card with a short label."""

    def __init__(self, suit, rank):
        """Keep both halves of the label."""
        self.rank = rank
        self.suit = suit

    def cardInfo(self):
        """Give back the rank followed by the suit."""
        return str(self.rank) + str(self.suit)

    def points(self):
        """Give the lowest value this card can have."""
        if self.rank in ("J", "Q", "K"):
            return 10
        return 1 if self.rank == "A" else int(self.rank)


class deck:
    """The cards that are still to be dealt."""

    def __init__(self):
        """Build the 52 cards one at a time."""
        self.cards = []
        for rank in RANKS:
            for suit in SUITS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Reorder the cards at random."""
        random.shuffle(self.cards)

    def draw(self):
        """Hand out the front card."""
        return self.cards.pop(0)


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Keep another card."""
        self.cards.append(card)

    def showFirst(self):
        """Print just the first card."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print all the cards on a line."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print owner, cards and tally."""
        print(f"{self.owner} hand: ", end="")
        self.cardList()
        print(f"{self.owner} tally: {self.tally()}")

    def tally(self):
        """Return the best total."""
        values = [held.points() for held in self.cards]
        # Two high aces would be 22, so only one can ever be high.
        if 1 in values and sum(values) <= 11:
            return sum(values) + 10
        return sum(values)


def deal():
    """Set up a round, serving the dealer first."""
    pack = deck()
    pack.shuffle()
    dealer = hand("Dealer")
    player = hand("Player")
    for _ in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())
    return pack, player, dealer


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def wants_card():
    """Print the choices above a bare prompt."""
    while True:
        print("H: another card\nS: stay as you are")
        key = input().strip().upper()
        if key in ("H", "S"):
            return key == "H"
        LOG.warning("Unknown answer.")


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Follow the house rule for the dealer."""
    # A soft 17 tallies as 17, so the dealer stops there too.
    while dealer.tally() <= 16:
        print("Dealer takes a card.")
        dealer.add(pack.draw())


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def judge(player, dealer):
    """Work out how the round ended."""
    if player.tally() > 21:
        result = "loss"
    elif natural(player) and not natural(dealer):
        result = "win"
    elif player.tally() == dealer.tally():
        result = "draw"
    elif player.tally() < dealer.tally() <= 21:
        result = "loss"
    else:
        result = "win"  # a higher total, or the dealer went bust
    return result


def announce(result, player, dealer):
    """Write the result like a line of a log."""
    dealer.showHand()
    LOG.info({"win": "Player wins", "loss": "Dealer wins", "draw": "Draw"}[result])


def play_again():
    """Ask whether to go on."""
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"


def play_round():
    """Run a round from the deal to the result."""
    pack, player, dealer = deal()
    show_table(player, dealer)
    # A two-card 21 on either side ends the round at once.
    if not (natural(player) or natural(dealer)):
        player_turn(pack, player)
        if player.tally() < 22:
            dealer_turn(pack, dealer)
    outcome = judge(player, dealer)
    announce(outcome, player, dealer)
    return outcome


def main():
    """Send the log to the screen and play."""
    logging.basicConfig(stream=sys.stdout, level=logging.INFO,
                        format="[%(asctime)s] %(message)s", datefmt="%H:%M:%S")
    score = collections.Counter()
    while not score or play_again():
        score[play_round()] += 1
        LOG.info("wins=%d losses=%d draws=%d", score["win"], score["loss"], score["draw"])


if __name__ == "__main__":
    main()
