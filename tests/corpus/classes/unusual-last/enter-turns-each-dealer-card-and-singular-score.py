"""Blackjack against the dealer, at the console."""

import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = range(1, 14)
PICTURES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """A card whose rank is a number from 1 to 13."""

    def __init__(self, suit, rank):
        """Store what is printed on the card."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Put the rank and suit into words."""
        return "{} of {}".format(PICTURES.get(self.rank, self.rank), self.suit)

    def points(self):
        """Pictures are ten; the hand deals with high aces."""
        return 10 if self.rank > 10 else self.rank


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


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Note whose empty hand this is."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Put the card at the end."""
        self.cards += [card]

    def showFirst(self):
        """Show the face-up card."""
        print(f"{self.owner}'s first card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """List the cards down the screen."""
        for item in self.cards:
            print("  " + item.cardInfo())

    def showHand(self):
        """Show the whole hand under its owner's name."""
        print(self.owner + ":")
        self.cardList()
        print("  Total:", self.tally())

    def tally(self):
        """Count aces high, then lower them as needed."""
        aces = sum(item.points() == 1 for item in self.cards)
        total = sum(item.points() for item in self.cards) + 10 * aces
        while total > 21 and aces:
            total -= 10  # this ace drops from 11 to 1
            aces -= 1
        return total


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
    """Let the player turn the dealer's cards one by one."""
    input("Press Enter to turn over the hole card...")
    dealer.showHand()
    while dealer.tally() < 17:
        input("The dealer must draw. Press Enter...")
        dealer.add(pack.draw())
        print("It is the", dealer.cards[-1].cardInfo(), "making", dealer.tally())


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
    """Show both hands, then the result."""
    player.showHand()
    dealer.showHand()
    if result == "draw":
        print("Push.")
    else:
        print("You won this round." if result == "win" else "You lost this round.")


def show_score(score):
    """Put each number before its word, singular when it is one."""
    words = {"win": ("win", "wins"), "loss": ("loss", "losses"), "draw": ("draw", "draws")}
    print("So far:", ", ".join(f"{score[key]} {words[key][score[key] != 1]}" for key in words))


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
    """Play rounds until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        score[play_round()] += 1
        show_score(score)
        if not play_again():
            break


if __name__ == "__main__":
    main()
