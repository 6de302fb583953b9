"""Blackjack for people who always wonder what would have happened."""
import random

POINTS = {str(n): n for n in range(2, 11)} | {"Jack": 10, "Queen": 10, "King": 10, "Ace": 1}


class card:
    def __init__(self, suit, rank):
        """Set the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Create the cards."""
        self.cards = [card(suit, rank) for suit in ("Hearts", "Diamonds", "Spades", "Clubs")
                      for rank in POINTS]

    def shuffle(self):
        """Shuffle the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove the top card and return it."""
        return self.cards.pop()

    def peek(self):
        """Look at the top card but leave it there."""
        return self.cards[-1]


class hand:
    def __init__(self, owner="Player"):
        """Start an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Add a card."""
        self.cards.append(card)

    def plus(self, extra):
        """An imaginary copy of this hand with one more card."""
        dream = hand("Imaginary")
        for real in self.cards + [extra]:
            dream.add(real)
        return dream

    def showFirst(self):
        """Print the first card."""
        print(f"{self.owner} is showing the {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print each card."""
        for real in self.cards:
            print("    " + real.cardInfo())

    def showHand(self):
        """Print the hand with its tally."""
        print(f"{self.owner}:")
        self.cardList()
        print(f"    ({self.tally()} points)")

    def tally(self):
        """Count the hand."""
        total = sum(POINTS[real.rank] for real in self.cards)
        if total <= 11 and any(real.rank == "Ace" for real in self.cards):
            total += 10
        return total


def my_turn(pack, me):
    """Hit or stand. Returns the card I turned down, if I stood."""
    while me.tally() < 21:
        choice = input("Hit or stand? ").strip().lower()
        if choice in ("s", "stand"):
            return pack.peek()
        if choice in ("h", "hit"):
            me.add(pack.draw())
            me.showHand()
    return None


def dealer_turn(pack, dealer):
    """A side guess for fun, then the dealer draws."""
    hunch = input("Just for fun, is the hidden card red or black? ").strip().lower()
    colour = "red" if dealer.cards[1].suit in ("Hearts", "Diamonds") else "black"
    print("Psychic!" if hunch == colour else f"It was {colour}.")
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def regrets(me, refused):
    """Say what one more hit would have done."""
    total = me.plus(refused).tally()
    print(f"What if you had hit? The {refused.cardInfo()} was next, making {total}.")
    print("You would have gone bust." if total > 21 else "It would have been safe.")


def who_won(me, dealer):
    """Compare the finished hands."""
    if me.tally() > 21:
        return "Dealer"
    if dealer.tally() > 21 or me.tally() > dealer.tally():
        return "You"
    return "Dealer" if dealer.tally() > me.tally() else "Neither"


def play_round():
    """Play once and return the winner."""
    pack, me, dealer = deck(), hand(), hand("Dealer")
    pack.shuffle()
    for receiver in (me, dealer, me, dealer):
        receiver.add(pack.draw())
    dealer.showFirst()
    me.showHand()
    natural = me.tally() == 21
    refused = my_turn(pack, me)
    if not natural and me.tally() <= 21:
        dealer_turn(pack, dealer)
    dealer.showHand()
    print("Winner:", who_won(me, dealer))
    if refused:
        regrets(me, refused)
    return who_won(me, dealer)


def main():
    """Each count is shown as before -> after when it changes."""
    labels = {"You": "wins", "Dealer": "losses", "Neither": "draws"}
    counts = dict.fromkeys(labels, 0)
    while True:
        winner = play_round()
        counts[winner] += 1
        print(", ".join(f"{labels[key]} " + (f"{n - 1} -> {n}" if key == winner else str(n))
                        for key, n in counts.items()))
        if input("What if you played one more? (ok/no) ").strip().lower() in ("n", "no"):
            break


if __name__ == "__main__":
    main()
