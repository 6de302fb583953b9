"""Blackjack: one player against the dealer, at the console."""

import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
POINTS = {"Ace": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop(0)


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
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = sum(POINTS[item.rank] for item in self.cards)
        if total <= 11 and any(item.rank == "Ace" for item in self.cards):
            return total + 10
        return total


CHARLIE = 5
ENDINGS = {
    "natural": ("wins", "Blackjack - you win!"),
    "naturals": ("draws", "Blackjack for both of you - a draw."),
    "charlie": ("wins", "Five-card Charlie - you win!"),
    "21": ("wins", "Twenty-one - you win!"),
    "bust": ("losses", "Over 21 - you lose."),
    "dealer bust": ("wins", "The dealer is bust - you win!"),
    "higher": ("wins", "Your hand is higher - you win!"),
    "lower": ("losses", "Your hand is lower - you lose."),
    "level": ("draws", "Same total - a draw."),
}


def sudden_ending(player, dealer):
    """Return the ending that stops the round now, if there is one."""
    if len(player.cards) == 2 and player.tally() == 21:
        return "naturals" if dealer.tally() == 21 else "natural"
    if len(player.cards) == CHARLIE:
        return "charlie"
    if player.tally() > 21:
        return "bust"
    if player.tally() == 21:
        return "21"
    return None


def stand_ending(player, dealer, pack):
    """Let the dealer draw, and return how the round ends."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if dealer.tally() > 21:
        return "dealer bust"
    if dealer.tally() == player.tally():
        return "level"
    return "higher" if player.tally() > dealer.tally() else "lower"


def run_round(player, dealer, pack):
    """Take moves until the round has an ending."""
    while sudden_ending(player, dealer) is None:
        move = input("[h]it or [s]tand? ").lower().strip()
        if move == "s":
            return stand_ending(player, dealer, pack)
        if move == "h":
            player.add(pack.draw())
            player.showHand()
    return sudden_ending(player, dealer)


def deal():
    """Return both hands and the rest of a new deck."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for receiver in (dealer, player, dealer, player):
        receiver.add(pack.draw())
    print("\nDealer shows:")
    dealer.showFirst()
    player.showHand()
    return player, dealer, pack


def main():
    """Play rounds of Blackjack until the player quits."""
    print("Blackjack, with the five-card Charlie rule.")
    score = {"wins": 0, "losses": 0, "draws": 0}
    while True:
        player, dealer, pack = deal()
        column, text = ENDINGS[run_round(player, dealer, pack)]
        dealer.showHand()
        print(text)
        score[column] += 1
        print("Wins {wins} * Losses {losses} * Draws {draws}".format(**score))
        if input("Start a new round? [y/n] ").lower().strip() == "n":
            break


if __name__ == "__main__":
    main()
