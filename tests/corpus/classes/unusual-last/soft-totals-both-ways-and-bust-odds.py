"""Blackjack against the dealer, at the console."""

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
    """Shuffle a new deck and give out two cards each."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for holder in (player, dealer, player, dealer):
        holder.add(pack.draw())
    return pack, player, dealer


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
    """Give the numbers before each choice."""
    while player.tally() < 21:
        low = sum(held.points() for held in player.cards)
        if low != player.tally():
            print(f"That can count as {low} or {player.tally()}.")
        print(f"Chance that you bust on a hit: {bust_chance(player):.0%}")
        if not wants_card():
            return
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


def bust_chance(player):
    """Estimate the risk from a pack with every rank in it."""
    low = sum(held.points() for held in player.cards)
    return sum(low + card(SUITS[0], rank).points() > 21 for rank in RANKS) / 13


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


def play_round():
    """Play one round and return its result."""
    pack, player, dealer = deal()
    show_table(player, dealer)
    player_turn(pack, player)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result


def main():
    """Keep the score over the whole sitting."""
    score = dict.fromkeys(("win", "loss", "draw"), 0)
    playing = True
    while playing:
        result = play_round()
        score[result] += 1
        show_score(score)
        playing = play_again()


if __name__ == "__main__":
    main()
