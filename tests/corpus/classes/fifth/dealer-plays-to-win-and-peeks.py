# Casino style blackjack with colours
import random

RED = "\033[91m"
GREEN = "\033[92m"
YELLOW = "\033[93m"
END = "\033[0m"


class card:
    def __init__(self, suit, rank):
        """Saves suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Returns the name, in red for the red suits."""
        text = self.rank + " of " + self.suit
        if self.suit in ("Hearts", "Diamonds"):
            return RED + text + END
        return text


class deck:
    def __init__(self):
        """Makes the 52 cards."""
        self.shoe = []
        for suit in ("Spades", "Hearts", "Diamonds", "Clubs"):
            for rank in "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split():
                self.shoe.append(card(suit, rank))

    def shuffle(self):
        """Shuffles the shoe."""
        random.shuffle(self.shoe)

    def draw(self):
        """Deals one card out of the shoe."""
        return self.shoe.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """New empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Adds the card."""
        self.cards.append(card)

    def showFirst(self):
        """Prints the up card."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Prints each card with a bullet."""
        for held in self.cards:
            print("  *", held.cardInfo())

    def showHand(self):
        """Prints a heading, the cards and the count."""
        print("==== " + self.owner.upper() + " ====")
        self.cardList()
        print("  Count:", self.tally())

    def tally(self):
        """Returns the count, soft if it fits."""
        hard = 0
        for held in self.cards:
            if held.rank == "Ace":
                hard += 1
            elif len(held.rank) > 2:  # the long names are the picture cards
                hard += 10
            else:
                hard += int(held.rank)
        has_ace = "Ace" in [held.rank for held in self.cards]
        return hard + 10 if has_ace and hard < 12 else hard


def opening_deal(shoe, guest, house):
    """Two cards each, then shows the table."""
    for turn in range(2):
        guest.add(shoe.draw())
        house.add(shoe.draw())
    print("Dealer (count " + str(house.tally()) + ") turns over: ", end="")
    house.showFirst()
    guest.showHand()


def guest_plays(shoe, guest):
    """Asks for the player's moves."""
    while guest.tally() < 21:
        action = input("Your move - [d]raw or [k]eep: ").strip().lower()
        if action == "k":
            break
        if action == "d":
            guest.add(shoe.draw())
            guest.showHand()


def house_plays(shoe, house, target):
    """The dealer draws to 17, and does not give up while he is behind."""
    while house.tally() < 17 or house.tally() < target:
        house.add(shoe.draw())


def settle(guest, house):
    """Announces the result and returns a letter for the history."""
    if guest > 21 or guest < house <= 21:
        print(RED + "The house wins." + END)
        return "L"
    if guest == house:
        print(YELLOW + "Stand-off, nobody wins." + END)
        return "D"
    print(GREEN + "You beat the house!" + END)
    return "W"


def main():
    """Runs the casino."""
    history = ""
    while True:
        shoe = deck()
        shoe.shuffle()
        guest = hand()
        house = hand("Dealer")
        opening_deal(shoe, guest, house)
        if guest.tally() < 21:
            guest_plays(shoe, guest)
            if guest.tally() <= 21:
                house_plays(shoe, house, guest.tally())
        house.showHand()
        history += settle(guest.tally(), house.tally())
        if input("[n]ext hand or [l]eave? ").strip().lower() == "l":
            break
    print("Wins:", history.count("W"))
    print("Losses:", history.count("L"))
    print("Draws:", history.count("D"))


if __name__ == "__main__":
    main()
