"""Blackjack with typewriter text and a shuffling animation."""

import random
import sys
import time

SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")
RANKS = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
BEST_TOTAL = 21
DEALER_STANDS = 17
MESSAGES = {"win": "You win!", "loss": "The dealer wins.", "draw": "It's a draw."}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"

    def points(self):
        """Return what the card is worth, with an ace as 1."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show the first card, and no other."""
        type_out(f"{self.owner} shows {self.cards[0].cardInfo()}")

    def cardList(self):
        """Show every card in this hand."""
        type_out(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        type_out(f"{self.owner}'s hand:")
        self.cardList()
        type_out(f"Total: {self.tally()}")

    def tally(self):
        """Return the best value of the hand."""
        values = [held.points() for held in self.cards]
        # Two high aces would make 22, so at most one is ever raised.
        if 1 in values and sum(values) + 10 <= BEST_TOTAL:
            return sum(values) + 10
        return sum(values)


def choose(question, allowed):
    """Keep asking until the answer is an allowed one, and return it."""
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        type_out("Sorry, I did not understand that.")


def fresh_deck():
    """Return a full deck, ready to deal from."""
    pack = deck()
    pack.shuffle()
    spin()
    return pack


def deal(pack):
    """Give two cards each to the player and the dealer."""
    player, dealer = hand(), hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def is_natural(holder):
    """Tell whether a hand is 21 on its first two cards."""
    return len(holder.cards) == 2 and holder.tally() == BEST_TOTAL


def show_table(player, dealer):
    """Show what the player may see before moving."""
    dealer.showFirst()
    player.showHand()


def ask_move(player):
    """Return True if the player wants another card."""
    return choose("[H]it or [S]tand? ", ("h", "s")) == "h"


def player_turn(pack, player):
    """Let the player take cards until the turn is over."""
    while player.tally() < BEST_TOTAL and ask_move(player):
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < DEALER_STANDS:
        dealer.add(pack.draw())


def decide(player, dealer):
    """Return how the round ended for the player."""
    mine, theirs = player.tally(), dealer.tally()
    # A bust comes first: it loses whatever the dealer holds.
    if mine > BEST_TOTAL:
        return "loss"
    if is_natural(player) and not is_natural(dealer):
        return "win"
    if theirs > BEST_TOTAL or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def announce(result, player, dealer):
    """Reveal the dealer's hand and say who won."""
    dealer.showHand()
    type_out(MESSAGES[result])


def show_score(score):
    """Show the results so far."""
    type_out(f"Wins: {score['win']}  Losses: {score['loss']}  Draws: {score['draw']}")


def ask_again():
    """Return True if the player wants another round."""
    return choose("Play again? (y/n) ", ("y", "n")) == "y"


def type_out(text):
    """Write a line one letter at a time."""
    for letter in text + "\n":
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(0.004)


def spin():
    """Turn a little wheel while the cards are shuffled."""
    for frame in "|/-\\" * 2:
        sys.stdout.write(f"\rShuffling {frame}")
        sys.stdout.flush()
        time.sleep(0.04)
    sys.stdout.write("\rShuffled.  \n")


def play_round():
    """Play one round and return its result."""
    pack = fresh_deck()
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # After a bust or a two-card 21 the dealer has nothing to play for.
    if player.tally() <= BEST_TOTAL and not is_natural(player):
        dealer_turn(pack, dealer)
    result = decide(player, dealer)
    announce(result, player, dealer)
    return result


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        score[play_round()] += 1
        show_score(score)
        if not ask_again():
            break
    type_out("Thanks for playing!")


if __name__ == "__main__":
    main()
