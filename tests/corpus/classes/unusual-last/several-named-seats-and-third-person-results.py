"""Blackjack against the dealer, at the console."""

import collections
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


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def wants_card():
    """Return True for a hit and False for a stand."""
    move = ""
    while move not in ("h", "hit", "s", "stand"):
        move = input("Hit or stand (h/s): ").lower().strip()
    return move.startswith("h")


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


def ask_names():
    """Seat one to four players."""
    count = ""
    while count not in ("1", "2", "3", "4"):
        count = input("How many players (1-4)? ").strip()
    return [input(f"Name for seat {seat + 1}: ").strip() or f"Seat {seat + 1}"
            for seat in range(int(count))]


def play_table(names):
    """Give everyone a turn against one dealer."""
    pack, dealer, players = deck(), hand("Dealer"), [hand(name) for name in names]
    pack.shuffle()
    for holder in (players + [dealer]) * 2:
        holder.add(pack.draw())
    for player in players:
        show_table(player, dealer)
        player_turn(pack, player)
    dealer_turn(pack, dealer)
    dealer.showHand()
    return [judge(player, dealer) for player in players]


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


def show_score(score):
    """Print the results so far."""
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def play_again():
    """Ask whether to go on."""
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"


def main():
    """Keep a score for each seat."""
    names = ask_names()
    scores = [collections.Counter() for _ in names]
    verbs = {"win": "beats", "loss": "loses to", "draw": "ties with"}
    while not scores[0] or play_again():
        for name, score, result in zip(names, scores, play_table(names)):
            score[result] += 1
            print(name, verbs[result], "the dealer.")
            show_score(score)


if __name__ == "__main__":
    main()
