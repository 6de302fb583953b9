"""Blackjack. Your career record is kept in blackjack_career.json between runs."""

import json
import random
from datetime import date

SAVE_FILE = "blackjack_career.json"
KEYS = ("wins", "losses", "draws")


class card:
    """One playing card."""

    SUITS = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}
    RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}

    def __init__(self, suit, rank):
        """Suit and rank are one letter each."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Spell the two letters out."""
        rank_name = card.RANKS.get(self.rank, self.rank)
        suit_name = card.SUITS.get(self.suit, self.suit)
        return f"{rank_name} of {suit_name}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make all 52 from the letters."""
        self.stack = [card(suit, rank) for suit in "SHDC" for rank in "A23456789TJQK"]

    def shuffle(self):
        """Mix the stack."""
        random.shuffle(self.stack)

    def draw(self):
        """Lift one card off the stack."""
        return self.stack.pop()


class hand:
    """The cards that one person holds."""

    def __init__(self, owner="Player"):
        """Start with no cards."""
        self.owner = owner
        self.stack = []

    def add(self, card):
        """Take one more."""
        self.stack.append(card)

    def showFirst(self):
        """Print just the first card."""
        print(f"{self.owner} has the {self.stack[0].cardInfo()} face up.")

    def cardList(self):
        """Print the cards with 'and' between them."""
        print(" and ".join(piece.cardInfo() for piece in self.stack))

    def showHand(self):
        """Print it all as two sentences."""
        print(f"{self.owner} has", end=" ")
        self.cardList()
        print(f"That makes {self.tally()}.")

    def tally(self):
        """A rank's place in the string is its value, up to 10."""
        low = sum(min("A23456789TJQK".index(piece.rank) + 1, 10) for piece in self.stack)
        has_ace = any(piece.rank == "A" for piece in self.stack)
        return low + 10 if has_ace and low <= 11 else low


def load_career():
    """Read the save file, or start at zero if it is missing or broken."""
    try:
        with open(SAVE_FILE) as source:
            saved = json.load(source)
        career = {key: int(saved[key]) for key in KEYS}
        print(f"Welcome back! You last played on {saved['day']}.")
        return career
    except (OSError, ValueError, KeyError, TypeError):
        print("No save found, starting a new career.")
        return dict.fromkeys(KEYS, 0)


def save_career(career):
    """Write the career and today's date."""
    try:
        with open(SAVE_FILE, "w") as target:
            json.dump({**career, "day": str(date.today())}, target)
    except OSError:
        print("(Could not save.)")


def two_cards(owner, pack):
    """Return a freshly dealt hand."""
    dealt = hand(owner)
    dealt.add(pack.draw())
    dealt.add(pack.draw())
    return dealt


def wants(question):
    """Ask a yes or no question until it is answered."""
    answer = input(question).strip().lower()
    if answer in ("y", "yes", "n", "no"):
        return answer[0] == "y"
    print("Please answer y or n.")
    return wants(question)


def player_plays(player, pack):
    """Offer cards until the player declines or has 21 or more."""
    player.showHand()
    while player.tally() < 21 and wants("Do you want to hit? (y/n) "):
        player.add(pack.draw())
        player.showHand()


def dealer_plays(dealer, player, pack):
    """Draw to 17 unless the round is already settled."""
    if player.tally() < 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()


def announce(player_total, dealer_total):
    """Print who won and return the key to count."""
    if player_total > 21:
        print("You went bust, so you lose.")
        return "losses"
    if dealer_total > 21 or player_total > dealer_total:
        print("You win this one.")
        return "wins"
    if player_total < dealer_total:
        print("The dealer wins this one.")
        return "losses"
    print("This one is a draw.")
    return "draws"


def main():
    """Play, saving after every round in case the window gets closed."""
    career = load_career()
    today = dict.fromkeys(KEYS, 0)
    while True:
        pack = deck()
        pack.shuffle()
        dealer = two_cards("Dealer", pack)
        player = two_cards("Player", pack)
        dealer.showFirst()
        player_plays(player, pack)
        dealer_plays(dealer, player, pack)
        key = announce(player.tally(), dealer.tally())
        for record in (today, career):
            record[key] += 1
        save_career(career)
        print("Today   ", ", ".join(f"{name}: {today[name]}" for name in KEYS))
        print("All time", ", ".join(f"{name}: {career[name]}" for name in KEYS))
        if not wants("Play another? (y/n) "):
            break


if __name__ == "__main__":
    main()
