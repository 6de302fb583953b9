"""Blackjack with recursion wherever I could, and hands that are linked lists."""
import random
import sys

sys.setrecursionlimit(20000)  # every round is one call deeper

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Name the card."""
        return f"{self.rank} of {self.suit}"


def build(count):
    """The first `count` cards of a pack."""
    if count == 0:
        return []
    return build(count - 1) + [card(SUITS[count % 4], RANKS[count % 13])]


def names(link):
    """Text for a chain, oldest card first. A link is (card, older links)."""
    if link is None:
        return "start"
    return names(link[1]) + " -> " + link[0].cardInfo()


def oldest(link):
    """The card at the far end of a chain."""
    return link[0] if link[1] is None else oldest(link[1])


def best(link, so_far):
    """Best total: try each ace high, and go low if that busts."""
    if link is None:
        return so_far
    value = min(RANKS.index(link[0].rank) + 1, 10)
    if value == 1 and best(link[1], so_far + 11) <= 21:
        value = 11
    return best(link[1], so_far + value)


class deck:
    def __init__(self):
        """4 and 13 share no factor, so all 52 pairs come up."""
        self.cards = build(52)

    def shuffle(self):
        """Random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Take one off."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """None is the empty chain."""
        self.owner = owner
        self.chain = None

    def add(self, card):
        """Put a new link on."""
        self.chain = (card, self.chain)

    def showFirst(self):
        """Print the oldest card."""
        print(f"{self.owner} began with {oldest(self.chain).cardInfo()}")

    def cardList(self):
        """Print the chain."""
        print(names(self.chain))

    def showHand(self):
        """Print the owner, the chain and where it ends up."""
        print(f"{self.owner}: {names(self.chain)} => {self.tally()}")

    def tally(self):
        """Value of the chain."""
        return best(self.chain, 0)


def truth(claim):
    """Ask whether a statement is True or False."""
    answer = input(claim + " True or False? ").strip().lower()[:1]
    return answer == "t" if answer in ("t", "f") else truth(claim)


def dealt(pack, held, count):
    """Give a hand `count` cards and return it."""
    if count == 0:
        return held
    held.add(pack.draw())
    return dealt(pack, held, count - 1)


def player_total(pack, held):
    """Hit until the player stops, and return the total."""
    held.showHand()
    if held.tally() >= 21 or not truth("I want another card."):
        return held.tally()
    return player_total(pack, dealt(pack, held, 1))


def dealer_total(pack, held):
    """Draw up to 17, and return the total."""
    return held.tally() if held.tally() >= 17 else dealer_total(pack, dealt(pack, held, 1))


def compare(pack, player, dealer):
    """Return what to add to (wins, losses, draws)."""
    natural = player.tally() == 21
    mine = player_total(pack, player)
    theirs = dealer.tally() if natural or mine > 21 else dealer_total(pack, dealer)
    if mine > 21 or mine < theirs <= 21:
        return (0, 1, 0)
    return (0, 0, 1) if mine == theirs else (1, 0, 0)


def play(wins=0, losses=0, draws=0):
    """One round, and then all the others."""
    pack = deck()
    pack.shuffle()
    dealer, player = dealt(pack, hand("Dealer"), 2), dealt(pack, hand(), 2)
    dealer.showFirst()
    won, lost, drew = compare(pack, player, dealer)
    dealer.showHand()
    print("Therefore " + "you win" * won + "the dealer wins" * lost + "it is a draw" * drew + ".")
    score = (wins + won, losses + lost, draws + drew)
    print("(wins, losses, draws) =", score)
    if truth("I want another round."):
        play(*score)


if __name__ == "__main__":
    play()
