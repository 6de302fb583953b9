"""Blackjack. My English teacher says numbers under a hundred should be written out."""

import random

SMALL = ("zero one two three four five six seven eight nine ten eleven twelve thirteen "
         "fourteen fifteen sixteen seventeen eighteen nineteen").split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
COURT = ["Jack", "Queen", "King"]


def in_words(number):
    """Spell a number below one hundred."""
    if number < 20:
        return SMALL[number]
    if number > 99:
        return str(number)
    tens, units = divmod(number, 10)
    return TENS[tens - 2] + ("-" + SMALL[units] if units else "")


def counted(number, singular, plural):
    """Put a number with the right form of its noun."""
    if number == 0:
        return "no " + plural
    return in_words(number) + " " + (singular if number == 1 else plural)


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Record the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the full name."""
        return f"{self.rank} of {self.suit}"


class deck:
    """A full pack."""

    def __init__(self):
        """Create the fifty-two cards."""
        ranks = ["Ace"] + [word.title() for word in SMALL[2:11]] + COURT
        self.cards = []
        for suit in ("Clubs", "Diamonds", "Hearts", "Spades"):
            self.cards.extend(card(suit, rank) for rank in ranks)

    def shuffle(self):
        """Reorder the pack at random."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove and return the top card."""
        return self.cards.pop(0)


class hand:
    """One person's cards."""

    def __init__(self, owner="Player"):
        """Begin with no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Accept a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card alone."""
        print(f"The {self.owner}'s first card is the {self.cards[0].cardInfo()}.")

    def cardList(self):
        """Print each card."""
        print("; ".join(held.cardInfo() for held in self.cards) + ".")

    def showHand(self):
        """Print the owner, the cards, and the tally."""
        print(f"The {self.owner} holds the following:", end=" ")
        self.cardList()
        print(f"The tally is {self.tally()}.")

    def tally(self):
        """Return the best value."""
        ranks = [held.rank for held in self.cards]
        value = ranks.count("Ace")
        for rank in ranks:
            if rank in COURT:
                value += 10
            elif rank != "Ace":
                value += SMALL.index(rank.lower())
        return value + 10 if "Ace" in ranks and value <= 11 else value


def describe(cards):
    """Show a hand properly, without figures."""
    print(f"The {cards.owner} holds the following:", end=" ")
    cards.cardList()
    print(f"These come to {in_words(cards.tally())}.")


def agrees(question):
    """Insist on a yes or a no."""
    while True:
        reply = input(question + ' Please answer "yes" or "no". ').strip().lower()
        if reply in ("yes", "no"):
            return reply == "yes"


def play(pack, player, dealer):
    """Carry out both turns."""
    dealer.showFirst()
    describe(player)
    while player.tally() < 21 and agrees("Would you care for a further card?"):
        player.add(pack.draw())
        describe(player)
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    describe(dealer)


def outcome(yours, theirs):
    """Name the result from the player's side."""
    if yours > 21 or yours < theirs <= 21:
        return "loss"
    return "draw" if yours == theirs else "win"


def main():
    """Play as many rounds as are wanted."""
    results = []
    while not results or agrees("Shall we play once more?"):
        pack = deck()
        pack.shuffle()
        player, dealer = hand(), hand("Dealer")
        for receiver in (player, dealer) * 2:
            receiver.add(pack.draw())
        play(pack, player, dealer)
        results.append(outcome(player.tally(), dealer.tally()))
        print(f"For you, that round was a {results[-1]}.")
        # The Oxford comma is on purpose.
        print(f"You have {counted(results.count('win'), 'win', 'wins')}, "
              f"{counted(results.count('loss'), 'loss', 'losses')}, "
              f"and {counted(results.count('draw'), 'draw', 'draws')}.")


if __name__ == "__main__":
    main()
