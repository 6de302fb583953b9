"""Console blackjack (renamed some things because pylint kept complaining)."""

import random
from dataclasses import dataclass


@dataclass
class Card:
    """A single card."""

    suit: str
    rank: str

    def card_info(self) -> str:
        """Describe the card."""
        return f"{self.rank} of {self.suit}"


class Deck:
    """Fifty-two cards."""

    def __init__(self) -> None:
        """Create the cards in order."""
        ranks = [*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"]
        self.cards: list[Card] = []
        for suit in ("Hearts", "Spades", "Diamonds", "Clubs"):
            self.cards.extend(Card(suit, rank) for rank in ranks)

    def shuffle(self) -> None:
        """Randomise the order."""
        random.shuffle(self.cards)

    def draw(self) -> Card:
        """Hand out one card."""
        return self.cards.pop()


class Hand:
    """Somebody's cards."""

    def __init__(self, owner: str = "Player") -> None:
        """Set up an empty hand."""
        self.owner = owner
        self.cards: list[Card] = []

    def add_card(self, new_card: Card) -> None:
        """Receive a card."""
        self.cards.append(new_card)

    def show_first(self) -> None:
        """Reveal the upcard."""
        print(f"{self.owner} upcard -> {self.cards[0].card_info()}")

    def card_list(self) -> None:
        """Reveal every card."""
        print("; ".join(item.card_info() for item in self.cards))

    def show_hand(self) -> None:
        """Reveal every card along with the owner and value."""
        print(f"{self.owner} -> ", end="")
        self.card_list()
        print(f"{self.owner} value -> {self.get_value()}")

    def get_value(self) -> int:
        """Add up the hand, shrinking aces when needed."""
        soft_aces = [item for item in self.cards if item.rank == "Ace"]
        value = len(soft_aces)
        value += sum(int(item.rank) if item.rank.isnumeric() else 10 for item in self.cards)
        while value > 21 and soft_aces:
            soft_aces.pop()
            value -= 10
        return value


def set_up() -> tuple[Deck, Hand, Hand]:
    """Shuffle and give out the opening cards."""
    deck = Deck()
    deck.shuffle()
    hands = Hand(), Hand("Dealer")
    for hand in hands:
        hand.add_card(deck.draw())
        hand.add_card(deck.draw())
    return deck, *hands


def wants_hit() -> bool:
    """Get a valid move."""
    move = input("Your move (hit/stand): ").casefold()
    while move not in {"hit", "stand", "h", "s"}:
        move = input("Not a move. Your move (hit/stand): ").casefold()
    return move.startswith("h")


def finish_dealer(deck: Deck, dealer: Hand) -> None:
    """Play out the dealer's hand."""
    while dealer.get_value() < 17:
        dealer.add_card(deck.draw())
    dealer.show_hand()


def player_wins_round() -> bool:
    """Play a round and report whether the player took it."""
    deck, player, dealer = set_up()
    dealer.show_first()
    player.show_hand()
    while player.get_value() < 21 and wants_hit():
        player.add_card(deck.draw())
        player.show_hand()
    # 21 or more needs no dealer turn
    if player.get_value() >= 21:
        return player.get_value() == 21
    finish_dealer(deck, dealer)
    return dealer.get_value() > 21 or player.get_value() > dealer.get_value()


def main() -> None:
    """Loop over rounds."""
    results: list[bool] = []
    while True:
        results.append(player_wins_round())
        print("Player wins." if results[-1] else "Dealer wins.")
        print(f"Wins: {results.count(True)}, Losses: {results.count(False)}")
        if input("Enter to continue, q to quit: ").casefold() == "q":
            break


if __name__ == "__main__":
    main()
