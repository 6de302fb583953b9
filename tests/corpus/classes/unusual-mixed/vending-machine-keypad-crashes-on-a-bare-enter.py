"""CARD-O-MATIC: blackjack from a vending machine with a little display."""
import random


def display(*lines):
    """Show lines on the machine's screen."""
    print("+" + "-" * 40 + "+")
    for line in lines:
        print("|" + line.upper().center(40) + "|")
    print("+" + "-" * 40 + "+")


def keypad(labels):
    """Show the buttons and return the label of the one pressed."""
    buttons = {label[0]: label for label in labels}
    while True:
        pressed = input("  ".join(f"[{label[0]}]{label[1:]}" for label in labels) + " ")
        # only the first letter matters, so whole words work too
        key = pressed[0].upper()
        if key in buttons:
            return buttons[key]
        display("invalid selection")


class card:
    def __init__(self, suit, rank):
        """A product in the machine."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """The label on the product."""
        return f"{self.rank} {self.suit}"


class deck:
    def __init__(self):
        """Load the coil."""
        self.coil = [card(suit, rank) for suit in ["HEARTS", "SPADES", "CLUBS", "DIAMONDS"]
                     for rank in "2,3,4,5,6,7,8,9,10,JACK,QUEEN,KING,ACE".split(",")]

    def shuffle(self):
        """Shake the machine."""
        random.shuffle(self.coil)

    def draw(self):
        """One card drops."""
        return self.coil.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """An empty tray."""
        self.owner = owner
        self.tray = []

    def add(self, card):
        """A card lands in the tray."""
        self.tray.append(card)

    def showFirst(self):
        """Display the first card."""
        display(self.owner, self.tray[0].cardInfo())

    def cardList(self):
        """The labels, one on each line."""
        return "\n".join(item.cardInfo() for item in self.tray)

    def showHand(self):
        """Display the whole tray."""
        display(self.owner, *self.cardList().splitlines(), f"total {self.tally()}")

    def tally(self):
        """Add up the tray."""
        prices = [int(item.rank) if item.rank.isdigit() else 1 if item.rank == "ACE" else 10
                  for item in self.tray]
        if 1 in prices and sum(prices) <= 11:
            return sum(prices) + 10
        return sum(prices)


def vend(stock, customer, machine):
    """Both turns. Returns the counter to move on."""
    if customer.tally() == 21:
        return "draws" if machine.tally() == 21 else "wins"
    while keypad(["VEND A CARD", "STAND"]) != "STAND":
        customer.add(stock.draw())
        customer.showHand()
        if customer.tally() >= 21:
            return "wins" if customer.tally() == 21 else "losses"
    while machine.tally() < 17:
        machine.add(stock.draw())
    if machine.tally() > 21 or machine.tally() < customer.tally():
        return "wins"
    return "draws" if machine.tally() == customer.tally() else "losses"


def main():
    """Serve the customer."""
    counters = {"wins": 0, "losses": 0, "draws": 0}
    while True:
        stock, customer, machine = deck(), hand("Customer"), hand("Machine")
        stock.shuffle()
        for tray in (machine, customer, machine, customer):
            tray.add(stock.draw())
        machine.showFirst()
        customer.showHand()
        counter = vend(stock, customer, machine)
        counters[counter] += 1
        machine.showHand()
        snack = random.choice(["crisps", "a toffee", "an apple"])
        display({"wins": "you win " + snack, "losses": "machine wins", "draws": "tie"}[counter],
                " * ".join(f"{name} {count:02}" for name, count in counters.items()))
        if keypad(["INSERT COIN TO PLAY", "EXIT"]) == "EXIT":
            break


if __name__ == "__main__":
    main()
