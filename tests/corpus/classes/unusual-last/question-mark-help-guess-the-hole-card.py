"""Blackjack against the dealer, at the console."""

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
    # Anything unknown brings up the help.
    while (key := input("Your move (h, s, or ? for help): ").strip().lower()) not in ("h", "s"):
        print("h takes a card. Go over 21 and you bust: you lose.")
        print("s ends your turn. If the dealer busts, you win.")
    return key == "h"


def player_turn(pack, player):
    # Let the player take cards.
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    # Offer a guessing game that does not touch the score.
    guess = input("For fun, guess the hole card's suit (Enter skips): ").strip().title()
    if guess in SUITS:
        print("Good guess!" if guess == dealer.cards[1].suit else "Not this time.")
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    # Tell whether a hand is 21 on two cards.
    return len(held.cards) == 2 and held.tally() == 21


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
    # Turn the cards over and say who won.
    dealer.showHand()
    print({"win": "You win!", "loss": "Dealer wins.", "draw": "It's a draw."}[result])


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
