"""Department of Blackjack. Every round is reported on a form."""

import random

RANK_VALUES = dict(zip(
    ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"],
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))
FINDINGS = ["Player wins", "Dealer wins", "Draw"]


class card:
    """A card."""

    def __init__(self, suit, rank):
        """File the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return both particulars."""
        return f"Rank: {self.rank}, Suit: {self.suit}"


class deck:
    """A deck."""

    def __init__(self):
        """Issue 52 cards."""
        self.cards = []
        for suit in ("Clubs", "Diamonds", "Hearts", "Spades"):
            for rank in RANK_VALUES:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards out of order."""
        random.shuffle(self.cards)

    def draw(self):
        """Withdraw one card."""
        return self.cards.pop()


class hand:
    """A hand."""

    def __init__(self, owner="Player"):
        """Register the holder."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Register a card."""
        self.cards.append(card)

    def showFirst(self):
        """Disclose the first card."""
        print(f"Holder: {self.owner} (partial disclosure)")
        print("   ", self.cards[0].cardInfo())

    def cardList(self):
        """Disclose every card."""
        for entry in self.cards:
            print("   ", entry.cardInfo())

    def showHand(self):
        """Disclose holder, cards and value."""
        print(f"Holder: {self.owner}")
        self.cardList()
        print(f"    Declared value: __{self.tally()}__")

    def tally(self):
        """Assess the value, with an allowance for one ace."""
        values = [RANK_VALUES[entry.rank] for entry in self.cards]
        allowance = 10 if 1 in values and sum(values) <= 11 else 0
        return sum(values) + allowance


def choose(first, second):
    """Return True for option a and False for option b."""
    while True:
        option = input(f"Select ONE: (a) {first}  (b) {second}: ").strip().lower()
        if option in ("a", "b"):
            return option == "a"
        print("Form incorrectly completed. Please resubmit.")


def issue_hand(cards, owner):
    """Deal two cards to a new hand."""
    new_hand = hand(owner)
    for _ in range(2):
        new_hand.add(cards.draw())
    return new_hand


def process_player(cards, player):
    """Handle applications for more cards."""
    player.showHand()
    while player.tally() < 21 and choose("I wish to hit", "I wish to stand"):
        player.add(cards.draw())
        player.showHand()


def process_dealer(cards, dealer):
    """Draw to 17 as per regulations."""
    while dealer.tally() < 17:
        dealer.add(cards.draw())


def finding(player_value, dealer_value):
    """Return which box to tick."""
    if player_value > 21:
        return 1
    if dealer_value > 21 or player_value > dealer_value:
        return 0
    return 2 if player_value == dealer_value else 1


def print_form(box, totals):
    """Print all three boxes with one ticked, then the totals."""
    print("SECTION A. Outcome (tick one)")
    for number, text in enumerate(FINDINGS):
        print("    [X]" if number == box else "    [ ]", text)
    print("SECTION B. Totals to date")
    for number, text in enumerate(["Wins", "Losses", "Draws"]):
        print(f"    {number + 1}. {text}: __{totals[number]}__")


def main():
    """Process rounds until the file is closed."""
    totals = [0, 0, 0]
    file_open = True
    while file_open:
        cards = deck()
        cards.shuffle()
        player = issue_hand(cards, "Player")
        dealer = issue_hand(cards, "Dealer")
        dealer.showFirst()
        process_player(cards, player)
        # With 21 or a bust the dealer has no need to draw.
        if player.tally() < 21:
            process_dealer(cards, dealer)
        dealer.showHand()
        box = finding(player.tally(), dealer.tally())
        totals[box] += 1
        print_form(box, totals)
        file_open = choose("I wish to play again", "I wish to quit")


if __name__ == "__main__":
    main()
