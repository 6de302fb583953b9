# Blackjack
import random

SUITS = ["spades", "clubs", "hearts", "diamonds"]
RANKS = ["ace", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "jack", "queen", "king"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You beat the dealer.", "The house wins this round.", "That is a push."]


class card:
    # One playing card.

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Give back the name of this card.
        return self.rank + " of " + self.suit

    def points(self):
        # Points for this card, with an ace as 11.
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "ace" else 10


class deck:
    # A pack of cards.

    def __init__(self):
        # Build the full pack.
        self.pile = []
        for suit in SUITS:
            for rank in RANKS:
                self.pile.append(card(suit, rank))

    def shuffle(self):
        # Mix up the order.
        random.shuffle(self.pile)

    def draw(self):
        # Take the top card off.
        return self.pile.pop()


class hand:
    # The cards somebody holds.

    def __init__(self, owner="Player"):
        # Start with nothing in the hand.
        self.owner = owner
        self.pile = []

    def add(self, card):
        # Put a card at the end of the hand.
        self.pile = self.pile + [card]

    def showFirst(self):
        # Print the hand with its last card face down.
        names = [item.cardInfo() for item in self.pile[:-1]]
        print(self.owner, "turns over", " ".join(names), "(one card down)")

    def cardList(self):
        # Print the cards one under another.
        for item in self.pile:
            print("   " + item.cardInfo())

    def showHand(self):
        # Show everything about this hand.
        print("--", self.owner, "--")
        self.cardList()
        print("Total:" + " " + str(self.tally()))

    def tally(self):
        # Add up the hand, lowering aces while it is too big.
        values = [item.points() for item in self.pile]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def new_pack():
    # Get a full, shuffled deck.
    pack = deck()
    pack.shuffle()
    return pack


def start_hands(pack):
    # Two cards each, turn about.
    player = hand()
    dealer = hand("House")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    # Show what the player may see.
    print("Fresh hands!")
    dealer.showFirst()
    player.showHand()


def readAnswer(question, allowed):
    # Keep asking until the answer is one we know.
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Pardon?")


def hit_wanted():
    # True for a hit and False for a stand.
    return readAnswer("[H]it [S]tand: ", ["h", "s"]) == "h"


def again():
    # Find out if there is another round.
    return readAnswer("Play again? (y/n) ", ["y", "n"]) == "y"


def hit_or_stand(pack, player):
    # Let the player take cards.
    while player.tally() < 21 and hit_wanted():
        player.add(pack.draw())
        player.showHand()


def who_won(player, dealer):
    # Compare the two hands.
    dealer_blackjack = dealer.tally() == 21 and len(dealer.pile) == 2
    # a bust loses whatever the dealer has
    if player.tally() > 21:
        result = LOSS
    elif player.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif dealer.tally() > 21 or player.tally() > dealer.tally():
        result = WIN
    elif player.tally() < dealer.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def announce(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = who_won(player, dealer)
    print(MESSAGES[result])
    return result


def one_round(pack):
    # The dealer gets ready first, then the player chooses.
    player, dealer = start_hands(pack)
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    show_table(player, dealer)
    hit_or_stand(pack, player)
    return announce(player, dealer)


def main():
    # Keep a list of results and count them up.
    results = []
    while not results or again():
        results.append(one_round(new_pack()))
        print("Won {}, lost {}, drawn {}".format(
            results.count(WIN), results.count(LOSS), results.count(DRAW)))


main()
