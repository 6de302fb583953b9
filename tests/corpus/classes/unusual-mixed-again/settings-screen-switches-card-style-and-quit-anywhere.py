"""Blackjack with an options screen. You can type o, ? or q at any question."""
import random

options = {"short card names": True, "totals after a hit only": True, "skip at 21": True}
SYMBOLS = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}
NAMES = ["Ace"] + [str(pips) for pips in range(2, 11)] + ["Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Full names are stored."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Depends on the options."""
        if options["short card names"] and self.suit in SYMBOLS:
            return (self.rank if self.rank.isdigit() else self.rank[0]) + SYMBOLS[self.suit]
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """Open the box."""
        self.cards = [card(suit, rank) for suit in SYMBOLS for rank in NAMES]

    def shuffle(self):
        """Mix."""
        random.shuffle(self.cards)

    def draw(self):
        """Top card."""
        return self.cards.pop()

    def dealTo(self, target, number=1):
        """Give cards to a hand."""
        for _ in range(number):
            target.add(self.draw())


class hand:
    def __init__(self, owner="Player"):
        """Empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one."""
        self.cards.append(card)

    def showFirst(self):
        """Up card."""
        print(f"{self.owner}: {self.cards[0].cardInfo()}")

    def cardList(self):
        """All cards."""
        print(", ".join(each.cardInfo() for each in self.cards), end=" ")

    def showHand(self):
        """Everything."""
        print(self.owner + ":", end=" ")
        self.cardList()
        print("{%d}" % self.tally())

    def tally(self):
        """Best total."""
        values = [min(NAMES.index(each.rank) + 1, 10) for each in self.cards]
        return sum(values) + (10 if 1 in values and sum(values) < 12 else 0)


def options_screen():
    """Flip switches until something else is typed."""
    switches = dict(zip("123", options))
    while True:
        for key, name in switches.items():
            print(f" {key}. {name}: {'on' if options[name] else 'off'}")
        name = switches.get(input("Number to switch, or Enter to go back: ").strip())
        if name is None:
            return
        options[name] = not options[name]


def command(**keys):
    """Ask, and deal with the keys that work everywhere."""
    prompt = " ".join(f"{key}:{meaning}" for key, meaning in keys.items()) + " o:options q:quit > "
    while (key := input(prompt).strip().lower()) not in keys:
        if key == "q":
            raise SystemExit
        if key == "o":
            options_screen()
        elif key == "?":
            print("Closest to 21 wins, over 21 loses, and the dealer stops at 17.")
    return key


def turn(cards, player):
    """The player's moves."""
    while player.tally() < (21 if options["skip at 21"] else 22):
        if command(h="hit", s="stand") == "s":
            return
        cards.dealTo(player)
        if options["totals after a hit only"]:
            print("now {%d}" % player.tally())
        else:
            player.showHand()


def play(seats):
    """One round. The seats get brand new hands."""
    cards = deck()
    cards.shuffle()
    for name in seats:
        seats[name] = hand(name)
        cards.dealTo(seats[name], 2)
    dealer, player = seats.values()
    dealer.showFirst()
    player.showHand()
    if 21 not in (player.tally(), dealer.tally()):
        turn(cards, player)
        while player.tally() <= 21 and dealer.tally() < 17:
            cards.dealTo(dealer)
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        return "-"
    return "=" if player.tally() == dealer.tally() else "+"


def main():
    """The score is written the way chess players do it."""
    print("The score reads +wins -losses =draws.")
    seats, results = {"Dealer": None, "Player": None}, ""
    try:
        while not results or command(n="next round"):
            results += play(seats)
            print({"+": "1-0, Player.", "-": "0-1, Dealer.", "=": "½-½, drawn."}[results[-1]])
            print(*(sign + str(results.count(sign)) for sign in "+-="))
    finally:
        print("Thanks for the", len(results), "round(s).")


if __name__ == "__main__":
    main()
