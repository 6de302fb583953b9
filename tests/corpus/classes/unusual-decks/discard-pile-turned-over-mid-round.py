"""Blackjack with one deck and a discard pile, like at the kitchen table."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return self.rank + " of " + self.suit


class deck:
    """A draw pile and a discard pile."""

    def __init__(self):
        """Start with 52 different cards and no discards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]
        self.discards = []

    def shuffle(self):
        """Put the draw pile in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove the top card and return it."""
        # Cards on the table are not discards yet, so they cannot come twice.
        if not self.cards and self.discards:
            print("(The deck ran out. Shuffling the discards.)")
            self.cards, self.discards = self.discards, []
            self.shuffle()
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
        """Print the first card, and no other."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + ": ", end="")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        # turn aces from 11 into 1 until the hand fits
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def ask(question, letters):
    """Ask until the answer starts with one of the letters."""
    while True:
        first = input(question).strip().lower()[:1]
        if first in letters:
            return first
        print("Please type", " or ".join(letters))


def deal(pack):
    """Return two new hands of two cards."""
    player, dealer = hand(), hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    """Let the player hit until they stand or reach 21."""
    while player.tally() < 21 and ask("Hit or stand? (h/s) ", ["h", "s"]) == "h":
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(player, dealer):
    """Return 'win', 'loss' or 'draw'."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return "loss"
    if mine == 21:
        return "draw" if theirs == 21 and len(dealer.cards) == 2 else "win"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def play_round(pack):
    """Play one round and return its result."""
    player, dealer = deal(pack)
    dealer.showFirst()
    player.showHand()
    player_turn(pack, player)
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    dealer.showHand()
    pack.discards.extend(player.cards + dealer.cards)
    return judge(player, dealer)


def main():
    """Play rounds until the player has had enough."""
    pack = deck()
    pack.shuffle()
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        result = play_round(pack)
        score[result] += 1
        print({"win": "You win!", "loss": "Dealer wins.", "draw": "It's a draw."}[result])
        print(f"Wins: {score['win']}  Losses: {score['loss']}  Draws: {score['draw']}")
        if ask("Another round? (y/n) ", ["y", "n"]) == "n":
            break
    print("Thanks for playing.")


if __name__ == "__main__":
    main()
