"""Casino procedure: one deck, a burn card, a cut card, and a Hi-Lo count to practise."""

import random

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
CUT_CARD = 22  # reshuffle when fewer than this are left


class card:
    """A card."""

    def __init__(self, suit, rank):
        """Keep the two strings."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Such as 10-H."""
        return f"{self.rank}-{self.suit}"

    def points(self):
        """Value with the ace high."""
        return 11 if self.rank == "A" else min(RANKS.index(self.rank) + 2, 10)


class deck:
    """Remembers what has gone, for the count."""

    def __init__(self):
        """A full deck."""
        self.live = [card(suit, rank) for suit in "SHDC" for rank in RANKS]
        self.gone = []

    def shuffle(self):
        """Mix the live cards."""
        random.shuffle(self.live)

    def draw(self):
        """Move one from live to gone."""
        self.gone.append(self.live.pop())
        return self.gone[-1]

    def restart(self):
        """Everything back in, shuffle, and burn one face down."""
        self.live += self.gone
        self.gone = []
        self.shuffle()
        self.draw()
        print("-- shuffled, one card burned --")

    def count(self):
        """Hi-Lo count, leaving out the burn card."""
        return sum((seen.points() <= 6) - (seen.points() >= 10) for seen in self.gone[1:])


class hand:
    """A betting box."""

    def __init__(self, owner="Player"):
        """Empty box."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """The up card."""
        print(f"{self.owner:<8}{self.cards[0].cardInfo()}")

    def cardList(self):
        """The cards as text."""
        return "  ".join(held.cardInfo() for held in self.cards)

    def showHand(self):
        """One row."""
        print(f"{self.owner:<8}{self.cardList():<36} {self.tally()}")

    def tally(self):
        """Best total."""
        values = [held.points() for held in self.cards]
        options = [sum(values) - 10 * low for low in range(values.count(11) + 1)]
        return next((option for option in options if option <= 21), options[-1])


def player_turn(shoe, player):
    """Real players use hand signals."""
    while player.tally() < 21:
        signal = input("TAP the table for a card, WAVE to stand: ").strip().lower()
        if signal in ("w", "wave"):
            return
        if signal in ("t", "tap"):
            player.add(shoe.draw())
            player.showHand()


def coup(shoe):
    """Deal a round and return the dealer's call."""
    player, dealer = hand(), hand("Dealer")
    for box in (player, dealer, player, dealer):
        box.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    if 21 not in (player.tally(), dealer.tally()):
        player_turn(shoe, player)
        while player.tally() <= 21 and dealer.tally() < 17:
            dealer.add(shoe.draw())
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        return "House takes it"
    return "Stand-off" if player.tally() == dealer.tally() else "Player is paid"


def quiz(shoe):
    """Check the player's running count."""
    guess = input("Running count? (Enter to skip) ").strip().lstrip("+")
    if guess:
        print("Correct." if guess == str(shoe.count()) else f"It is {shoe.count():+}.")


def main():
    """Deal until the player colours up."""
    shoe = deck()
    shoe.restart()
    calls = []
    while True:
        calls.append(coup(shoe))
        print(calls[-1] + ".")
        print("W/L/P", "/".join(str(calls.count(call)) for call in
                                ("Player is paid", "House takes it", "Stand-off")),
              f"   {len(shoe.live)} cards behind")
        quiz(shoe)
        if input("Stay at the table or leave? ").strip().lower() in ("l", "leave"):
            break
        if len(shoe.live) < CUT_CARD:
            shoe.restart()


if __name__ == "__main__":
    main()
