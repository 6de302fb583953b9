"""Blackjack against the dealer, at the console."""

import collections
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of the card."""
        return f"{self.rank} of {self.suit}"

    def points(self):
        """Return the value, with an ace as one."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A full pack."""

    def __init__(self):
        """Make every rank in every suit."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take off the top card and return it."""
        return self.cards.pop()

    def cut(self, depth):
        """Move some cards to the other end."""
        self.cards = self.cards[depth:] + self.cards[:depth]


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


def deal(name):
    """Shuffle, offer the cut, and deal."""
    pack = deck()
    pack.shuffle()
    depth = input("Cut the deck at 1-51 (Enter for the middle): ").strip()
    pack.cut(int(depth) % 52 if depth.isdecimal() else 26)
    player, dealer = hand(name), hand("Dealer")
    for seat in (player, dealer) * 2:
        seat.add(pack.draw())
    return pack, player, dealer


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def wants_card():
    """Ask until the answer is hit or stand."""
    while True:
        answer = input("[H]it or [S]tand? ").strip().lower()
        if answer in ("h", "s"):
            return answer == "h"
        print("Please type h or s.")


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def strength(held):
    """Rank a hand: bust is lowest and two-card 21 highest."""
    if held.tally() > 21:
        return 0
    return 22 if natural(held) else held.tally()


def judge(player, dealer):
    """Compare the two hands."""
    if strength(player) == 0 or strength(player) < strength(dealer):
        return "loss"
    return "win" if strength(player) > strength(dealer) else "draw"


def announce(result, player, dealer):
    """Turn the cards over and say who won."""
    dealer.showHand()
    print({"win": "You win!", "loss": "Dealer wins.", "draw": "It's a draw."}[result])


def show_score(score):
    """Print the results so far."""
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def play_again():
    """Ask whether to go on."""
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"


def play_round(pack, player, dealer):
    """Play out the hands just dealt."""
    show_table(player, dealer)
    player_turn(pack, player)
    dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result


def main():
    """Greet the player and play."""
    name = input("What shall I call you? ").strip().title() or "Stranger"
    score = collections.Counter()
    while not score or play_again():
        score[play_round(*deal(name))] += 1
        show_score(score)


if __name__ == "__main__":
    main()
