"""Blackjack lab. I keep a list of how each round went and count it for the score."""

import random

PIPS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
        "nine": 9, "ten": 10, "jack": 10, "queen": 10, "king": 10, "ace": 1}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Save the suit and the rank, both as words."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back something like 'four of clubs'."""
        return " of ".join([self.rank, self.suit])


class deck:
    """The pile that we deal from."""

    def __init__(self):
        """Make one of every card."""
        self.pile = []
        for rank in PIPS:
            for suit in ("clubs", "hearts", "spades", "diamonds"):
                self.pile.append(card(suit, rank))

    def shuffle(self):
        """Move cards at random to a new pile until the old one is gone."""
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(random.randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        """Take off the top card and give it back."""
        top = self.pile[0]
        del self.pile[0]
        return top


class hand:
    """What one person is holding."""

    def __init__(self, owner="Player"):
        """Begin with nothing in the hand."""
        self.owner = owner
        self.held = []

    def add(self, card):
        """Put the card on the end."""
        self.held = self.held + [card]

    def showFirst(self):
        """Print only the face up card."""
        print(self.owner, "has the", self.held[0].cardInfo(), "face up")

    def cardList(self):
        """Print the cards one under another."""
        for each in self.held:
            print("   *", each.cardInfo())

    def showHand(self):
        """Print the name, the cards and what they come to."""
        print(self.owner, "is holding")
        self.cardList()
        print("   which comes to", self.tally())

    def tally(self):
        """Work out the best value of the hand."""
        ranks = [each.rank for each in self.held]
        low = sum(PIPS[rank] for rank in ranks)
        # two elevens would be 22 so only one ace can ever be the big kind
        if "ace" in ranks and low <= 11:
            return low + 10
        return low

    def natural(self):
        """True if this is 21 with just two cards."""
        return len(self.held) == 2 and self.tally() == 21


def yes_or_no(question):
    """Keep asking until we get a yes or a no."""
    reply = ""
    while reply not in ("y", "yes", "n", "no"):
        reply = input(question + " (y/n) ").strip().lower()
    return reply.startswith("y")


def starting_hand(pack, owner):
    """Make a hand with two cards in it."""
    fresh = hand(owner)
    fresh.add(pack.draw())
    fresh.add(pack.draw())
    return fresh


def take_cards(pack, mine):
    """Offer cards until the player has had enough or reaches 21."""
    while mine.tally() < 21 and yes_or_no("Would you like another card?"):
        mine.add(pack.draw())
        mine.showHand()


def house_plays(pack, theirs):
    """The dealer has no choice, 16 or under means draw."""
    while theirs.tally() <= 16:
        theirs.add(pack.draw())


def judge(mine, theirs):
    """Say how the round went for the player."""
    if mine.tally() > 21:
        return "lost"
    if mine.natural() and theirs.natural():
        return "drew"
    if theirs.natural():
        return "lost"
    if mine.tally() == 21 or theirs.tally() > 21 or mine.tally() > theirs.tally():
        return "won"
    if mine.tally() == theirs.tally():
        return "drew"
    return "lost"


def one_round():
    """Play a round with a new deck and give back the result."""
    pack = deck()
    pack.shuffle()
    theirs = starting_hand(pack, "Dealer")
    mine = starting_hand(pack, "Player")
    theirs.showFirst()
    mine.showHand()
    take_cards(pack, mine)
    # on 21 or more it is already settled
    if mine.tally() < 21:
        house_plays(pack, theirs)
    theirs.showHand()
    return judge(mine, theirs)


def report(history):
    """Print the last result and the score."""
    print("You", history[-1], "that one.")
    print("So far:", history.count("won"), "won,", history.count("lost"), "lost,",
          history.count("drew"), "drawn")


def main():
    """Play until the player says no."""
    history = []
    while not history or yes_or_no("Shall we play again?"):
        print()
        history.append(one_round())
        report(history)


if __name__ == "__main__":
    main()
