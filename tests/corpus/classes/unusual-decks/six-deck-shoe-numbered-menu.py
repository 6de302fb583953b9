"""Blackjack from a six-deck shoe, driven by numbered menus."""

import random

DECKS_IN_SHOE = 6
SUITS = ["Diamonds", "Spades", "Hearts", "Clubs"]
RANKS = [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]


class card:
    """Suit plus rank."""

    def __init__(self, suit, rank):
        """Build one card."""
        self._suit = suit
        self._rank = rank

    def getRank(self):
        """Return the rank."""
        return self._rank

    def cardInfo(self):
        """Return the rank and suit as a string."""
        return str(self._rank) + " of " + str(self._suit)


class deck:
    """One ordinary pack."""

    def __init__(self):
        """Make the 52 cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Randomise the order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove and return a card."""
        return self.cards.pop()

    def absorb(self, other):
        """Move all of another deck's cards into this one."""
        self.cards.extend(other.cards)
        other.cards = []


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + ": ", end="")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        ranks = [current.getRank() for current in self.cards]
        count = 0
        for rank in ranks:
            if rank != "A":
                count += 10 if rank in ["J", "Q", "K"] else rank
        # aces last: all of them as 1, then raise one if it is safe
        count += ranks.count("A")
        if "A" in ranks and count < 12:
            count += 10
        return count


def load_shoe():
    """Shuffle several packs together."""
    shoe = deck()
    for _ in range(DECKS_IN_SHOE - 1):
        shoe.absorb(deck())
    shoe.shuffle()
    print("A new shoe has been shuffled.")
    return shoe


def pick(prompt, highest):
    """Read a menu number from 1 to highest."""
    while True:
        try:
            number = int(input(prompt))
        except ValueError:
            number = 0
        if 1 <= number <= highest:
            return number
        print("That is not on the menu.")


def opening_deal(shoe):
    """Give out two cards each."""
    player, dealer = hand("Player"), hand("Dealer")
    while len(dealer.cards) < 2:
        player.add(shoe.draw())
        dealer.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    return player, dealer


def run_player(shoe, player):
    """Offer the move menu."""
    while player.tally() < 21 and pick("1) Hit  2) Stand : ", 2) == 1:
        player.add(shoe.draw())
        player.showHand()


def winner_of(player, dealer):
    """Name the winner, or return None for a tie."""
    if player.tally() == dealer.tally():
        return None
    if player.tally() > 21:
        return "Dealer"
    return "Player" if dealer.tally() > 21 or player.tally() > dealer.tally() else "Dealer"


def run_round(shoe):
    """Play one round from the shoe."""
    player, dealer = opening_deal(shoe)
    if dealer.tally() != 21:
        run_player(shoe, player)
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()
    return winner_of(player, dealer)


def menu():
    """Return True to play on and False to exit."""
    while True:
        print("\n1. Play another round\n2. Rules\n3. Exit")
        choice = pick("Menu choice: ", 3)
        if choice != 2:
            return choice == 1
        print("Get closer to twenty-one than the dealer without going over.")


def main():
    """Run the casino."""
    shoe = load_shoe()
    won = {"Player": 0, "Dealer": 0, None: 0}
    while True:
        winner = run_round(shoe)
        won[winner] += 1
        print(f"{winner} takes the round." if winner else "The round is tied.")
        print(f"Player wins: {won['Player']} | Dealer wins: {won['Dealer']} | Ties: {won[None]}")
        if not menu():
            break
        if len(shoe.cards) < 78:  # the last quarter is never dealt
            shoe = load_shoe()


if __name__ == "__main__":
    main()
