"""Blackjack: one player against the dealer, at the console."""

import io
import random
import sys

SUITS = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}
VALUES = {
    "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
    "Jack": 10, "Queen": 10, "King": 10, "Ace": 11,
}  # fmt: skip
BLACKJACK = 21
DEALER_STANDS = 17


class card:
    """One playing card."""

    def __init__(self, suit: str, rank: str) -> None:
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self) -> str:
        """Return the card's name, such as '8 of Spades♠'."""
        return f"{self.rank} of {self.suit}{SUITS[self.suit]}"


class deck:
    """A pack of playing cards."""

    def __init__(self) -> None:
        """Start with one card of each rank in each suit."""
        self.cards: list[card] = []
        for suit in SUITS:
            for rank in VALUES:
                self.cards.append(card(suit, rank))

    def shuffle(self) -> None:
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self) -> card:
        """Remove the top card and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner: str = "Player") -> None:
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards: list[card] = []

    def add(self, card: card) -> None:
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self) -> None:
        """Print the first card, and no other."""
        print(f"{self.owner} shows one card: {self.cards[0].cardInfo()}")

    def cardList(self) -> None:
        """Print every card on one line."""
        print(" ".join(held.cardInfo() for held in self.cards))

    def showHand(self) -> None:
        """Print the owner, then the cards, then the tally."""
        whose = "Your" if self.owner == "Player" else self.owner
        print(f"{whose} hand: ", end="")
        self.cardList()
        print(f"{whose} tally: {self.tally()}")

    def tally(self) -> int:
        """Return the best value that these cards can have."""
        total = 0
        high_aces = 0
        for held in self.cards:
            total += VALUES[held.rank]
            if held.rank == "Ace":
                high_aces += 1
        # Aces start at 11. Drop them to 1, one at a time, only while needed.
        while total > BLACKJACK and high_aces > 0:
            total -= 10
            high_aces -= 1
        return total


def is_natural(cards: hand) -> bool:
    """Tell whether a hand makes 21 with its first two cards."""
    return len(cards.cards) == 2 and cards.tally() == BLACKJACK


def ask(prompt: str, choices: list[str]) -> str:
    """Ask until the answer is one of the choices, or its first letter."""
    while True:
        answer = input(prompt).strip().lower()
        for choice in choices:
            if answer in (choice, choice[0]):
                return choice
        print(f"Please type {choices[0][0]} or {choices[1][0]}.")


def deal(pack: deck, owner: str) -> hand:
    """Return a new hand of two cards from the pack."""
    new_hand = hand(owner)
    new_hand.add(pack.draw())
    new_hand.add(pack.draw())
    return new_hand


def player_turn(pack: deck, player: hand, dealer: hand) -> None:
    """Offer cards until the player stands, reaches 21 or goes over."""
    while player.tally() < BLACKJACK:
        dealer.showFirst()
        player.showHand()
        if ask("[H]it [S]tand: ", ["hit", "stand"]) == "stand":
            return
        drawn = pack.draw()
        print(f"You Draw: {drawn.cardInfo()}")
        player.add(drawn)


def dealer_turn(pack: deck, dealer: hand) -> None:
    """Draw for the dealer, who has no choice in the matter."""
    while dealer.tally() < DEALER_STANDS:
        print("Dealer draws a card.")
        dealer.add(pack.draw())


def judge(player: hand, dealer: hand) -> tuple[str, str]:
    """Return the result ('win', 'loss' or 'draw') and the words for it."""
    yours, theirs = player.tally(), dealer.tally()
    # A player's bust comes first: it loses whatever the dealer holds.
    if yours > BLACKJACK:
        return "loss", "Code red"
    if yours == BLACKJACK and not is_natural(dealer):
        return "win", "Code green"
    if theirs > BLACKJACK:
        return "win", "Code green"
    if yours > theirs:
        return "win", "Code green"
    if yours < theirs:
        return "loss", "Code red"
    return "draw", "Code amber"


def play_round() -> str:
    """Play one round with a fresh deck, and return its result."""
    print("\ndealing new cards")
    pack = deck()
    pack.shuffle()
    dealer = deal(pack, "Dealer")
    player = deal(pack, "Player")
    # The dealer's two-card 21 ends the round at once.
    if not is_natural(dealer):
        player_turn(pack, player, dealer)
    if player.tally() < BLACKJACK:
        dealer_turn(pack, dealer)
    result, message = judge(player, dealer)
    print(message)
    player.showHand()
    dealer.showHand()
    return result


def play_game() -> None:
    """Play rounds and keep the score until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        score[play_round()] += 1
        print("Green", "+" * score["win"], "Red", "+" * score["loss"], "Amber", "+" * score["draw"])
        if ask("Hit [Q]uit or [C]ontinue: ", ["quit", "continue"]) == "quit":
            return


def allow_suit_symbols() -> None:
    """Print in UTF-8, since the Windows default has no suit symbols."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def main() -> None:
    """Run the game, and leave quietly on Ctrl-C or when input ends."""
    allow_suit_symbols()
    try:
        play_game()
    except (KeyboardInterrupt, EOFError):
        print()


if __name__ == "__main__":
    main()
