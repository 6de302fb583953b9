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


class hand(list):
    """A hand is a list with an owner."""

    def __init__(self, owner="Player"):
        # Start as an empty list.
        super().__init__()
        self.owner = owner

    def add(self, card):
        # Append the card and allow chaining.
        self.append(card)
        return self

    def showFirst(self):
        # Print the card at the front.
        print(self.owner, "has", self[0].cardInfo(), "and a hidden card")

    def cardList(self):
        # Print a numbered list.
        for place, held in enumerate(self, 1):
            print(f"{place}. {held.cardInfo()}")

    def worth(self):
        # Return what each card counts for just now.
        values = [held.points() for held in self]
        if 1 in values and sum(values) < 12:
            values[values.index(1)] = 11
        return values

    def showHand(self):
        # Print the hand with its working.
        print(self.owner)
        self.cardList()
        print(" + ".join(map(str, self.worth())), "=", self.tally())

    def tally(self):
        # Add up the values.
        return sum(self.worth())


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
    # Follow the house rule for the dealer.
    # A soft 17 tallies as 17, so the dealer stops there too.
    while dealer.tally() <= 16:
        print("Dealer takes a card.")
        dealer.add(pack.draw())


def natural(held):
    # Check for 21 on two cards.
    return len(held) == 2 and held.tally() == 21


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
