"""Blackjack for one to four named players, with a leaderboard."""

import collections
import random

SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")
RANKS = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
BEST_TOTAL = 21
DEALER_STANDS = 17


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
        print(f"{self.owner} shows {self.cards[0].cardInfo()}")

    def cardList(self):
        """Show every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner}'s hand:")
        self.cardList()
        print(f"Total: {self.tally()}")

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
        print("Sorry, I did not understand that.")


def fresh_deck():
    """Return a full deck, ready to deal from."""
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack, names):
    """Deal two cards to every seat, and the dealer's last."""
    hands = [hand(name) for name in names + ["Dealer"]]
    for holder in hands * 2:
        holder.add(pack.draw())
    return hands[:-1], hands[-1]


def is_natural(holder):
    """Tell whether a hand is 21 on its first two cards."""
    return len(holder.cards) == 2 and holder.tally() == BEST_TOTAL


def show_table(player, dealer):
    """Show what the player may see before moving."""
    dealer.showFirst()
    player.showHand()


def ask_move(player):
    """Return True if the player wants another card."""
    return choose(f"{player.owner}, [H]it or [S]tand? ", ("h", "s")) == "h"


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
    """Say how one player did against the dealer."""
    verb = {"win": "beats", "loss": "is beaten by", "draw": "ties with"}[result]
    print(f"{player.owner} {verb} the dealer.")


def show_score(scores):
    """List the players, with the most wins at the top."""
    print(f"#  {'Name':<12}   W   D   L")
    for place, name in enumerate(sorted(scores, key=lambda who: -scores[who]["win"]), 1):
        row = scores[name]
        print(f"{place}. {name:<12}{row['win']:>4}{row['draw']:>4}{row['loss']:>4}")


def ask_again():
    """Return True if the player wants another round."""
    return choose("Play again? (y/n) ", ("y", "n")) == "y"


def ask_count():
    """Ask how many people are playing."""
    return int(choose("How many players (1-4)? ", ("1", "2", "3", "4")))


def ask_names():
    """Return a different name for each seat."""
    names = []
    for seat in range(1, ask_count() + 1):
        name = input(f"Name for seat {seat}: ").strip() or f"Guest {seat}"
        while name in names or name == "Dealer":
            name += "+"
        names.append(name)
    return names


def play_round(scores):
    """Give everyone a turn, and record their results."""
    pack = fresh_deck()
    players, dealer = deal(pack, list(scores))
    for player in players:
        show_table(player, dealer)
        player_turn(pack, player)
    dealer_turn(pack, dealer)
    dealer.showHand()
    for player in players:
        result = decide(player, dealer)
        announce(result, player, dealer)
        scores[player.owner][result] += 1


def main():
    """Seat the players, and play until they quit."""
    scores = {name: collections.Counter() for name in ask_names()}
    while True:
        play_round(scores)
        show_score(scores)
        if not ask_again():
            break


if __name__ == "__main__":
    main()
