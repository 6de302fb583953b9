"""Blackjack where the two sides take turns, after a shuffle and a cut."""

import secrets

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return self.rank + " of " + self.suit


class deck:
    """A deck shuffled with the secrets module, which cannot be predicted."""

    def __init__(self):
        """Put the pack together."""
        self.cards = [card(suit, rank) for rank in RANKS for suit in SUITS]

    def shuffle(self):
        """Keep sending a random unshuffled card to the back."""
        for waiting in range(len(self.cards), 0, -1):
            self.cards.append(self.cards.pop(secrets.randbelow(waiting)))

    def cut(self):
        """Lift off some cards and put them underneath."""
        depth = secrets.randbelow(len(self.cards))
        self.cards = self.cards[depth:] + self.cards[:depth]

    def draw(self):
        """Take the card on top."""
        return self.cards.pop(0)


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
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        # turn aces from 11 into 1 until the hand fits
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def agrees(question):
    """Understand several ways of saying yes and no."""
    while True:
        print(question + " (yes/no)")
        words = input("> ").lower().strip(" .!")
        if words in ("yes", "y", "yeah", "sure", "ok"):
            return True
        if words in ("no", "n", "nope", "nah"):
            return False
        print("I didn't catch that.")


def ready_table():
    """Shuffle, cut and deal."""
    pack = deck()
    pack.shuffle()
    pack.cut()
    visitor, dealer = hand(), hand("Dealer")
    for _ in range(2):
        visitor.add(pack.draw())
        dealer.add(pack.draw())
    print("The dealer's first card is the " + dealer.showFirst())
    visitor.showHand()
    return pack, visitor, dealer


def dealer_step(pack, dealer):
    """Take one face-down card if the rules say so; report whether one was taken."""
    if dealer.tally() >= 17:
        return False
    dealer.add(pack.draw())
    print("The dealer takes a card.")
    return True


def alternate(pack, visitor, dealer):
    """One for you, one for the dealer, until both are finished."""
    while visitor.tally() < 21 and agrees("Take a card?"):
        visitor.add(pack.draw())
        visitor.showHand()
        dealer_step(pack, dealer)
    # the dealer may still be short once the player has stopped
    unfinished = True
    while unfinished:
        unfinished = dealer_step(pack, dealer)
    dealer.showHand()


def ending(visitor, dealer):
    """Return (victories, defeats, ties) for this round alone."""
    total, rival = visitor.tally(), dealer.tally()
    if total > 21:
        print("You are bust, so you lose.")
        return 0, 1, 0
    if total == rival and (total < 21 or len(dealer.cards) == 2):
        print("You tie with the dealer.")
        return 0, 0, 1
    if total < rival <= 21:
        print("The dealer wins.")
        return 0, 1, 0
    print("You win the round.")
    return 1, 0, 0


def main():
    """Add each round to the running totals."""
    running = (0, 0, 0)
    while True:
        pack, visitor, dealer = ready_table()
        alternate(pack, visitor, dealer)
        running = [old + new for old, new in zip(running, ending(visitor, dealer))]
        print("Victories: {}  Defeats: {}  Ties: {}".format(*running))
        if not agrees("Stay at the table?"):
            print("Safe journey home.")
            break


if __name__ == "__main__":
    main()
