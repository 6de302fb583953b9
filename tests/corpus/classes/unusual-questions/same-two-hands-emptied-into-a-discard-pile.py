"""Blackjack lab."""

import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]
VALUES = dict(zip(RANKS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        # Remember this card's suit and rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Return a string that names the rank and suit.
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        # Make one card of every rank in every suit.
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]
        self.discards = []

    def shuffle(self):
        # Put the cards in a random order.
        random.shuffle(self.cards)

    def draw(self):
        # Remove one card from the deck and return it.
        if not self.cards and self.discards:
            print("Shuffling the discards back in.")
            self.cards, self.discards = self.discards, []
            self.shuffle()
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        # Start with no cards, and remember whose hand this is.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Take one more card into this hand.
        self.cards.append(card)

    def showFirst(self):
        # Print the first card, and no other.
        print(f"{self.owner} is showing {self.cards[0].cardInfo()}")

    def cardList(self):
        # Print every card in this hand.
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        # Print the owner, then the cards, then the tally.
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Value: {self.tally()}")

    def tally(self):
        # Return the best value that the hand can have.
        points = [VALUES[held.rank] for held in self.cards]
        # An ace drops from 11 to 1 only when the hand would go over.
        while sum(points) > 21 and 11 in points:
            points[points.index(11)] = 1
        return sum(points)

    def empty_into(self, pile):
        # Move every card of this hand to the pile.
        while self.cards:
            pile.append(self.cards.pop())


def ask(prompt, choices):
    # Keep asking until the answer is one of the choices.
    while True:
        answer = input(prompt).strip().lower()
        if answer in choices:
            return answer
        print("Sorry, I did not get that.")


def is_natural(holder):
    # Tell whether a hand is 21 on two cards.
    return len(holder.cards) == 2 and holder.tally() == 21


def first_deal(pack, player, dealer):
    # Give two cards each to the player and the dealer.
    for _ in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())


def show_table(player, dealer):
    # Show what the player is allowed to see.
    dealer.showFirst()
    player.showHand()


def choose_move():
    # Return True when the player chooses to take a card.
    return ask("[H]it [S]tand: ", ["h", "s"]) == "h"


def player_turn(pack, player):
    # Give the player cards until they stop or reach 21.
    while player.tally() < 21:
        if not choose_move():
            break
        new_card = pack.draw()
        player.add(new_card)
        print("You drew", new_card.cardInfo())
        player.showHand()


def play_dealer(pack, dealer):
    # Draw for the dealer while the total is below 17.
    while dealer.tally() < 17:
        dealer.add(pack.draw())
        print("The dealer takes a card.")


def find_outcome(player, dealer):
    # Return win, loss or draw, from the player's side.
    mine, theirs = player.tally(), dealer.tally()
    # Going over comes first, because it loses whatever the dealer has.
    if mine > 21:
        return "loss"
    if is_natural(dealer):
        return "draw" if is_natural(player) else "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def show_result(result, player, dealer):
    # Turn both hands up and say who won.
    player.showHand()
    dealer.showHand()
    if result == "win":
        print("You win!")
    elif result == "loss":
        print("Dealer wins.")
    else:
        print("Push.")


def show_score(score):
    # Print the wins, losses and draws so far.
    print(f"Won {score['win']}, lost {score['loss']}, drawn {score['draw']}")


def play_again():
    # Return True when the player wants another round.
    return ask("Another round? y/n: ", ["y", "n"]) == "y"


def one_round(pack, player, dealer):
    # Play one round and return how it ended.
    first_deal(pack, player, dealer)
    show_table(player, dealer)
    player_turn(pack, player)
    # At 21 or over, the round is settled without more dealer cards.
    if player.tally() < 21:
        play_dealer(pack, dealer)
    result = find_outcome(player, dealer)
    show_result(result, player, dealer)
    player.empty_into(pack.discards)
    dealer.empty_into(pack.discards)
    return result


def main():
    # Play rounds of Blackjack until the player quits.
    score = {"win": 0, "loss": 0, "draw": 0}
    print("Let's play some cards.")
    pack = deck()
    pack.shuffle()
    player, dealer = hand("Player"), hand("Dealer")
    while True:
        print("\n--- New round ---")
        result = one_round(pack, player, dealer)
        score[result] += 1
        show_score(score)
        if not play_again():
            break
    print("Goodbye.")


if __name__ == "__main__":
    main()
