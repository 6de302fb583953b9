"""Blackjack against the dealer, at the console."""

import random
import sys
import time

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Return the name of the card.
        return f"{self.rank} of {self.suit}"

    def points(self):
        # Return the value, with an ace as one.
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A full pack."""

    def __init__(self):
        # Make every rank in every suit.
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # Mix the pack.
        random.shuffle(self.cards)

    def draw(self):
        # Take off the top card and return it.
        return self.cards.pop()


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        # Note whose empty hand this is.
        self.cards = []
        self.owner = owner

    def add(self, card):
        # Put the card at the end.
        self.cards += [card]

    def showFirst(self):
        # Show the face-up card.
        print(f"{self.owner}'s first card: {self.cards[0].cardInfo()}")

    def cardList(self):
        # List the cards down the screen.
        for item in self.cards:
            print("  " + item.cardInfo())

    def showHand(self):
        # Show the whole hand under its owner's name.
        print(self.owner + ":")
        self.cardList()
        print("  Total:", self.tally())

    def tally(self):
        # Count aces high, then lower them as needed.
        aces = sum(item.points() == 1 for item in self.cards)
        total = sum(item.points() for item in self.cards) + 10 * aces
        while total > 21 and aces:
            total -= 10  # this ace drops from 11 to 1
            aces -= 1
        return total


def deal():
    # Set up a round, serving the dealer first.
    pack = deck()
    pack.shuffle()
    dealer = hand("Dealer")
    player = hand("Player")
    for _ in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())
    return pack, player, dealer


def show_table(player, dealer):
    # Play a short animation before showing the deal.
    for step in range(0, 101, 25):
        print(f"\rShuffling [{'#' * (step // 25):<4}] {step}%", end="", flush=True)
        time.sleep(0.02)
    print()
    dealer.showFirst()
    player.showHand()


def wants_card():
    # Return True for a hit and False for a stand.
    move = ""
    while move not in ("h", "hit", "s", "stand"):
        move = input("Hit or stand (h/s): ").lower().strip()
    return move.startswith("h")


def player_turn(pack, player):
    # Let the player take cards.
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    # Draw for the dealer up to 17.
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    # Tell whether a hand is 21 on two cards.
    return len(held.cards) == 2 and held.tally() == 21


def slowly(text):
    # Type a line one letter at a time.
    for letter in text + "\n":
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(0.004)


def strength(held):
    # Rank a hand: bust is lowest and two-card 21 highest.
    if held.tally() > 21:
        return 0
    return 22 if natural(held) else held.tally()


def judge(player, dealer):
    # Compare the two hands.
    if strength(player) == 0 or strength(player) < strength(dealer):
        return "loss"
    return "win" if strength(player) > strength(dealer) else "draw"


def announce(result, player, dealer):
    # Build up to the result.
    dealer.showHand()
    slowly("And the winner is...")
    slowly({"win": "...you!", "loss": "...the dealer.", "draw": "...no one. A draw."}[result])


def show_score(score):
    # Print the results so far.
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def play_again():
    # Ask whether to go on.
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"


def play_round():
    # Run a round from the deal to the result.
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
    # Play rounds until the player quits.
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        score[play_round()] += 1
        show_score(score)
        if not play_again():
            break


if __name__ == "__main__":
    main()
