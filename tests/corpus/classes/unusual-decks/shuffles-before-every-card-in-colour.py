"""Colourful Blackjack with a continuous shuffling machine."""

import random
import time

GREEN, RED, YELLOW, RESET = "\033[32m", "\033[31m", "\033[33m", "\033[0m"
SUITS = ["Diamonds", "Spades", "Hearts", "Clubs"]
RANKS = [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]


class card:
    """Suit plus rank."""

    def __init__(self, suit, rank):
        """Build one card."""
        self._suit = suit
        self._rank = rank

    def getRank(self):
        """Return the rank."""
        return self._rank

    def cardInfo(self):
        """Return the rank and suit as a string."""
        return str(self._rank) + " of " + str(self._suit)


class deck:
    """The inside of the machine."""

    def __init__(self):
        """Load one pack."""
        self.wheel = [card(suit, rank) for suit in SUITS for rank in RANKS]
        self.generator = random.Random()

    def shuffle(self):
        """Spin the wheel."""
        self.generator.shuffle(self.wheel)

    def draw(self):
        """Eject a card."""
        return self.wheel.pop()

    def feed(self, cards):
        """Put played cards back in."""
        self.wheel.extend(cards)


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
        ranks = [current.getRank() for current in self.cards]
        count = 0
        for rank in ranks:
            if rank != "A":
                count += 10 if rank in ["J", "Q", "K"] else rank
        # aces last: all of them as 1, then raise one if it is safe
        count += ranks.count("A")
        if "A" in ranks and count < 12:
            count += 10
        return count


def eject_to(machine, receiver):
    """Shuffle again before each card, so counting is useless."""
    machine.shuffle()
    receiver.add(machine.draw())


def press(labels):
    """Show some buttons and return the key of the one pressed."""
    buttons = "  ".join(f"[{label[0]}] {label}" for label in labels)
    keys = [label[0] for label in labels]
    while True:
        key = input(buttons + " ➜ ").strip().lower()
        if key in keys:
            return key
        print(YELLOW + "No such button." + RESET)


def set_table(machine):
    """Clear the screen and deal."""
    print("\033[2J\033[H", end="")
    star, house = hand(), hand("Dealer")
    for receiver in (star, house, star, house):
        eject_to(machine, receiver)
    house.showFirst()
    star.showHand()
    return star, house


def star_turn(machine, star):
    """The player's go."""
    while star.tally() < 21 and press(["hit", "stand"]) == "h":
        eject_to(machine, star)
        star.showHand()


def house_turn(machine, house):
    """The dealer's go, with a pause for suspense."""
    while house.tally() < 17:
        print("Dealer hits...")
        time.sleep(0.4)
        eject_to(machine, house)


def colour_of(star, house):
    """Green is a win, red a loss and yellow a draw."""
    if star > 21 or star < house <= 21:
        return RED
    return YELLOW if star == house else GREEN


def main():
    """Run the show."""
    machine = deck()
    lights = {GREEN: 0, RED: 0, YELLOW: 0}
    captions = {GREEN: "🎉 You win!", RED: "💀 You lose!", YELLOW: "🤝 Draw!"}
    key = "r"
    while key == "r":
        star, house = set_table(machine)
        star_turn(machine, star)
        if star.tally() < 21:
            house_turn(machine, house)
        house.showHand()
        colour = colour_of(star.tally(), house.tally())
        lights[colour] += 1
        print(colour + captions[colour] + RESET)
        print(f"Wins {lights[GREEN]} • Losses {lights[RED]} • Draws {lights[YELLOW]}")
        machine.feed(star.cards + house.cards)
        key = press(["replay", "quit"])
    print("👋 Thanks for dropping by!")


if __name__ == "__main__":
    main()
