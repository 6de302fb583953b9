"""Blackjack lab.

I did some Racket a few years ago so the game part has no loops in it.
The score is a tuple (wins, losses, draws) that gets passed along.
"""
import random
from itertools import product

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
POINTS = {"Ace": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


def low_sum(cards):
    """Sum of a list of cards with every ace taken as 1."""
    if not cards:
        return 0
    return POINTS[cards[0].rank] + low_sum(cards[1:])


class card:
    def __init__(self, suit, rank):
        """Store the pair."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """card -> string such as 'Ace of Clubs'."""
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """Every suit crossed with every rank."""
        self.pile = [card(*pair) for pair in product(SUITS, POINTS)]

    def shuffle(self):
        """Replace the pile by a random permutation of it."""
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        """Give back the head and keep the tail."""
        head, *self.pile = self.pile
        return head


class hand:
    def __init__(self, owner="Player"):
        """An empty hand for owner."""
        self.owner = owner
        self.held = ()

    def add(self, card):
        """Put card on the end."""
        self.held = self.held + (card,)

    def showFirst(self):
        """Print only the head."""
        print(f"{self.owner} is showing {self.held[0].cardInfo()}")

    def cardList(self):
        """Print all cards on one line."""
        print("(" + ", ".join(map(card.cardInfo, self.held)) + ")")

    def showHand(self):
        """Print owner, cards and tally."""
        print(self.owner, end=" holds ")
        self.cardList()
        print("  =>", self.tally())

    def tally(self):
        """Best value of the hand."""
        low = low_sum(self.held)
        # two aces at 11 would be 22, so at most one is ever promoted
        has_ace = any(each.rank == "Ace" for each in self.held)
        return low + 10 if has_ace and low <= 11 else low


def choose(question, options):
    """Ask until the reply is one of options."""
    reply = input(question).strip().lower()
    return reply if reply in options else choose(question, options)


def give(pack, target, count):
    """Move count cards from pack to target, and return target."""
    if count == 0:
        return target
    target.add(pack.draw())
    return give(pack, target, count - 1)


def player_turn(pack, player):
    """Hit until the player stands or reaches 21 or more."""
    player.showHand()
    if player.tally() < 21 and choose("(h)it or (s)tand? ", ("h", "s")) == "h":
        player_turn(pack, give(pack, player, 1))


def dealer_turn(pack, dealer):
    """Base case is 17 or more."""
    if dealer.tally() >= 17:
        return dealer.showHand()
    return dealer_turn(pack, give(pack, dealer, 1))


def strength(which):
    """A number to compare hands by: bust is 0, a two-card 21 is 22."""
    if which.tally() > 21:
        return 0
    if which.tally() == 21 and len(which.held) == 2:
        return 22
    return which.tally()


def settle(player, dealer, score):
    """Announce the result and return the next score."""
    wins, losses, draws = score
    if strength(player) == 0 or strength(player) < strength(dealer):
        print("You lose.")
        return wins, losses + 1, draws
    if strength(player) > strength(dealer):
        print("You win.")
        return wins + 1, losses, draws
    print("Push.")
    return wins, losses, draws + 1


def one_round(score):
    """score -> score after one more round."""
    pack = deck()
    pack.shuffle()
    dealer = give(pack, hand("Dealer"), 2)
    player = give(pack, hand(), 2)
    dealer.showFirst()
    player_turn(pack, player)
    if strength(player) > 0:
        dealer_turn(pack, dealer)
    return settle(player, dealer, score)


def main(score=(0, 0, 0)):
    """Play a round, then maybe the rest of them."""
    score = one_round(score)
    print("wins %d / losses %d / draws %d" % score)
    if choose("Another? (y/n) ", ("y", "n")) == "y":
        print()
        main(score)


if __name__ == "__main__":
    main()
