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
        # Keep the set of totals that the hand could have.
        self.owner, self.cards, self.totals = owner, [], {0}

    def add(self, card):
        # Take the card and update every possible total.
        self.cards.append(card)
        choices = (1, 11) if card.points() == 1 else (card.points(),)
        self.totals = {total + extra for total in self.totals for extra in choices}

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
        # Pick the best of the possible totals.
        return max((total for total in self.totals if total <= 21), default=min(self.totals))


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


def wants_card():
    # Ask until the answer is hit or stand.
    while True:
        answer = input("[H]it or [S]tand? ").strip().lower()
        if answer in ("h", "s"):
            return answer == "h"
        print("Please type h or s.")


def dealer_turn(pack, dealer):
    # Draw for the dealer up to 17.
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    # Tell whether a hand is 21 on two cards.
    return len(held.cards) == 2 and held.tally() == 21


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
    # Player and dealer take cards turn about.
    pack, player, dealer = deal()
    show_table(player, dealer)
    while not natural(dealer) and player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()
        if dealer.tally() < 17:
            dealer.add(pack.draw())
            print("The dealer takes a card, face down.")
    dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result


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
