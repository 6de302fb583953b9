"""A polite game of Blackjack. Answers are typed out in full."""

import itertools
import random

SUITS = ["spades", "clubs", "hearts", "diamonds"]
RANKS = ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven",
         "Eight", "Nine", "Ten", "Jack", "Queen", "King"]


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Save what is printed on the card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return something like 'Four of clubs'."""
        return "%s of %s" % (self.rank, self.suit)

    def worth(self):
        """Return the card's points, counting an ace as 1."""
        return min(10, RANKS.index(self.rank) + 1)


class deck:
    """A deck that arrives ready shuffled."""

    def __init__(self):
        """Create the 52 cards and shuffle straight away."""
        self.pile = [card(*pair) for pair in itertools.product(SUITS, RANKS)]
        self.shuffle()

    def shuffle(self):
        """Replace the pile with a random arrangement of itself."""
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        """Hand over the last card."""
        return self.pile.pop()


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
        worths = [piece.worth() for piece in self.cards]
        # list every total the aces allow, then take the best one
        options = [sum(worths) + 10 * high for high in range(worths.count(1) + 1)]
        return max((option for option in options if option <= 21), default=options[0])


def choose(question, positive, negative):
    """Return True for the first word and False for the second."""
    word = input(f"{question} Type '{positive}' or '{negative}': ").strip().casefold()
    if word in (positive, negative):
        return word == positive
    print("Sorry, I need the whole word.")
    return choose(question, positive, negative)


def give(pile, receiver, amount):
    """Move some cards from the deck to a hand."""
    for _ in range(amount):
        receiver.add(pile.draw())


def guest_plays(pile, guest):
    """Let the guest take cards."""
    guest.showHand()
    while guest.tally() < 21:
        if not choose("What would you like to do?", "hit", "stand"):
            break
        give(pile, guest, 1)
        guest.showHand()


def strength(held, is_guest):
    """Turn a hand into a number so that the bigger one wins."""
    if held.tally() > 21:
        return -1 if is_guest else 0  # the guest's bust is the worse one
    if held.tally() == 21 and len(held.cards) == 2:
        return 23
    return 22 if held.tally() == 21 and is_guest else held.tally()


def single_game():
    """Play once; return how far ahead the guest finished."""
    pile, guest, host = deck(), hand(), hand("Dealer")
    give(pile, guest, 2)
    give(pile, host, 2)
    host.showFirst()
    guest_plays(pile, guest)
    while guest.tally() < 21 and host.tally() < 17:
        give(pile, host, 1)
    host.showHand()
    return strength(guest, True) - strength(host, False)


def main():
    """Keep the score over many games."""
    wins = losses = draws = 0
    playing = True
    while playing:
        lead = single_game()
        if lead > 0:
            wins += 1
            print("Congratulations, you have won.")
        elif lead < 0:
            losses += 1
            print("I am afraid you have lost.")
        else:
            draws += 1
            print("This one is a draw.")
        print(f"So far: {wins} wins, {losses} losses and {draws} draws.")
        playing = choose("Shall we play again?", "yes", "no")
    print("It was a pleasure. Goodbye.")


if __name__ == "__main__":
    main()
