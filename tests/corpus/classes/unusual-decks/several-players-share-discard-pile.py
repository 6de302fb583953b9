"""Blackjack for one to four players, all from one deck."""

import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = range(1, 14)
PICTURES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """A card whose rank is a number from 1 to 13."""

    def __init__(self, suit, rank):
        """Keep the suit and the rank number."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Spell the card out."""
        return "{} of {}".format(PICTURES.get(self.rank, self.rank), self.suit)


class deck:
    """The deck and its waste pile."""

    def __init__(self):
        """Make the cards."""
        self.fresh = [card(suit, rank) for rank in RANKS for suit in SUITS]
        self.waste = []

    def shuffle(self):
        """Mix the unplayed cards."""
        random.shuffle(self.fresh)

    def draw(self):
        """Deal a card, recycling the waste if it was the last."""
        dealt = self.fresh.pop()
        if not self.fresh:
            self.fresh = self.waste[:]
            del self.waste[:]
            self.shuffle()
        return dealt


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
        ranks = [each.rank for each in self.cards]
        points = 0
        for rank in ranks:
            points += min(rank, 10)
        if 1 in ranks and points + 10 <= 21:
            points += 10  # there is room for one ace to be 11
        return points


def prompt_for(text, accepted):
    """Repeat a question until the reply is accepted."""
    reply = input(text).strip().lower()
    while reply not in accepted:
        print("Choose from:", ", ".join(accepted))
        reply = input(text).strip().lower()
    return reply


def sign_up():
    """Return a record for each player."""
    count = int(prompt_for("How many players (1-4)? ", ["1", "2", "3", "4"]))
    people = []
    for seat in range(1, count + 1):
        name = input(f"Name of player {seat}: ").strip() or f"Player {seat}"
        people.append({"name": name, "wins": 0, "losses": 0, "draws": 0})
    return people


def deal_all(pack, people):
    """Deal everybody in. The dealer's hand is last."""
    hands = [hand(person["name"]) for person in people] + [hand("Dealer")]
    for held in hands * 2:
        held.add(pack.draw())
    return hands


def take_turn(pack, held):
    """Play one person's hand."""
    held.showHand()
    while held.tally() < 21:
        if prompt_for(f"{held.owner}, hit or stand (h/s)? ", ["h", "s"]) == "s":
            break
        held.add(pack.draw())
        held.showHand()


def against_dealer(held, dealer):
    """Return the key of the record to add to."""
    if held.tally() > 21:
        return "losses"
    # a 21 can only be matched by the dealer's first two cards
    if held.tally() == 21 and (dealer.tally() != 21 or len(dealer.cards) > 2):
        return "wins"
    if held.tally() == dealer.tally():
        return "draws"
    return "losses" if held.tally() < dealer.tally() <= 21 else "wins"


def mark(person, key):
    """Count and print one person's result."""
    person[key] += 1
    phrase = {"wins": "beats", "losses": "loses to", "draws": "draws with"}[key]
    print(person["name"], phrase, "the dealer.")
    print("{name}: wins {wins}, losses {losses}, draws {draws}".format(**person))


def table_round(pack, people):
    """Play a round for the whole table."""
    *hands, dealer = deal_all(pack, people)
    dealer.showFirst()
    for held in hands:
        take_turn(pack, held)
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    for person, held in zip(people, hands):
        mark(person, against_dealer(held, dealer))
        pack.waste += held.cards
    pack.waste += dealer.cards


def main():
    """Seat the players and play."""
    people = sign_up()
    pack = deck()
    pack.shuffle()
    table_round(pack, people)
    while prompt_for("Everyone in for another round (y/n)? ", ["y", "n"]) == "y":
        table_round(pack, people)
    print("Good game, all.")


if __name__ == "__main__":
    main()
