"""Blackjack against the dealer, at the console."""

import collections
import itertools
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
    """Ask it the other way round."""
    return not says_yes("Do you want to stand? No means hit.")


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


def says_yes(question):
    """Insist on a yes or a no."""
    answers = {"y": True, "yes": True, "n": False, "no": False}
    while True:
        try:
            return answers[input(question + " (y/n) ").strip().lower()]
        except KeyError:
            print("Yes or no, please.")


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
    """Play, then print a receipt."""
    score = collections.Counter()
    for number in itertools.count(1):
        print(f"=== Round {number} ===")
        score[play_round()] += 1
        show_score(score)
        if says_yes("Do you want to quit?"):
            break
    print(f"Receipt: {number} rounds, net {score['win'] - score['loss']:+}")


if __name__ == "__main__":
    main()
