"""Party Blackjack: up to four seats and an eight-deck shoe with a burn card."""

import random

PACKS = 8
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
    """One pack, which can be the start of a shoe."""

    def __init__(self):
        """Fifty-two cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix them up."""
        self.cards = sorted(self.cards, key=lambda _: random.random())

    def draw(self):
        """Slide one out."""
        return self.cards.pop()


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
        worths = [piece.worth() for piece in self.cards]
        # list every total the aces allow, then take the best one
        options = [sum(worths) + 10 * high for high in range(worths.count(1) + 1)]
        return max((option for option in options if option <= 21), default=options[0])


class Seat:
    """A named player and their results."""

    def __init__(self, name):
        """Sit down with a clean sheet."""
        self.name = name
        self.results = []
        self.hand = hand(name)

    def act(self, shoe):
        """Make this seat's moves."""
        self.hand.showHand()
        while self.hand.tally() < 21 and capital("H to hit, S to stand: ", "HS") == "H":
            self.hand.add(shoe.draw())
            self.hand.showHand()

    def versus(self, house):
        """Compare with the dealer's total."""
        total = self.hand.tally()
        if total == 21 and house != 21:
            return "won"
        if total > 21 or total < house <= 21:
            return "lost"
        if total == house:
            return "tied"
        return "won"

    def note(self, result):
        """Announce a result and this seat's score."""
        self.results.append(result)
        print(f"{self.name} {result} this round.")
        counts = [f"{word} {self.results.count(word)}" for word in ("won", "lost", "tied")]
        print(f"  {self.name} so far:", "  ".join(counts))


def capital(prompt, keys):
    """Accept exactly one of the keys, as shown."""
    while True:
        key = input(prompt).strip()
        if key in tuple(keys):
            return key
        print("Use one of these, exactly as shown:", *keys)


def build_shoe():
    """Draw whole packs into one, shuffle and burn a card."""
    shoe = deck()
    for _ in range(PACKS - 1):
        extra = deck()
        shoe.cards += [extra.draw() for _ in range(52)]
    shoe.shuffle()
    shoe.draw()
    print("Fresh shoe. One card burnt.")
    return shoe


def deal_round(shoe, seats):
    """Give everyone a new hand and return the dealer's."""
    dealer = hand("Dealer")
    for seat in seats:
        seat.hand = hand(seat.name)
    for _ in range(2):
        for seat in seats:
            seat.hand.add(shoe.draw())
        dealer.add(shoe.draw())
    print("Dealer is showing the", dealer.showFirst())
    return dealer


def close_round(shoe, seats, dealer):
    """Play the dealer and settle every seat."""
    blackjack = dealer.tally() == 21
    while dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()
    for seat in seats:
        # a 21 that the dealer had to draw for does not stop a player's 21
        safe = seat.hand.tally() == 21 and not blackjack
        seat.note("won" if safe else seat.versus(dealer.tally()))


def main():
    """Host the party."""
    count = int(capital("Seats to fill (1-4): ", "1234"))
    seats = [Seat(input(f"Who sits in seat {n + 1}? ").strip() or "Player") for n in range(count)]
    shoe = build_shoe()
    while True:
        dealer = deal_round(shoe, seats)
        for seat in seats:
            seat.act(shoe)
        close_round(shoe, seats, dealer)
        if capital("N for next round, X to exit: ", "NX") == "X":
            break
        if len(shoe.cards) < 104:
            shoe = build_shoe()


if __name__ == "__main__":
    main()
