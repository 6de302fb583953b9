"""Blackjack with a password system like old console games, so no save file is needed."""

import random

ALPHABET = "BCDFGHJKLM"  # stands for the digits 0 to 9
SQUARES = {"W": "🟩", "L": "🟥", "D": "🟨"}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Rank 2 to 14, ace on top."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank over suit, like Q/hearts."""
        shown = "JQKA"[self.rank - 11] if self.rank > 10 else self.rank
        return f"{shown}/{self.suit}"


class deck:
    """Cards with a random ticket each. The lowest ticket is dealt first."""

    def __init__(self):
        """Tickets start in order."""
        self.tickets = {}
        for suit in ("spades", "hearts", "clubs", "diamonds"):
            for rank in range(2, 15):
                self.tickets[card(suit, rank)] = len(self.tickets)

    def shuffle(self):
        """Give every card a new ticket."""
        for key in self.tickets:
            self.tickets[key] = random.random()

    def draw(self):
        """Remove the card with the lowest ticket."""
        lowest = min(self.tickets, key=self.tickets.get)
        del self.tickets[lowest]
        return lowest


class hand:
    """The cards one side holds."""

    def __init__(self, owner="Player"):
        """Empty to start."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card."""
        print(f"{self.owner} > {self.cards[0].cardInfo()} + ???")

    def cardList(self):
        """Print all the cards."""
        print(" + ".join(held.cardInfo() for held in self.cards), end=" ")

    def showHand(self):
        """Print the full line."""
        print(self.owner, end=" > ")
        self.cardList()
        print(f"[{self.tally()} PTS]")

    def tally(self):
        """Aces low, then one goes high if it can."""
        low = [1 if held.rank == 14 else min(held.rank, 10) for held in self.cards]
        return sum(low) + 10 if 1 in low and sum(low) <= 11 else sum(low)


def encode(score):
    """Turn the three numbers into letters."""
    return "-".join("".join(ALPHABET[int(digit)] for digit in str(score[key])) for key in "WLD")


def decode(code):
    """Turn letters back into a score. A bad code is a new game."""
    parts = code.strip().upper().split("-")
    if len(parts) != 3 or not all(part and set(part) <= set(ALPHABET) for part in parts):
        print("NEW GAME")
        return {"W": 0, "L": 0, "D": 0}
    numbers = [int("".join(str(ALPHABET.index(letter)) for letter in part)) for part in parts]
    return dict(zip("WLD", numbers))


def button(a_does, b_does):
    """Wait for A or B. True means A."""
    pressed = ""
    while pressed not in ("A", "B"):
        pressed = input(f"(A) {a_does}   (B) {b_does} ").strip().upper()
    return pressed == "A"


def grade(mine, theirs):
    """The letter for two final totals."""
    if mine > 21 or mine < theirs <= 21:
        return "L"
    return "D" if mine == theirs else "W"


def level():
    """Play one round and return its letter."""
    pack, player, cpu = deck(), hand("1P"), hand("CPU")
    pack.shuffle()
    for side in (player, cpu) * 2:
        side.add(pack.draw())
    cpu.showFirst()
    player.showHand()
    if player.tally() < 21:
        while player.tally() < 21 and button("HIT", "STAND"):
            player.add(pack.draw())
            player.showHand()
        while player.tally() <= 21 and cpu.tally() < 17:
            cpu.add(pack.draw())
    cpu.showHand()
    return grade(player.tally(), cpu.tally())


def main():
    """Load, play, and give the code to come back with."""
    score = decode(input("SAVE CODE (Enter for a new game): "))
    squares = ""
    while not squares or button("CONTINUE", "POWER OFF"):
        letter = level()
        score[letter] += 1
        squares += SQUARES[letter]
        print({"W": "1P WINS", "L": "CPU WINS", "D": "DRAW GAME"}[letter])
        print("{W}W {L}L {D}D".format(**score), squares[-10:])
    print("Share your run:", squares)
    print("YOUR SAVE CODE:", encode(score))


if __name__ == "__main__":
    main()
