"""Blackjack. The deck keeps a marker that moves past each dealt card."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return self.rank + " of " + self.suit


class deck:
    """Cards before the marker are gone, and the rest are the deck."""

    def __init__(self):
        """Make 52 cards with the marker at the start."""
        self.slots = [card(suit, rank) for suit in SUITS for rank in RANKS]
        self.marker = 0

    def __len__(self):
        """Return the number of cards still in the deck."""
        return len(self.slots) - self.marker

    def shuffle(self):
        """Shuffle the part that has not been dealt."""
        rest = self.slots[self.marker:]
        random.shuffle(rest)
        self.slots[self.marker:] = rest

    def draw(self):
        """Take the card at the marker out of the deck."""
        taken = self.slots[self.marker]
        self.marker += 1
        return taken

    def gather(self):
        """Bring all dealt cards back and shuffle."""
        self.marker = 0
        self.shuffle()


class hand:
    """One seat's cards."""

    def __init__(self, owner="Player"):
        """Open a hand in the owner's name."""
        self.owner = owner
        self.cards = []

    def __len__(self):
        """Tell how many cards are held."""
        return len(self.cards)

    def add(self, card):
        """Pick up a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the up card beside a face-down one."""
        print("--", self.owner, "--")
        print(self.cards[0].cardInfo(), "| ???")

    def cardList(self):
        """Print the cards with bars between them."""
        print(*[piece.cardInfo() for piece in self.cards], sep=" | ")

    def showHand(self):
        """Print name, cards and points."""
        print("--", self.owner, "--")
        self.cardList()
        print("=", self.tally(), "points")

    def tally(self):
        """Return the points in the hand."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        # turn aces from 11 into 1 until the hand fits
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def initial(prompt):
    """Return the first letter of an answer, or nothing."""
    text = input(prompt).strip()
    return text[0].lower() if text else ""


def lay_out(cards):
    """Deal the table."""
    table = {"player": hand(), "dealer": hand("Dealer")}
    for _ in range(2):
        for held in table.values():
            held.add(cards.draw())
    table["dealer"].showFirst()
    table["player"].showHand()
    return table


def offer_cards(cards, held):
    """Let the player build their hand."""
    letter = ""
    while letter != "s" and held.tally() < 21:
        letter = initial("Card or stop? (c/s) ")
        if letter == "c":
            held.add(cards.draw())
            held.showHand()


def complete_dealer(cards, table):
    """The dealer only plays against totals under 21."""
    if table["player"].tally() < 21:
        while table["dealer"].tally() < 17:
            table["dealer"].add(cards.draw())
    table["dealer"].showHand()


def compare(table):
    """Return the row of the scoreboard, and the reason."""
    player, dealer = table["player"].tally(), table["dealer"].tally()
    cases = [(player > 21, "Losses", "Too many, you lose."),
             (dealer > 21, "Wins", "The dealer has too many, you win."),
             (player > dealer, "Wins", "Yours is higher, you win."),
             (player < dealer, "Losses", "Yours is lower, you lose."),
             (True, "Draws", "Level, so a draw.")]
    return next((row, reason) for applies, row, reason in cases if applies)


def main():
    """Play with one deck, gathered up when half has gone."""
    cards = deck()
    cards.shuffle()
    board = {"Wins": 0, "Losses": 0, "Draws": 0}
    letter = "y"
    while letter == "y":
        if len(cards) < 26:
            cards.gather()
        table = lay_out(cards)
        offer_cards(cards, table["player"])
        complete_dealer(cards, table)
        row, reason = compare(table)
        board[row] += 1
        print(reason)
        for name, count in board.items():
            print(f"{name:<7}: {count}")
        letter = ""
        while letter not in ("y", "n"):
            letter = initial("One more? (y/n) ")


if __name__ == "__main__":
    main()
