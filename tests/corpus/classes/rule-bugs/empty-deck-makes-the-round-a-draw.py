"""A console game of Blackjack."""

import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give the card's name as text."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """All 52 cards."""

    def __init__(self):
        """Build one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card off the deck."""
        return self.cards.pop()


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Make an empty hand for its owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Show the owner, cards and total."""
        print(self.owner, "has")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Add up the hand."""
        total = 0
        aces = 0
        for item in self.cards:
            if item.rank == "Ace":
                aces += 1
                total += 11
            elif item.rank in ["Jack", "Queen", "King"]:
                total += 10
            else:
                total += int(item.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def new_deck():
    """Return a shuffled deck."""
    cards = deck()
    cards.shuffle()
    return cards


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    print("Dealer:")
    dealer.showFirst()
    player.showHand()


def player_phase(cards, player, dealer):
    """Handle hitting and standing."""
    while player.tally() < 21:
        action = input("Choose: (h) hit, (s) stand\n> ").strip().lower()
        if action == "s":
            break
        if action == "h":
            player.add(cards.draw())
            show_table(player, dealer)


def dealer_phase(cards, dealer):
    """Handle the dealer's draws."""
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()


def one_round(cards):
    """Play a round and return 'win', 'lose' or 'draw'."""
    player, dealer = hand(), hand("Dealer")
    for target in (player, player, dealer, dealer):
        target.add(cards.draw())
    show_table(player, dealer)
    if player.tally() == dealer.tally() == 21:
        dealer.showHand()
        return "draw"
    player_phase(cards, player, dealer)
    if player.tally() > 20:
        return "lose" if player.tally() > 21 else "win"
    dealer_phase(cards, dealer)
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "win"
    return "draw" if player.tally() == dealer.tally() else "lose"


def main():
    """Play many rounds from one deck."""
    cards = new_deck()
    score = {"win": 0, "lose": 0, "draw": 0}
    while True:
        if len(cards.cards) < 6:
            cards = new_deck()
        try:
            result = one_round(cards)
            print(f"You {result}!")
        except IndexError:
            print("Out of cards! This round is a draw.")
            result = "draw"
        score[result] += 1
        print("Score (wins-losses-draws): {win}-{lose}-{draw}".format(**score))
        if input("c to continue, q to quit\n> ").strip().lower() == "q":
            break


if __name__ == "__main__":
    main()
