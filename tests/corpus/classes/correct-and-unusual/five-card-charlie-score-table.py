"""Blackjack plus Five-card Charlie. The result comes from a list of rules."""

import random

SUIT_NAMES = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}

# The first rule that fits decides: (test, score column, explanation).
RULEBOOK = [
    (lambda you, bank: you.tally() > 21, "Losses", "You went bust, so the dealer wins."),
    (lambda you, bank: you.size() == 5, "Wins", "Five-card Charlie! You win."),
    (lambda you, bank: bank.tally() > 21, "Wins", "The dealer went bust, so you win."),
    (lambda you, bank: you.tally() == bank.tally(), "Draws", "Same total, so it is a draw."),
    (lambda you, bank: you.tally() == 21, "Wins", "Exactly 21! You win."),
    (lambda you, bank: you.tally() > bank.tally(), "Wins", "You are higher, so you win."),
    (lambda you, bank: True, "Losses", "The dealer is higher, so you lose."),
]


class card:
    """A card stored as two single letters."""

    def __init__(self, suit, rank):
        """Keep the two letters."""
        self.suit_code = suit
        self.rank_code = rank

    def cardInfo(self):
        """Spell the letters out."""
        rank = RANK_NAMES.get(self.rank_code, self.rank_code)
        return f"{rank} of {SUIT_NAMES.get(self.suit_code, self.suit_code)}"


class deck:
    """Holds codes such as 'QH'; a card object is made only when it is drawn."""

    def __init__(self):
        """List the 52 codes."""
        self.codes = [rank + suit for suit in SUIT_NAMES for rank in "A23456789TJQK"]

    def shuffle(self):
        """Swap random pairs many times."""
        for _ in range(10 * len(self.codes)):
            left = random.randrange(len(self.codes))
            right = random.randrange(len(self.codes))
            self.codes[left], self.codes[right] = self.codes[right], self.codes[left]

    def draw(self):
        """Turn the last code into a card."""
        rank, suit = self.codes.pop()
        return card(suit, rank)


class hand:
    """Cards kept under their slot number."""

    def __init__(self, owner="Player"):
        """Start with all slots free."""
        self.owner = owner
        self.slots = {}

    def size(self):
        """Return how many cards are held."""
        return len(self.slots)

    def add(self, card):
        """Fill the next slot."""
        self.slots[self.size() + 1] = card

    def showFirst(self):
        """Print slot one."""
        print(f"{self.owner}'s first card is the {self.slots[1].cardInfo()}")

    def cardList(self):
        """Print a numbered list."""
        for number, held in self.slots.items():
            print(f"  #{number}  {held.cardInfo()}")

    def showHand(self):
        """Print the owner, list and sum."""
        print(self.owner.upper())
        self.cardList()
        print(f"  Sum {self.tally()}")

    def tally(self):
        """Add up the hand, raising one ace to 11 when that is safe."""
        ranks = "".join(held.rank_code for held in self.slots.values())
        total = ranks.count("A") + 10 * sum(ranks.count(code) for code in "TJQK")
        total += sum(int(code) for code in ranks if code.isdigit())
        return total + 10 if "A" in ranks and total <= 11 else total


def undecided(you):
    """Tell whether the hand is still short of 21 and of a Charlie."""
    return you.tally() < 21 and you.size() < 5


def first_cards(pack, you, bank):
    """Give out and show the opening cards."""
    for receiver in (bank, bank, you, you):
        receiver.add(pack.draw())
    bank.showFirst()
    you.showHand()


def twist_or_stick(pack, you):
    """Ask for moves, with the words we use at home."""
    while undecided(you):
        move = input("(t)wist for a card, or (s)tick? ").lower().strip()
        if move in ("s", "stick"):
            return
        if move in ("t", "twist"):
            you.add(pack.draw())
            you.showHand()
        else:
            print("Just t or s, please.")


def bank_draws(pack, bank):
    """Play the dealer's hand."""
    while bank.tally() < 17:
        bank.add(pack.draw())


def run_round():
    """Play a round and return the column that gains a point."""
    pack, you, bank = deck(), hand(), hand("Dealer")
    pack.shuffle()
    first_cards(pack, you, bank)
    if bank.tally() == 21:
        print("The dealer checks the hidden card: blackjack.")
    else:
        twist_or_stick(pack, you)
    if undecided(you):
        bank_draws(pack, bank)
    bank.showHand()
    _, column, reason = next(rule for rule in RULEBOOK if rule[0](you, bank))
    print(reason)
    return column


def print_table(board):
    """Print the score with a border."""
    border = "+--------" * len(board) + "+"
    print(border)
    for row in (board.keys(), board.values()):
        print("|" + "|".join(f"{cell:^8}" for cell in row) + "|")
        print(border)


def main():
    """Repeat rounds on request."""
    print("House special: five cards without going over 21 win on the spot.")
    board = {"Wins": 0, "Draws": 0, "Losses": 0}
    reply = "y"
    while reply == "y":
        board[run_round()] += 1
        print_table(board)
        reply = ""
        while reply not in ("y", "n"):
            reply = input("Another go? [y/n] ").lower().strip()[:1]


if __name__ == "__main__":
    main()
