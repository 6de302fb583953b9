"""Blackjack. The dealer finishes in secret before the player begins."""

from random import random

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
    """A standard deck."""

    def __init__(self):
        """Collect the suits one after another."""
        self.contents = []
        for suit in SUITS:
            self.contents.extend(card(suit, rank) for rank in RANKS)

    def shuffle(self):
        """Give each card a lottery number and sort by it."""
        self.contents.sort(key=lambda _: random())

    def draw(self):
        """Split the last card off."""
        *self.contents, last = self.contents
        return last


class hand:
    """A list of cards with an owner."""

    def __init__(self, owner="Player"):
        """Make an empty hand for the owner."""
        self.owner = owner
        self.cards = list()

    def add(self, card):
        """Add the card at the end."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the card that is face up."""
        print(f"{self.owner}'s face-up card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards, one under the other."""
        for each in self.cards:
            print("   *", each.cardInfo())

    def showHand(self):
        """Print a heading, the cards and their value."""
        print(f"{self.owner}'s cards")
        self.cardList()
        print(f"   value {self.tally()}")

    def tally(self):
        """Add up the cards and return the answer."""
        ranks = [each.rank for each in self.cards]
        points = 0
        for rank in ranks:
            points += min(rank, 10)
        if 1 in ranks and points + 10 <= 21:
            points += 10  # there is room for one ace to be 11
        return points


def get_option(prompt, options):
    """Look the answer up in a dictionary of options."""
    while True:
        answer = input(prompt).strip().lower()
        if answer in options:
            return options[answer]
        print("Not an option, try again.")


def make_dealer(pack):
    """Play the whole of the dealer's hand face down."""
    dealer = hand("Dealer")
    # one card is never 17, so this always deals at least two
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    return dealer


def make_player(pack, name):
    """Deal the player in and take their moves."""
    player = hand(name)
    player.add(pack.draw())
    hitting = True
    while hitting:
        player.add(pack.draw())
        player.showHand()
        hitting = player.tally() < 21 and get_option("(H)it, (S)tand: ", {"h": True, "s": False})
    return player


def is_natural(held):
    """Check for 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def rate(player, dealer):
    """Return 'win', 'lose' or 'tie'."""
    if is_natural(dealer):
        return "tie" if is_natural(player) else "lose"
    if player.tally() >= 21:
        return "win" if player.tally() == 21 else "lose"
    if player.tally() == dealer.tally():
        return "tie"
    return "lose" if player.tally() < dealer.tally() < 22 else "win"


def contest(name):
    """Play one round with a fresh deck."""
    pack = deck()
    pack.shuffle()
    dealer = make_dealer(pack)
    dealer.showFirst()
    player = make_player(pack, name)
    dealer.showHand()
    return rate(player, dealer)


def main():
    """Greet the player and keep count."""
    name = input("What is your name? ").strip() or "Player"
    log = []
    going = True
    while going:
        log.append(contest(name))
        print(f"You {log[-1]}!")
        print("Wins %d - Losses %d - Ties %d" % tuple(map(log.count, ("win", "lose", "tie"))))
        going = get_option("(P)lay again, (Q)uit: ", {"p": True, "q": False})
    print(f"Goodbye, {name}. Rounds played: {len(log)}")


if __name__ == "__main__":
    main()
