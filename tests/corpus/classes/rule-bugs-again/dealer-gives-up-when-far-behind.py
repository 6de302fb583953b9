"""Saloon Blackjack."""
import random

BEST_CARD = 11
FACES = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace", "T": "10"}


class card:
    """Just one card."""

    def __init__(self, suit, rank):
        """Note the suit and the one-letter rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Spell the card out."""
        return f"{FACES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    """The dealer's pack."""

    def __init__(self):
        """Open a new pack."""
        self.pack = [card(suit, rank) for rank in "23456789TJQKA"
                     for suit in ("Spades", "Clubs", "Diamonds", "Hearts")]

    def shuffle(self):
        """Sort the pack by random numbers."""
        self.pack.sort(key=lambda _: random.random())

    def draw(self):
        """Slide a card off the top."""
        return self.pack.pop()


class hand:
    """A fistful of cards."""

    def __init__(self, owner="Player"):
        """Sit down empty handed."""
        self.owner = owner
        self.fist = []

    def add(self, card):
        """Grab another card."""
        self.fist = self.fist + [card]

    def showFirst(self):
        """Flip only the first card."""
        print(f"{self.owner} flips the {self.fist[0].cardInfo()}.")

    def cardList(self):
        """Lay all the cards out."""
        print(" & ".join(held.cardInfo() for held in self.fist))

    def showHand(self):
        """Say whose cards, which cards and how much."""
        print(f"{self.owner} is holdin':")
        self.cardList()
        print(f"That comes to {self.tally()}.")

    def tally(self):
        """Try every way to count the aces and keep the best."""
        sums = {0}
        for held in self.fist:
            if held.rank == "A":
                sums = {so_far + ace for so_far in sums for ace in (1, 11)}
            else:
                worth = 10 if held.rank in FACES else int(held.rank)
                sums = {so_far + worth for so_far in sums}
        return max((total for total in sums if total <= 21), default=min(sums))


def holler(question, answers):
    """Ask until the answer makes sense."""
    said = None
    while said not in answers:
        said = input(question).strip().lower()
    return said


def deal_out(pack):
    """Two cards apiece."""
    you, dealer = hand(), hand("Dealer")
    for seat in 2 * [you, dealer]:
        seat.add(pack.draw())
    dealer.showFirst()
    you.showHand()
    return you, dealer


def your_turn(pack, you):
    """Hit as long as you dare."""
    while you.tally() < 21:
        if holler("Hit or stay, partner? (hit/stay) ", ("hit", "stay")) == "stay":
            break
        you.add(pack.draw())
        you.showHand()


def dealers_turn(pack, dealer, your_total):
    """The dealer plays out the hand."""
    out_of_reach = dealer.tally() + BEST_CARD < your_total
    while dealer.tally() < 17 and not out_of_reach:
        dealer.add(pack.draw())


def showdown(yours, dealers):
    """Return 1 for a win, -1 for a loss and 0 for a draw."""
    if yours > 21:
        return -1
    if dealers > 21:
        return 1
    return (yours > dealers) - (yours < dealers)


def chalk_up(slate, result):
    """Tell the result and chalk it on the slate."""
    print({1: "You win, partner!", -1: "You lose, partner.", 0: "It's a draw."}[result])
    slate[result] += 1
    print(f"The slate reads {slate[1]} won, {slate[-1]} lost, {slate[0]} drawn.")


def main():
    """Play till sundown."""
    slate = {1: 0, -1: 0, 0: 0}
    while True:
        pack = deck()
        pack.shuffle()
        you, dealer = deal_out(pack)
        your_turn(pack, you)
        # 21 or a bust needs no answer from the dealer
        if you.tally() < 21:
            dealers_turn(pack, dealer, you.tally())
        dealer.showHand()
        chalk_up(slate, showdown(you.tally(), dealer.tally()))
        if holler("Another hand? (y/n) ", ("y", "n")) == "n":
            break


if __name__ == "__main__":
    main()
