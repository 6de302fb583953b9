"""Blackjack against the dealer, at the console."""

import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = range(1, 14)
PICTURES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """A card whose rank is a number from 1 to 13."""

    def __init__(self, suit, rank):
        """Store what is printed on the card."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Put the rank and suit into words."""
        return "{} of {}".format(PICTURES.get(self.rank, self.rank), self.suit)

    def points(self):
        """Pictures are ten; the hand deals with high aces."""
        return 10 if self.rank > 10 else self.rank


class deck:
    """The cards that are still to be dealt."""

    def __init__(self):
        """Build the 52 cards one at a time."""
        self.cards = []
        for rank in RANKS:
            for suit in SUITS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Reorder the cards at random."""
        random.shuffle(self.cards)

    def draw(self):
        """Hand out the front card."""
        return self.cards.pop(0)


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Note whose empty hand this is."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Put the card at the end."""
        self.cards += [card]

    def showFirst(self):
        """Show the face-up card."""
        print(f"{self.owner}'s first card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """List the cards down the screen."""
        for item in self.cards:
            print("  " + item.cardInfo())

    def showHand(self):
        """Show the whole hand under its owner's name."""
        print(self.owner + ":")
        self.cardList()
        print("  Total:", self.tally())

    def tally(self):
        """Count aces high, then lower them as needed."""
        aces = sum(item.points() == 1 for item in self.cards)
        total = sum(item.points() for item in self.cards) + 10 * aces
        while total > 21 and aces:
            total -= 10  # this ace drops from 11 to 1
            aces -= 1
        return total


def deal():
    """Set up a round, serving the dealer first."""
    pack = deck()
    pack.shuffle()
    dealer = hand("Dealer")
    player = hand("Player")
    for _ in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())
    return pack, player, dealer


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def menu(title, options):
    """Show a numbered menu and return the chosen option."""
    while True:
        print(title)
        for number, option in enumerate(options, 1):
            print(f"  {number}) {option}")
        answer = input("> ").strip()
        if answer in ("1", "2"):
            return options[int(answer) - 1]


def start(table):
    """Deal and pick the next state."""
    table["pack"], table["player"], table["dealer"] = deal()
    show_table(table["player"], table["dealer"])
    return choose


def choose(table):
    """Handle a single move."""
    if table["player"].tally() > 21:
        return finish
    if table["player"].tally() == 21 or menu("Your move", ["Hit", "Stand"]) == "Stand":
        dealer_turn(table["pack"], table["dealer"])
        return finish
    table["player"].add(table["pack"].draw())
    table["player"].showHand()
    return choose


def finish(table):
    """Settle the round."""
    result = judge(table["player"], table["dealer"])
    announce(result, table["player"], table["dealer"])
    table[result] += 1
    show_score(table)
    return start if menu("What now?", ["New round", "Quit"]) == "New round" else None


def judge(player, dealer):
    """Work out how the round ended."""
    if player.tally() > 21:
        result = "loss"
    elif natural(player) and not natural(dealer):
        result = "win"
    elif player.tally() == dealer.tally():
        result = "draw"
    elif player.tally() < dealer.tally() <= 21:
        result = "loss"
    else:
        result = "win"  # a higher total, or the dealer went bust
    return result


def announce(result, player, dealer):
    """Turn the cards over and say who won."""
    dealer.showHand()
    print({"win": "You win!", "loss": "Dealer wins.", "draw": "It's a draw."}[result])


def show_score(score):
    """Print the results so far."""
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def main():
    """Step from state to state."""
    table, state = {"win": 0, "loss": 0, "draw": 0}, start
    while state:
        state = state(table)


if __name__ == "__main__":
    main()
