"""Blackjack with a coach who knows the basic strategy chart."""

import random
from dataclasses import dataclass

# my total -> the dealer up cards that the chart says to stand against
HARD_STANDS = {12: range(4, 7), 13: range(2, 7), 14: range(2, 7),
               15: range(2, 7), 16: range(2, 7)}
FACES = ("Jack", "Queen", "King")


@dataclass
class card:
    """One playing card."""

    suit: str
    rank: str

    def cardInfo(self) -> str:
        """Name the rank and the suit."""
        return f"{self.rank} of {self.suit}"

    def points(self) -> int:
        """Value with an ace as 1."""
        if self.rank in FACES:
            return 10
        return 1 if self.rank == "Ace" else int(self.rank)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Build the pack."""
        ranks = ["Ace", *map(str, range(2, 11)), *FACES]
        self.cards = [card(suit, rank) for rank in ranks
                      for suit in ("Clubs", "Hearts", "Spades", "Diamonds")]

    def shuffle(self) -> None:
        """Shuffle in place."""
        random.shuffle(self.cards)

    def draw(self) -> card:
        """Deal one card."""
        return self.cards.pop()


class hand:
    """Cards held by one side."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards: list[card] = []

    def add(self, card) -> None:
        """Take a card."""
        self.cards.append(card)

    def showFirst(self) -> None:
        """Print the first card."""
        print(f"{self.owner} up card: {self.cards[0].cardInfo()}")

    def cardList(self) -> None:
        """Print each card."""
        print("   " + "; ".join(map(card.cardInfo, self.cards)))

    def showHand(self) -> None:
        """Print owner, cards, tally."""
        print(self.owner)
        self.cardList()
        print(f"   Tally {self.tally()}")

    def lowTotal(self) -> int:
        """Total with every ace as 1."""
        return sum(map(card.points, self.cards))

    def isSoft(self) -> bool:
        """Whether an ace can be 11 without busting."""
        return self.lowTotal() <= 11 and any(one.rank == "Ace" for one in self.cards)

    def tally(self) -> int:
        """Best value of the hand."""
        return self.lowTotal() + 10 * self.isSoft()


def advice(player: hand, up_card: card) -> str:
    """Look up the chart. The coach only sees the up card, no cheating."""
    total, showing = player.tally(), up_card.points()
    if player.isSoft():
        stay = total >= 19 or (total == 18 and 2 <= showing <= 8)
    else:
        stay = total >= 17 or showing in HARD_STANDS.get(total, ())
    return "stand" if stay else "hit"


def ask_move(best: str) -> str:
    """Read hit or stand, giving the hint on request."""
    while True:
        match input("Hit, stand or ? for a hint: ").strip().lower():
            case "h" | "hit":
                return "hit"
            case "s" | "stand":
                return "stand"
            case "?":
                print(f"Coach: I would {best} here.")
            case _:
                print("Coach: I didn't catch that.")


def coached_turn(pack: deck, player: hand, up_card: card, grades: list) -> None:
    """Play the player's hand and grade each choice."""
    while player.tally() < 21:
        best = advice(player, up_card)
        move = ask_move(best)
        grades.append(move == best)
        print("Coach: by the book." if move == best else f"Coach: the chart says {best}.")
        if move == "stand":
            return
        player.add(pack.draw())
        player.showHand()


def start_round() -> tuple:
    """Shuffle, deal and show the opening cards."""
    pack, player, dealer = deck(), hand(), hand("Dealer")
    pack.shuffle()
    for receiver in (dealer, dealer, player, player):
        receiver.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return pack, player, dealer


def run_dealer(pack: deck, dealer: hand) -> None:
    """Draw up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
        print(f"Dealer takes the {dealer.cards[-1].cardInfo()}")


def strength(side: hand) -> int:
    """Rank a hand: bust is 0 and a two-card 21 is 22."""
    if side.tally() > 21:
        return 0
    return 22 if side.tally() == 21 and len(side.cards) == 2 else side.tally()


def verdict(player: hand, dealer: hand) -> str:
    """Name the result from the player's side."""
    if strength(player) == 0 or strength(player) < strength(dealer):
        return "lose"
    return "push" if strength(player) == strength(dealer) else "win"


def main() -> None:
    """Run rounds and end with a report card."""
    score = dict.fromkeys(("win", "lose", "push"), 0)
    grades = []
    while True:
        pack, player, dealer = start_round()
        coached_turn(pack, player, dealer.cards[0], grades)
        if 0 < strength(player) < 22:
            run_dealer(pack, dealer)
        dealer.showHand()
        result = verdict(player, dealer)
        score[result] += 1
        print(f"You {result}.")
        print(f"Wins {score['win']}, losses {score['lose']}, draws {score['push']}")
        if input("Enter to go on, q to quit: ").strip().lower() == "q":
            break
    print(f"Report card: {sum(grades)} of {len(grades)} moves matched the chart.")


if __name__ == "__main__":
    main()
