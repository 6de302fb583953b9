"""Blackjack against the dealer, at the console."""

import collections
import random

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
    """The cards that are still to be dealt."""

    def __init__(self):
        # Build the 52 cards one at a time.
        self.cards = []
        for rank in RANKS:
            for suit in SUITS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # Reorder the cards at random.
        random.shuffle(self.cards)

    def draw(self):
        # Hand out the front card.
        return self.cards.pop(0)


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        # Begin with nothing.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Keep another card.
        self.cards.append(card)

    def showFirst(self):
        # Print just the first card.
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        # Print all the cards on a line.
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        # Print owner, cards and tally.
        print(f"{self.owner} hand: ", end="")
        self.cardList()
        print(f"{self.owner} tally: {self.tally()}")

    def tally(self):
        # Return the best total.
        values = [held.points() for held in self.cards]
        # Two high aces would be 22, so only one can ever be high.
        if 1 in values and sum(values) <= 11:
            return sum(values) + 10
        return sum(values)


def deal():
    # Shuffle a new deck and give out two cards each.
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for holder in (player, dealer, player, dealer):
        holder.add(pack.draw())
    return pack, player, dealer


def show_table(player, dealer):
    # Show what the player is allowed to see.
    dealer.showFirst()
    player.showHand()


def wants_card():
    # Ask until the answer is hit or stand.
    while True:
        answer = input("[H]it or [S]tand? ").strip().lower()
        if answer in ("h", "s"):
            return answer == "h"
        print("Please type h or s.")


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


def ask_bet(credits):
    # Keep asking until the bet is allowed.
    while True:
        answer = input(f"Credits: {credits:g}. Your bet (or 'all'): ").strip().lower()
        try:
            bet = credits if answer == "all" else float(answer)
        except ValueError:
            bet = 0
        if 0 < bet <= credits:
            return bet
        print("Bet more than 0, and no more than you have.")


def judge(player, dealer):
    # Work out how the round ended.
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
    # Show both hands, then the result.
    player.showHand()
    dealer.showHand()
    if result == "draw":
        print("Push.")
    else:
        print("You won this round." if result == "win" else "You lost this round.")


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
    # Return the result and what it pays for each credit.
    pack, player, dealer = deal()
    show_table(player, dealer)
    player_turn(pack, player)
    dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result, {"win": 1.5 if natural(player) else 1, "loss": -1, "draw": 0}[result]


def main():
    # Play with or without credits.
    betting = input("Play for credits? (y/n) ").strip().lower() in ("y", "yes")
    credits, score = 100, collections.Counter()
    while credits > 0:
        bet = ask_bet(credits) if betting else 0
        result, rate = play_round()
        credits += bet * rate
        score[result] += 1
        show_score(score)
        if betting:
            print(f"Credits: {credits:g}")
        if credits > 0 and not play_again():
            return
    print("You are out of credits.")


if __name__ == "__main__":
    main()
