"""Blackjack lab, day section.

I made a true/false function for each rule so the game reads like the handout.
"""
import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King")


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string like 'Queen of Hearts'."""
        return f"{self.rank} of {self.suit}"

    def isAce(self):
        """Return True for an ace."""
        return self.rank == "Ace"

    def isFace(self):
        """Return True for a picture card."""
        return self.rank in ("Jack", "Queen", "King")

    def lowValue(self):
        """Return the least this card can be worth."""
        if self.isAce():
            return 1
        if self.isFace():
            return 10
        return int(self.rank)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Take the last card off and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print(f"{self.owner} is showing the {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards one to a line."""
        for held in self.cards:
            print("  -", held.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner} holds:")
        self.cardList()
        print(f"  worth {self.tally()}")

    def tally(self):
        """Return the best value of the hand."""
        total = 0
        has_ace = False
        for held in self.cards:
            total += held.lowValue()
            if held.isAce():
                has_ace = True
        # two elevens would be 22, so only one ace can ever be high
        if has_ace and total <= 11:
            total += 10
        return total


def is_bust(some_hand):
    """True if the hand went over."""
    return some_hand.tally() > 21


def is_natural(some_hand):
    """True for 21 with the first two cards."""
    return len(some_hand.cards) == 2 and some_hand.tally() == 21


def must_draw(dealer):
    """True while the dealer is under 17."""
    return dealer.tally() < 17


def says_yes(question):
    """Keep asking until the answer is y or n."""
    valid = False
    while not valid:
        reply = input(question + " (y/n) ").strip().lower()
        valid = reply in ("y", "n", "yes", "no")
        if not valid:
            print("I only understand y and n.")
    return reply.startswith("y")


def starting_hand(pack, owner):
    """Return a hand with two cards in it."""
    new_hand = hand(owner)
    new_hand.add(pack.draw())
    new_hand.add(pack.draw())
    return new_hand


def take_hits(pack, player):
    """Give the player cards until they stop or reach 21 or more."""
    standing = False
    while not standing and player.tally() < 21:
        if says_yes("Another card?"):
            player.add(pack.draw())
            player.showHand()
        else:
            standing = True


def finish_dealer(pack, dealer):
    """Draw the dealer up to 17."""
    while must_draw(dealer):
        dealer.add(pack.draw())


def outcome(player, dealer):
    """Return which counter should go up."""
    if is_bust(player):
        return "Losses"
    if is_natural(player) and is_natural(dealer):
        return "Draws"
    if is_natural(dealer):
        return "Losses"
    if player.tally() == 21 or is_bust(dealer):
        return "Wins"
    if player.tally() == dealer.tally():
        return "Draws"
    return "Wins" if player.tally() > dealer.tally() else "Losses"


def announce(result):
    """Tell the player how the round went."""
    messages = {"Wins": "You take this one!",
                "Losses": "The dealer wins this one.",
                "Draws": "Push. Nobody wins."}
    print(messages[result])


def record(score, result):
    """Count the result and print the score."""
    score[result] += 1
    print(" | ".join(f"{name}: {count}" for name, count in score.items()))


def play_round():
    """Play once with a new deck and return the result."""
    pack = deck()
    pack.shuffle()
    dealer = starting_hand(pack, "Dealer")
    player = starting_hand(pack, "Player")
    dealer.showFirst()
    player.showHand()
    take_hits(pack, player)
    # at 21 or over the dealer's extra cards would not change anything
    if player.tally() < 21:
        finish_dealer(pack, dealer)
    dealer.showHand()
    return outcome(player, dealer)


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"Wins": 0, "Losses": 0, "Draws": 0}
    playing = True
    while playing:
        print()
        result = play_round()
        announce(result)
        record(score, result)
        playing = says_yes("Play again?")


if __name__ == "__main__":
    main()
