"""Blackjack against the dealer, at the console."""

import collections
import random

SUITS = "♠♥♦♣"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    """A card with a short label."""

    def __init__(self, suit, rank):
        """Keep both halves of the label."""
        self.rank = rank
        self.suit = suit

    def cardInfo(self):
        """Colour the red suits."""
        colour = 31 if self.suit in ("♥", "♦") else 36
        return f"\033[1;{colour}m{self.rank}\033[0m\033[{colour}m{self.suit}\033[0m"

    def points(self):
        """Give the lowest value this card can have."""
        if self.rank in ("J", "Q", "K"):
            return 10
        return 1 if self.rank == "A" else int(self.rank)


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


def deal():
    """Shuffle a new deck and give out two cards each."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for holder in (player, dealer, player, dealer):
        holder.add(pack.draw())
    return pack, player, dealer


def wants_card():
    """Return True for a hit and False for a stand."""
    move = ""
    while move not in ("h", "hit", "s", "stand"):
        move = input("Hit or stand (h/s): ").lower().strip()
    return move.startswith("h")


def dealer_turn(pack, dealer):
    """Follow the house rule for the dealer."""
    # A soft 17 tallies as 17, so the dealer stops there too.
    while dealer.tally() <= 16:
        print("Dealer takes a card.")
        dealer.add(pack.draw())


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def redraw(score, player, dealer, reveal):
    """Clear the screen and paint everything again."""
    print("\033[2J\033[H", end="")
    show_score(score)
    if reveal:
        dealer.showHand()
    else:
        dealer.showFirst()
    player.showHand()


def judge(player, dealer):
    """Decide the round from the player's side."""
    mine, theirs = player.tally(), dealer.tally()
    # Going bust loses first, whatever the dealer did.
    if mine > 21:
        return "loss"
    if natural(player) != natural(dealer):
        return "win" if natural(player) else "loss"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def show_score(score):
    """Print the results so far."""
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def play_again():
    """Ask whether to go on."""
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"


def play_round(score):
    """Repaint after every step of the round."""
    pack, player, dealer = deal()
    redraw(score, player, dealer, False)
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        redraw(score, player, dealer, False)
    dealer_turn(pack, dealer)
    result = judge(player, dealer)
    score[result] += 1
    redraw(score, player, dealer, True)
    print({"win": "YOU WIN", "loss": "YOU LOSE", "draw": "PUSH"}[result])


def main():
    """Play until the player has had enough."""
    score = collections.Counter()
    play_round(score)
    while play_again():
        play_round(score)


if __name__ == "__main__":
    main()
