"""Blackjack as a state machine: every state returns the next one."""

import random
from types import SimpleNamespace

VALUES = dict(zip("2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(),
                  [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1]))


class Card:
    """One card."""

    def __init__(self, suit, rank):
        """Save suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Name the card."""
        return f"{self.rank} of {self.suit}"


class Deck:
    """All the cards."""

    def __init__(self):
        """Generate the pack."""
        self.cards = []
        for suit in ("Clubs", "Hearts", "Spades", "Diamonds"):
            self.cards.extend(Card(suit, rank) for rank in VALUES)

    def shuffle(self):
        """Sort by a random key."""
        self.cards.sort(key=lambda _: random.random())

    def draw(self):
        """Give up one card."""
        return self.cards.pop()


class Hand:
    """Some of the cards."""

    def __init__(self, owner="Player"):
        """Save the owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Gain a card."""
        self.cards.append(card)

    def showFirst(self):
        """Display the first card."""
        print(f"{self.owner} (one showing): {self.cards[0].cardInfo()}")

    def cardList(self):
        """Display each card."""
        for entry in self.cards:
            print(f"\t{entry.cardInfo()}")

    def showHand(self):
        """Display the hand with its total."""
        print(f"{self.owner}:")
        self.cardList()
        print(f"\tTotal {self.tally()}")

    def tally(self):
        """Compute the total."""
        values = [VALUES[entry.rank] for entry in self.cards]
        if 1 in values and sum(values) < 12:
            values.append(10)
        return sum(values)


def dealing(table):
    """Lay out a new round."""
    table.deck = Deck()
    table.deck.shuffle()
    table.player, table.dealer = Hand(), Hand("Dealer")
    for target in (table.player, table.player, table.dealer, table.dealer):
        target.add(table.deck.draw())
    table.dealer.showFirst()
    table.player.showHand()
    return judging if 21 in (table.player.tally(), table.dealer.tally()) else top_menu


def top_menu(table):
    """First level: act, or look at something."""
    print("  A. Look at the table\n  B. Make a move")
    return {"a": look_menu, "b": move_menu}.get(input("Option: ").lower(), top_menu)


def look_menu(table):
    """Second level: things that cost nothing."""
    print("  A. My cards\n  B. Dealer's card\n  C. Back")
    option = input("Option: ").lower()
    if option == "a":
        table.player.showHand()
    elif option == "b":
        table.dealer.showFirst()
    return top_menu


def move_menu(table):
    """Second level: the real decision."""
    print("  A. Hit\n  B. Stand\n  C. Back")
    choices = {"a": hitting, "b": dealer_playing, "c": top_menu}
    return choices.get(input("Option: ").lower(), move_menu)


def hitting(table):
    """One card for the player."""
    table.player.add(table.deck.draw())
    table.player.showHand()
    return top_menu if table.player.tally() < 21 else judging


def dealer_playing(table):
    """One card for the dealer, if allowed."""
    if table.dealer.tally() >= 17:
        return judging
    table.dealer.add(table.deck.draw())
    return dealer_playing


def judging(table):
    """Name the winner."""
    table.dealer.showHand()
    player, dealer = table.player.tally(), table.dealer.tally()
    if player == dealer:
        table.draws += 1
        print("Result: draw")
    elif player <= 21 and not player < dealer <= 21:
        table.wins += 1
        print("Result: you win")
    else:
        table.losses += 1
        print("Result: dealer wins")
    return between_rounds


def between_rounds(table):
    """Show the score. None stops the machine."""
    print(f"Wins {table.wins}, losses {table.losses}, draws {table.draws}")
    print("  A. New round\n  B. Quit")
    return {"a": dealing, "b": None}.get(input("Option: ").lower(), between_rounds)


def main():
    """Turn the handle."""
    table = SimpleNamespace(wins=0, losses=0, draws=0)
    state = dealing
    while state:
        state = state(table)


if __name__ == "__main__":
    main()
