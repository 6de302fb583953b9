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


class RoundOver(Exception):
    """Raised as soon as the player has gone bust."""


class Leave(Exception):
    """Raised when the player wants to go home."""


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
    # Show what the player is allowed to see.
    dealer.showFirst()
    player.showHand()


def player_turn(pack, player):
    # Show only the new total after each hit.
    while not natural(player) and ask("[H]it, [S]tand or [Q]uit: ", ["h", "s"]) == "h":
        player.add(pack.draw())
        print("That makes", player.tally())
        if player.tally() > 21:
            raise RoundOver


def dealer_turn(pack, dealer):
    # Draw for the dealer up to 17.
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    # Tell whether a hand is 21 on two cards.
    return len(held.cards) == 2 and held.tally() == 21


def ask(question, keys):
    # Get one of the keys; Q works at every question.
    while True:
        key = input(question).strip().lower()
        if key == "q":
            raise Leave
        if key in keys:
            return key


def judge(player, dealer):
    # Decide the round from the player's side.
    mine, theirs = player.tally(), dealer.tally()
    # Going bust loses first, whatever the dealer did.
    if mine > 21:
        return "loss"
    if natural(player) != natural(dealer):
        return "win" if natural(player) else "loss"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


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


def play_round():
    # Play until something ends the round.
    pack, player, dealer = deal()
    show_table(player, dealer)
    try:
        player_turn(pack, player)
    except RoundOver:
        print("Bust! You lose.")
        return "loss"
    dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result


def main():
    # Play until Leave is raised.
    score = collections.Counter()
    try:
        while True:
            score[play_round()] += 1
            show_score(score)
            ask("[C]ontinue or [Q]uit: ", ["c"])
    except Leave:
        print("Safe trip home.")


if __name__ == "__main__":
    main()
