"""Blackjack with a proper main menu, like an app."""
import random

settings = {"long card names": True, "show running total": True}
score = {"Wins": 0, "Losses": 0, "Draws": 0}
LONG = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
SYMBOL = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Long or short name, depending on the settings."""
        if settings["long card names"]:
            return f"{LONG.get(self.rank, self.rank)} of {self.suit}"
        return f"{self.rank}{SYMBOL[self.suit]}"


class deck:
    """A pack that can be reset."""

    def __init__(self):
        """Keep a master copy, and deal from a copy of it."""
        self.master = tuple(card(suit, rank) for suit in SYMBOL
                            for rank in [*LONG, *map(str, range(2, 11))])
        self.reset()

    def reset(self):
        """Back to 52."""
        self.cards = list(self.master)

    def shuffle(self):
        """Mix the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove and return a card."""
        return self.cards.pop()


class hand:
    """Cards held."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card."""
        print(f"{self.owner}'s visible card is {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print all the cards."""
        for held in self.cards:
            print("  *", held.cardInfo())

    def showHand(self):
        """Print the owner, cards and tally."""
        print(f"{self.owner}'s cards")
        self.cardList()
        print("  Total:", self.tally())

    def tally(self):
        """Add up the hand."""
        aces = [held for held in self.cards if held.rank == "A"]
        others = [held for held in self.cards if held.rank != "A"]
        total = len(aces) + sum(10 if held.rank in LONG else int(held.rank) for held in others)
        return total + 10 if aces and total < 12 else total


def menu(heading, items):
    """Show lettered items and return the chosen one."""
    choices = dict(zip("abcde", items))
    while True:
        print(f"\n== {heading} ==")
        for letter, item in choices.items():
            print(f" {letter}) {item}")
        letter = input("Select: ").strip().lower()
        if letter in choices:
            return choices[letter]
        print("That is not on the menu.")


def player_turn(pack, player):
    """The in-game menu."""
    while player.tally() < 21:
        choice = menu("Your turn", ["Stand", "Hit", "Look at my cards"])
        if choice == "Stand":
            return
        if choice == "Hit":
            player.add(pack.draw())
            print("You got", player.cards[-1].cardInfo())
            if settings["show running total"]:
                print("Now at", player.tally())
        else:
            player.showHand()


def record(mine, theirs):
    """Announce the result and update the score."""
    if mine > 21 or (theirs <= 21 and theirs > mine):
        key, text = "Losses", "Sorry, the dealer wins."
    elif mine == theirs:
        key, text = "Draws", "No winner this time."
    else:
        key, text = "Wins", "Congratulations, you win."
    score[key] += 1
    print(text)
    for name in score:
        print(f"{score[name]:>4}  {name}" + ("  <-- +1" if name == key else ""))


def play(pack):
    """One round, then back to the main menu."""
    pack.reset()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for receiver in (player, dealer) * 2:
        receiver.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() < 21:
        player_turn(pack, player)
        while player.tally() <= 21 and dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()
    record(player.tally(), dealer.tally())


def change_settings():
    """Flip one setting."""
    name = menu("Switch on or off", list(settings))
    settings[name] = not settings[name]
    print(name, "is now", "on" if settings[name] else "off")


def main():
    """The main menu."""
    pack = deck()
    while True:
        choice = menu("Main menu", ["Read the rules", "Play a round", "Settings", "Quit"])
        if choice == "Play a round":
            play(pack)
        elif choice == "Settings":
            change_settings()
        elif choice == "Read the rules":
            print("Beat the dealer's total without passing 21. Pictures are 10, aces 1 or 11.")
        elif menu("Really quit?", ["Yes, quit", "No, go back"]) == "Yes, quit":
            break


if __name__ == "__main__":
    main()
