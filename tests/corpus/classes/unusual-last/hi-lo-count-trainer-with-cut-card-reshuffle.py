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


class Casino:
    """A table that keeps one deck and teaches counting."""

    def __init__(self):
        """Open the first deck."""
        self.score = collections.Counter()
        self.new_deck()

    def new_deck(self):
        """Shuffle all 52 and restart the count."""
        self.pack, self.count = deck(), 0
        self.pack.shuffle()
        print("Fresh shuffle: the count starts over.")

    def count_cards(self, cards):
        """Low cards add one, tens and aces take one off."""
        for seen in cards:
            self.count += (2 <= seen.points() <= 6) - (seen.points() in (1, 10))
        print(f"Hi-Lo running count: {self.count:+d}")

    def play(self):
        """Play one round."""
        if len(self.pack.cards) < 22:  # more than any round can use
            self.new_deck()
        player, dealer = hand(), hand("Dealer")
        for seat in (player, dealer) * 2:
            seat.add(self.pack.draw())
        show_table(player, dealer)
        player_turn(self.pack, player)
        dealer_turn(self.pack, dealer)
        result = judge(player, dealer)
        announce(result, player, dealer)
        self.score[result] += 1
        self.count_cards(player.cards + dealer.cards)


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
    """Show both hands, then the result."""
    player.showHand()
    dealer.showHand()
    if result == "draw":
        print("Push.")
    else:
        print("You won this round." if result == "win" else "You lost this round.")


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
    """Stay at the table until the player leaves."""
    casino = Casino()
    while not casino.score or play_again():
        casino.play()
        show_score(casino.score)


if __name__ == "__main__":
    main()
