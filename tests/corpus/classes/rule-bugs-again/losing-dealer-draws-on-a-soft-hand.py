"""A game of Blackjack, written with type hints."""
from dataclasses import dataclass
from random import shuffle as mix

LIMIT = 21
DEALER_STOP = 17
COURT = ("Jack", "Queen", "King")


class Card:
    """A suit and a rank."""

    def __init__(self, suit: str, rank: str) -> None:
        """Record the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self) -> str:
        """Name the card."""
        return f"{self.rank} of {self.suit}"


class Deck:
    """All fifty-two cards."""

    def __init__(self) -> None:
        """Generate each suit in turn."""
        ranks = ["Ace", *map(str, range(2, 11)), *COURT]
        suits = ["Hearts", "Spades", "Diamonds", "Clubs"]
        self._cards = [Card(suit, rank) for suit in suits for rank in ranks]

    def shuffle(self) -> None:
        """Reorder at random."""
        mix(self._cards)

    def draw(self) -> Card:
        """Give up the top card."""
        return self._cards.pop()


class Hand:
    """One participant's cards."""

    def __init__(self, owner: str = "Player") -> None:
        """Open an empty hand."""
        self.owner = owner
        self._cards: list[Card] = []

    def add(self, card: Card) -> None:
        """Receive a card."""
        self._cards.append(card)

    def showFirst(self) -> None:
        """Display the opening card alone."""
        print(f"{self.owner} upcard -> {self._cards[0].cardInfo()}")

    def cardList(self) -> None:
        """Display all cards."""
        print("; ".join(map(Card.cardInfo, self._cards)))

    def showHand(self) -> None:
        """Display owner, cards and value."""
        print(f"{self.owner} -> ", end="")
        self.cardList()
        print(f"{self.owner} value -> {self.tally()}")

    def minimum(self) -> int:
        """Value with each ace as one."""
        named = {"Ace": 1} | dict.fromkeys(COURT, 10)
        return sum(named.get(item.rank) or int(item.rank) for item in self._cards)

    def tally(self) -> int:
        """Best value of the hand."""
        any_ace = any(item.rank == "Ace" for item in self._cards)
        if any_ace and self.minimum() + 10 <= LIMIT:
            return self.minimum() + 10
        return self.minimum()


@dataclass
class Score:
    """Results so far."""

    wins: int = 0
    losses: int = 0
    draws: int = 0


def prompt(text: str, options: set[str]) -> str:
    """Read input until its first letter is an option."""
    while True:
        letter = input(text).strip().lower()[:1]
        if letter in options:
            return letter


def better_value(dealer: Hand, to_beat: int) -> int:
    """Return the value the dealer goes by."""
    return dealer.tally() if dealer.tally() >= to_beat else dealer.minimum()


def run_dealer(pack: Deck, dealer: Hand, to_beat: int) -> None:
    """Draw for the dealer."""
    while better_value(dealer, to_beat) < DEALER_STOP:
        dealer.add(pack.draw())


def run_player(pack: Deck, player: Hand) -> None:
    """Take the player's decisions."""
    while player.tally() < LIMIT and prompt("Hit or Stand? ", {"h", "s"}) == "h":
        player.add(pack.draw())
        player.showHand()


def settle(player: int, dealer: int, score: Score) -> None:
    """Announce and record the outcome."""
    if player > LIMIT or player < dealer <= LIMIT:
        print("Outcome: you lose.")
        score.losses += 1
    elif player == dealer:
        print("Outcome: push.")
        score.draws += 1
    else:
        print("Outcome: you win.")
        score.wins += 1


def play_round(score: Score) -> None:
    """Deal and play out one round."""
    pack, player, dealer = Deck(), Hand(), Hand("Dealer")
    pack.shuffle()
    for receiver in (dealer, dealer, player, player):
        receiver.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    run_player(pack, player)
    if player.tally() < LIMIT:  # otherwise the round is already decided
        run_dealer(pack, dealer, player.tally())
    dealer.showHand()
    settle(player.tally(), dealer.tally(), score)


def main() -> None:
    """Loop over rounds."""
    score = Score()
    while True:
        play_round(score)
        print(score)
        if prompt("Continue or Quit? ", {"c", "q"}) == "q":
            break


if __name__ == "__main__":
    main()
