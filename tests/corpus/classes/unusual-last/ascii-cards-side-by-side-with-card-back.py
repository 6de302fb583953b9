"""Blackjack against the dealer, at the console."""

import random

SUITS = "♠♥♦♣"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    """A card with a short label."""

    def __init__(self, suit, rank):
        # Keep both halves of the label.
        self.rank = rank
        self.suit = suit

    def cardInfo(self):
        # Give back the rank followed by the suit.
        return str(self.rank) + str(self.suit)

    def points(self):
        # Give the lowest value this card can have.
        if self.rank in ("J", "Q", "K"):
            return 10
        return 1 if self.rank == "A" else int(self.rank)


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
        # Draw the first card and the backs of the rest.
        print(self.owner)
        paint(self.cards[:1], len(self.cards) - 1)

    def cardList(self):
        # Draw every card face up.
        paint(self.cards)

    def showHand(self):
        # Draw the hand between its owner and its total.
        print(self.owner)
        self.cardList()
        print("=", self.tally())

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


def paint(cards, backs=0):
    # Draw cards next to each other.
    faces = [["+-----+", f"|{item.rank:<5}|", f"|  {item.suit}  |", f"|{item.rank:>5}|", "+-----+"]
             for item in cards]
    faces += [["+-----+", "|/////|", "|/////|", "|/////|", "+-----+"]] * backs
    for row in zip(*faces):
        print(" ".join(row))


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
    # Play one round and return its result.
    pack, player, dealer = deal()
    show_table(player, dealer)
    player_turn(pack, player)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result


def main():
    # Keep the score over the whole sitting.
    score = dict.fromkeys(("win", "loss", "draw"), 0)
    playing = True
    while playing:
        result = play_round()
        score[result] += 1
        show_score(score)
        playing = play_again()


if __name__ == "__main__":
    main()
