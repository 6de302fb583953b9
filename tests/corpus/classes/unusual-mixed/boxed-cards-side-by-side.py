"""Blackjack with cards drawn as little boxes, next to each other."""
import random

BACK = ["┌─────┐", "│░░░░░│", "│░░░░░│", "│░░░░░│", "└─────┘"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Keep the suit symbol and the rank."""
        self.suit = suit
        self.rank = str(rank)

    def cardInfo(self):
        """Return the five lines of the picture as one string."""
        return (f"┌─────┐\n│{self.rank:<5}│\n│  {self.suit}  │\n"
                f"│{self.rank:>5}│\n└─────┘")


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make the 52 cards."""
        self.cards = [card(suit, rank) for suit in "♠♥♦♣"
                      for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take the top card off."""
        return self.cards.pop()


def print_row(pictures):
    """Print pictures next to each other, one line of each at a time."""
    for pieces in zip(*pictures):
        print(" ".join(pieces))


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Draw the first card with a card back beside it."""
        print_row([self.cards[0].cardInfo().split("\n"), BACK])

    def cardList(self):
        """Draw all the cards face up."""
        print_row([each.cardInfo().split("\n") for each in self.cards])

    def showHand(self):
        """Name on top, pictures, and the tally underneath."""
        print(self.owner.upper())
        self.cardList()
        print(f"   └─> {self.tally()}")

    def tally(self):
        """Count aces as 1, then raise one of them if it fits."""
        ranks = [each.rank for each in self.cards]
        total = sum(1 if r == "A" else 10 if r in "JQK" else int(r) for r in ranks)
        return total + 10 if "A" in ranks and total <= 11 else total


def ask(question, keys):
    """Keep asking until one of the keys is typed."""
    answer = None
    while answer not in keys:
        answer = input(question).strip().lower()
    return answer


def strength(held):
    """Turn a hand into one number, so that bigger is always better."""
    if held.tally() > 21:
        return 0
    if held.tally() == 21 and len(held.cards) == 2:
        return 22
    return held.tally()


def take_turns(pack, player, dealer):
    """The player goes, then the dealer if there is still any point."""
    print("DEALER")
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and ask("[ H ]it   [ S ]tand  ", ("h", "s")) == "h":
        player.add(pack.draw())
        player.showHand()
    while 0 < strength(player) < 22 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


def winner(player, dealer):
    """Return the heading of the score card that gets the point."""
    if strength(player) == 0 or strength(player) < strength(dealer):
        return "LOST"
    return "WON" if strength(player) > strength(dealer) else "DREW"


def show_score(result, score):
    """The score is drawn as three more cards."""
    print(f"\n*** Y O U   {' '.join(result)} ***")
    print_row([["╔══════╗", f"║{name:^6}║", f"║{count:^6}║", "╚══════╝"]
               for name, count in score.items()])


def main():
    """Play until the player quits."""
    score = {"WON": 0, "LOST": 0, "DREW": 0}
    while True:
        pack, player, dealer = deck(), hand(), hand("Dealer")
        pack.shuffle()
        for held in (player, dealer, player, dealer):
            held.add(pack.draw())
        take_turns(pack, player, dealer)
        result = winner(player, dealer)
        score[result] += 1
        show_score(result, score)
        if ask("[ D ]eal again   [ Q ]uit  ", ("d", "q")) == "q":
            break


if __name__ == "__main__":
    main()
