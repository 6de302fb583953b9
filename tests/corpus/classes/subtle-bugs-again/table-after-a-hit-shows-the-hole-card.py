"""Blackjack."""
import random

SUITS = ["♠", "♥", "♦", "♣"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Player wins.", "Dealer wins.", "Push."]


class card:
    # One playing card.

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Give back the name of this card.
        return self.rank + self.suit

    def points(self):
        # Points for this card, with an ace as 11.
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "A" else 10


class deck:
    # A pack of cards.

    def __init__(self):
        # Make one card of every rank in every suit.
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # Mix up the order.
        random.shuffle(self.contents)

    def draw(self):
        # Hand out one card.
        top = self.contents[0]
        del self.contents[0]
        return top


class hand:
    # The cards somebody holds.

    def __init__(self, owner="Player"):
        # Start with nothing in the hand.
        self.owner = owner
        self.contents = []

    def add(self, card):
        # Put a card at the end of the hand.
        self.contents = self.contents + [card]

    def showFirst(self):
        # Print just the face-up card.
        print(self.owner, "has face up:", self.contents[0].cardInfo())

    def cardList(self):
        # Print each card in brackets.
        for item in self.contents:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # Print the owner, the cards and the total.
        print(self.owner + ":")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        # Best total for these cards.
        values = [item.points() for item in self.contents]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def new_pack():
    # Get a full, shuffled deck.
    pack = deck()
    pack.shuffle()
    return pack


def start_hands(pack):
    # Two cards each, turn about.
    player = hand()
    dealer = hand("The dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_start(player, dealer):
    # Show what the player may see.
    print("Fresh hands!")
    dealer.showFirst()
    player.showHand()


def ask_key(question, allowed):
    # Ask, and start over if the answer is no good.
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Pardon?")
        return ask_key(question, allowed)
    return answer


def askHit():
    # True for a hit and False for a stand.
    return ask_key("Another card? (y/n) ", ["y", "n"]) == "y"


def go_on():
    # False when the player has had enough.
    answer = ask_key("Keep going? [y/n] ", ("y", "n"))
    return answer != "n"


def dealer_turn(pack, player, dealer):
    # Play the house's hand.
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer hits...")
        dealer.add(pack.draw())


def outcome(player, dealer):
    # Work out how the round ended for the player.
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.contents) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def finish_round(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = outcome(player, dealer)
    print(MESSAGES[result])
    return result


def show_score(score):
    # Print the results so far.
    print("Wins: {} Losses: {} Draws: {}".format(score[WIN], score[LOSS], score[DRAW]))


def recap(*hands):
    # Long turns scroll away, so print the table again.
    for seat in hands:
        seat.showHand()


def run_round(pack):
    # Deal, take the moves and finish the round.
    player, dealer = start_hands(pack)
    show_start(player, dealer)
    hits = 0
    while player.tally() < 21 and askHit():
        player.add(pack.draw())
        hits += 1
        if hits > 1:
            recap(dealer, player)
        else:
            player.showHand()
    dealer_turn(pack, player, dealer)
    return finish_round(player, dealer)


def main():
    # Play until the player quits.
    score = [0, 0, 0]
    playing = True
    while playing:
        score[run_round(new_pack())] += 1
        show_score(score)
        playing = go_on()


if __name__ == "__main__":
    main()
