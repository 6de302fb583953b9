"""Console blackjack for the classes lab."""

import random
from enum import Enum


class Outcome(Enum):
    WIN = "Player wins the round."
    LOSS = "Dealer wins the round."
    PUSH = "The round is a push."


class Card:
    def __init__(self, suit: str, rank: str):
        """Store the suit and rank."""
        self._suit = suit
        self._rank = rank

    def card_info(self) -> str:
        """Return a readable label."""
        return f"{self._rank} of {self._suit}"

    def get_value(self) -> int:
        """Return the points, with an ace as 11."""
        try:
            return int(self._rank)
        except ValueError:
            return 11 if self._rank == "Ace" else 10


class Deck:
    def __init__(self):
        """Build a standard pack."""
        ranks = [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King", "Ace"]
        suits = ["Spades", "Clubs", "Diamonds", "Hearts"]
        self._cards = [Card(suit, rank) for rank in ranks for suit in suits]

    def shuffle(self):
        """Shuffle the pack in place."""
        random.shuffle(self._cards)

    def draw(self) -> Card:
        """Remove and return the top card."""
        return self._cards.pop()


class Hand:
    def __init__(self, owner: str = "Player"):
        """Create an empty hand for the owner."""
        self._owner = owner
        self._cards = []

    def add_card(self, card: Card):
        """Put a card in the hand."""
        self._cards.append(card)

    def show_first(self):
        """Print only the up card."""
        print(f"{self._owner} up card: {self._cards[0].card_info()}")

    def list_cards(self):
        """Print the cards on one line."""
        print(*[card.card_info() for card in self._cards], sep="; ")

    def show_hand(self):
        """Print a full summary of the hand."""
        print(f"--- {self._owner} ---")
        self.list_cards()
        print(f"Points: {self.get_total()}")

    def get_total(self) -> int:
        """Return the best total for the hand."""
        values = [card.get_value() for card in self._cards]
        # Demote one ace at a time until the hand fits.
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def prompt(text: str, allowed: list) -> str:
    """Ask until the answer is an allowed one."""
    while (answer := input(text).strip().lower()) not in allowed:
        print("Invalid option.")
    return answer


def deal(deck: Deck):
    """Return the two opening hands."""
    hands = Hand(), Hand("Dealer")
    for hand in hands + hands:
        hand.add_card(deck.draw())
    return hands


def run_player(deck: Deck, player: Hand):
    """Handle hitting and standing."""
    while player.get_total() < 21:
        if prompt("Action [h = hit, s = stand]: ", ["h", "s"]) == "s":
            break
        player.add_card(deck.draw())
        player.show_hand()


def run_dealer(deck: Deck, dealer: Hand):
    """Draw for the dealer below 17."""
    while dealer.get_total() < 17:
        dealer.add_card(deck.draw())


def compare(player_total: int, dealer_total: int) -> Outcome:
    """Work out the result from the totals."""
    if player_total > 21:
        return Outcome.LOSS
    if dealer_total > 21 or player_total > dealer_total:
        return Outcome.WIN
    if player_total == dealer_total:
        return Outcome.PUSH
    return Outcome.LOSS


def play_round() -> Outcome:
    """Play a single round with a new deck."""
    deck = Deck()
    deck.shuffle()
    player, dealer = deal(deck)
    dealer.show_first()
    player.show_hand()
    run_player(deck, player)
    # The dealer only plays if the player stood below 21.
    if player.get_total() < 21:
        run_dealer(deck, dealer)
    dealer.show_hand()
    return compare(player.get_total(), dealer.get_total())


def main():
    """Loop over rounds and track the record."""
    record = {outcome: 0 for outcome in Outcome}
    choice = "p"
    while choice == "p":
        outcome = play_round()
        record[outcome] += 1
        print(outcome.value)
        print("Record (W-L-D): {}-{}-{}".format(*record.values()))
        choice = prompt("Next [p = play again, e = exit]: ", ["p", "e"])


if __name__ == "__main__":
    main()
