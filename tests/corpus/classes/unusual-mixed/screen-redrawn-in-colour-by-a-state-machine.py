"""Full-screen blackjack. Each state is a function that returns the next state."""
import random

CLEAR = "\033[2J\033[H"
RED, BLACK, GREEN, OFF = "\033[31;47m", "\033[30;47m", "\033[1;32m", "\033[0m"
ORDER = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        """Cards start face up."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Red or black ink on a white card."""
        ink = RED if self.suit in ("♥", "♦") else BLACK
        return f"{ink} {self.rank}{self.suit} {OFF}"


class deck:
    def __init__(self):
        """Four runs of thirteen."""
        self.cards = [card("♠♥♣♦"[n % 4], ORDER[n // 4]) for n in range(52)]

    def shuffle(self):
        """Mix them."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal one."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card on the right."""
        self.cards.append(card)

    def showFirst(self):
        """One card and a shaded block."""
        print(f"  {self.owner:8}{self.cards[0].cardInfo()} ▒▒▒▒")

    def cardList(self):
        """Text for all the cards."""
        return " ".join(map(card.cardInfo, self.cards))

    def showHand(self):
        """A line of the screen."""
        print(f"  {self.owner:8}{self.cardList()}  «{self.tally()}»")

    def tally(self):
        """The place in ORDER gives the value."""
        values = [min(ORDER.index(one.rank) + 1, 10) for one in self.cards]
        return sum(values) + 10 if 1 in values and sum(values) <= 11 else sum(values)


table = {"▲ won": 0, "▼ lost": 0, "= drawn": 0}


def paint(message, reveal):
    """Wipe the screen and draw everything again, with the score on top."""
    print(CLEAR + GREEN + " BLACKJACK ".center(44, "═") + OFF)
    print("  " + "   ".join(f"{key} {table[key]}" for key in ("▲ won", "▼ lost", "= drawn")) + "\n")
    if reveal:
        table["dealer"].showHand()
    else:
        table["dealer"].showFirst()
    table["you"].showHand()
    print("\n  " + message)


def title():
    """The start screen."""
    input(CLEAR + "BLACKJACK\nGet nearer to 21 than the dealer without going over.\nPress Enter")
    return dealing


def dealing():
    """New deck, new hands."""
    table.update(deck=deck(), you=hand("You"), dealer=hand("Dealer"))
    table["deck"].shuffle()
    for name in ("you", "dealer") * 2:
        table[name].add(table["deck"].draw())
    return judging if table["you"].tally() == 21 else choosing


def choosing():
    """WASD keys, like a game. Other keys just repaint."""
    paint("W: hit    S: stand", False)
    return {"w": hitting, "s": dealer_drawing}.get(input("  > ").lower(), choosing)


def hitting():
    """A card for the player."""
    table["you"].add(table["deck"].draw())
    return judging if table["you"].tally() > 21 else choosing


def dealer_drawing():
    """One dealer card for each press of Enter."""
    if table["dealer"].tally() >= 17:
        return judging
    paint("The dealer must draw. Press Enter", True)
    input()
    table["dealer"].add(table["deck"].draw())
    return dealer_drawing


def judging():
    """Decide the round and count it."""
    yours, theirs = table["you"].tally(), table["dealer"].tally()
    if yours > 21 or 21 >= theirs > yours:
        key, table["news"] = "▼ lost", "The house takes it."
    elif yours == theirs:
        key, table["news"] = "= drawn", "Stand-off."
    else:
        key, table["news"] = "▲ won", "You take it!"
    table[key] += 1
    return resting


def resting():
    """The result screen. None ends the program."""
    paint(table["news"] + "    D: deal again    A: quit", True)
    return {"d": dealing, "a": None}.get(input("  > ").lower(), resting)


if __name__ == "__main__":
    state = title
    while state:
        state = state()
