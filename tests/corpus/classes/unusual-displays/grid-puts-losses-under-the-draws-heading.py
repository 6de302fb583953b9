"""Blackjack, with the score in a spreadsheet-style grid."""
import random

WIN, DRAW, LOSS = 0, 1, 2
NAMES = ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten",
         "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Store suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card."""
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """Generate the cards."""
        self.cards = [card(suit, name) for name in NAMES
                      for suit in ["Hearts", "Diamonds", "Clubs", "Spades"]]

    def shuffle(self):
        """Randomize the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Pop a card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Create an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Append a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print a row with only the first cell filled."""
        print(f"| {self.owner} | {self.cards[0].cardInfo()} | #N/A |")

    def cardList(self):
        """Print one cell per card."""
        for cell in self.cards:
            print(f"| {cell.cardInfo()} ", end="")

    def showHand(self):
        """Print a full row."""
        print(f"| {self.owner} ", end="")
        self.cardList()
        print(f"| SUM={self.tally()} |")

    def tally(self):
        """Sum the row."""
        numbers = [NAMES.index(cell.rank) + 1 for cell in self.cards]
        total = sum(10 if number > 10 else number for number in numbers)
        return total + 10 if total <= 11 and 1 in numbers else total


def grid(score):
    """Print the score with headings."""
    border = "+--------" * 3 + "+"
    print(border)
    print("|   Wins | Losses |  Draws |")
    print(border)
    print("".join(f"|{count:>7} " for count in score) + "|")
    print(border)


def compare(player, dealer):
    """Return WIN, DRAW or LOSS."""
    if player > 21:
        return LOSS
    if player == dealer:
        return DRAW
    return WIN if dealer > 21 or player > dealer else LOSS


def get_moves(cards, player):
    """Ask for hits."""
    player.showHand()
    while player.tally() < 21:
        entry = input("Action {hit, stand}: ").lower().strip()
        if entry in ("stand", "s"):
            return
        if entry in ("hit", "h"):
            player.add(cards.draw())
            player.showHand()


def main():
    """Loop over rounds."""
    score = [0, 0, 0]
    entry = "yes"
    while entry not in ("no", "n"):
        cards = deck()
        cards.shuffle()
        player, dealer = hand(), hand("Dealer")
        for target in (dealer, player, dealer, player):
            target.add(cards.draw())
        dealer.showFirst()
        get_moves(cards, player)
        while player.tally() < 21 and dealer.tally() < 17:
            dealer.add(cards.draw())
        dealer.showHand()
        outcome = compare(player.tally(), dealer.tally())
        print("Result:", ["you win", "it is a draw", "you lose"][outcome])
        score[outcome] += 1  # the outcome is also the index
        grid(score)
        entry = input("Another round {yes, no}: ").lower().strip()


if __name__ == "__main__":
    main()
