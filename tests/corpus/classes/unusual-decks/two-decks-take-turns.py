"""Blackjack with a red deck and a blue deck: one rests while one is used."""

import random

SUITS = {"Spades": "♠", "Hearts": "♥", "Clubs": "♣", "Diamonds": "♦"}
RANKS = {"Ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
         "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Set up a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name, with the little picture of the suit."""
        return f"{self.rank} of {self.suit}{SUITS.get(self.suit, '')}"


class deck:
    """A deck which keeps track of what it has lent out."""

    def __init__(self):
        """All 52 are at home to begin with."""
        self.home = [card(suit, rank) for suit in SUITS for rank in RANKS]
        self.away = []

    def shuffle(self):
        """Insert each card at a random spot in a new pile."""
        pile = []
        for moving in self.home:
            pile.insert(random.randint(0, len(pile)), moving)
        self.home = pile

    def draw(self):
        """Lend out the top card."""
        self.away.append(self.home.pop())
        return self.away[-1]

    def recall(self):
        """Take back everything that was lent."""
        self.home += self.away
        self.away = []


class hand:
    """What one side is holding."""

    def __init__(self, owner="Player"):
        """Begin empty-handed."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Put a card in the hand."""
        self.cards += [card]

    def showFirst(self):
        """Return the text of the face-up card."""
        return self.cards[0].cardInfo()

    def cardList(self):
        """Return the text of all the cards."""
        return "  ".join([item.cardInfo() for item in self.cards])

    def showHand(self):
        """Print the whole hand on one line."""
        print(f"{self.owner} -> {self.cardList()} ({self.tally()})")

    def tally(self):
        """Work out the best value of the hand."""
        values = [RANKS[one.rank] for one in self.cards]
        # Swap an 11 for a 1 for as long as that is needed.
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def either(prompt, first, second):
    """Wait for one of two keys; True means the first."""
    key = None
    while key not in (first, second):
        key = input(prompt).strip().lower()
    return key == first


def distribute(active):
    """Deal from the deck in use."""
    gambler, croupier = hand(), hand("Dealer")
    croupier.add(active.draw())
    gambler.add(active.draw())
    croupier.add(active.draw())
    gambler.add(active.draw())
    print("Dealer -> " + croupier.showFirst() + "  (hidden)")
    gambler.showHand()
    return gambler, croupier


def gamble(active, gambler):
    """Tell the player each new card and total."""
    while gambler.tally() < 21 and either("+ to hit, - to stand: ", "+", "-"):
        extra = active.draw()
        gambler.add(extra)
        print(f"You get the {extra.cardInfo()}, which makes {gambler.tally()}.")


def respond(active, croupier, to_beat):
    """Play the dealer and return the final total."""
    while to_beat < 21 and croupier.tally() < 17:
        croupier.add(active.draw())
    croupier.showHand()
    return croupier.tally()


def award(points, own, other):
    """Give the point to whoever earned it."""
    if own == other:
        points["level"] += 1
        print("Stand-off: a draw.")
    elif own > 21 or own < other <= 21:
        points["dealer"] += 1
        print("Dealer wins this one.")
    else:
        points["you"] += 1
        print("You win this one.")
    print("You {you} : {dealer} Dealer (draws: {level})".format_map(points))


def main():
    """Swap the decks after every round."""
    active, resting = deck(), deck()
    active.shuffle()
    points = {"you": 0, "dealer": 0, "level": 0}
    while True:
        # the spare deck is got ready while the other is played
        resting.recall()
        resting.shuffle()
        gambler, croupier = distribute(active)
        gamble(active, gambler)
        award(points, gambler.tally(), respond(active, croupier, gambler.tally()))
        if not either("Continue? y/n: ", "y", "n"):
            break
        active, resting = resting, active


if __name__ == "__main__":
    main()
