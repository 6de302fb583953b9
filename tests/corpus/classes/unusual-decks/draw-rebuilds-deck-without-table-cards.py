"""Blackjack: the deck remembers what is on the table and refills itself."""

import random as rnd

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = range(1, 14)
PICTURES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """A card whose rank is a number from 1 to 13."""

    def __init__(self, suit, rank):
        """Keep the suit and the rank number."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Spell the card out."""
        return "{} of {}".format(PICTURES.get(self.rank, self.rank), self.suit)


class deck:
    """A deck that does not run dry."""

    def __init__(self):
        """Fill up for the first time."""
        self.in_play = set()
        self.fill()

    def fill(self):
        """Make every card that is not lying on the table."""
        everything = [card(suit, rank) for suit in SUITS for rank in RANKS]
        self.remaining = [new for new in everything if new.cardInfo() not in self.in_play]

    def shuffle(self):
        """Shuffle what is left."""
        rnd.shuffle(self.remaining)

    def draw(self):
        """Return the next card, refilling first if there is none."""
        if len(self.remaining) == 0:
            self.fill()
            self.shuffle()
        taken = self.remaining.pop()
        self.in_play.add(taken.cardInfo())
        return taken

    def clear_table(self):
        """Forget the last round's cards."""
        self.in_play.clear()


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
        ranks = [each.rank for each in self.cards]
        points = 0
        for rank in ranks:
            points += min(rank, 10)
        if 1 in ranks and points + 10 <= 21:
            points += 10  # there is room for one ace to be 11
        return points


def read_letter(prompt, allowed):
    """Read one of the allowed letters, in either case."""
    while (letter := input(prompt).strip().upper()) not in list(allowed):
        print("Invalid input.")
    return letter


def new_hands(source):
    """Clear the table and deal."""
    source.clear_table()
    hands = hand("Dealer"), hand("Player")
    for turn in range(4):
        hands[turn % 2].add(source.draw())
    return hands


def user_phase(source, user):
    """Hit until standing or bust. A made 21 is asked about too."""
    user.showHand()
    if user.tally() == 21:
        return
    while user.tally() <= 21 and read_letter("H = hit, S = stand: ", "HS") == "H":
        user.add(source.draw())
        user.showHand()


def computer_phase(source, computer):
    """Follow the house rule."""
    while computer.tally() < 17:
        computer.add(source.draw())
    computer.showHand()


def classify(user, computer):
    """Return the score column for this round."""
    if computer.tally() == 21 and len(computer) == 2:
        # only another two-card 21 can hold the dealer's
        return "draws" if user.tally() == 21 and len(user) == 2 else "losses"
    if user.tally() > 21:
        return "losses"
    if user.tally() == 21 or computer.tally() > 21 or user.tally() > computer.tally():
        return "wins"
    return "draws" if user.tally() == computer.tally() else "losses"


def main():
    """Run the game loop."""
    source = deck()
    source.shuffle()
    board = dict.fromkeys(["wins", "losses", "draws"], 0)
    banners = {"wins": "PLAYER WINS", "losses": "DEALER WINS", "draws": "PUSH"}
    while True:
        computer, user = new_hands(source)
        computer.showFirst()
        user_phase(source, user)
        computer_phase(source, computer)
        column = classify(user, computer)
        board[column] += 1
        print("***", banners[column], "***")
        print("SCORE", *(f"{name}={board[name]}" for name in board), sep="  ")
        if read_letter("N = new round, E = exit: ", "NE") == "E":
            raise SystemExit


if __name__ == "__main__":
    main()
