"""
Blackjack + Five-card Charlie
If you get five cards without busting you win right away.
"""

import random

CHARLIE = 5
POINTS = {"Ace": 1, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Save what the card is."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Card name for printing."""
        return f"<{self.rank} of {self.suit}>"


class deck:
    """All the cards not dealt yet."""

    def __init__(self):
        """Make the cards suit by suit."""
        self.cards = []
        for suit in ("Hearts", "Clubs", "Diamonds", "Spades"):
            for rank in ("Ace", *range(2, 11), "Jack", "Queen", "King"):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix the cards."""
        mixed = list(self.cards)
        random.shuffle(mixed)
        return mixed

    def draw(self):
        """Pull a card out from anywhere, like a magician."""
        chosen = random.choice(self.cards)
        self.cards.remove(chosen)
        return chosen


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """No cards to begin with."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Get another card."""
        self.cards.append(card)

    def size(self):
        """How many cards, for Charlie."""
        return len(self.cards)

    def showFirst(self):
        """Peek at the first card."""
        print(f"{self.owner}: {self.cards[0].cardInfo()} <hidden>")

    def cardList(self):
        """Print the cards in a row."""
        print(" ".join(one.cardInfo() for one in self.cards))

    def showHand(self):
        """Print whose hand it is and what is in it."""
        print(f"{self.owner}: ", end="")
        self.cardList()

    def tally(self):
        """Best value of the hand."""
        low = sum(POINTS.get(one.rank, one.rank) for one in self.cards)
        soft = any(one.rank == "Ace" for one in self.cards)
        return low + 10 if soft and low + 10 <= 21 else low


def display(who):
    """Show a hand and how it is doing."""
    who.showHand()
    print(f"   ({who.owner} is at {who.tally()})")


def start(cards):
    """Deal and show the opening hands."""
    player, dealer = hand(), hand("Dealer")
    for _ in range(2):
        player.add(cards.draw())
        dealer.add(cards.draw())
    dealer.showFirst()
    display(player)
    return player, dealer


def player_phase(cards, player):
    """Returns a result if the round ends here, otherwise None."""
    while True:
        if player.tally() == 21:
            print("21!! You win :D")
            return "win"
        if player.tally() > 21:
            print("Busted, you lose :(")
            return "loss"
        if player.size() == CHARLIE:
            print("Five-card Charlie! You win :D")
            return "win"
        key = input("d = draw a card, k = keep my hand: ").strip().lower()
        if key == "k":
            return None
        if key == "d":
            player.add(cards.draw())
            display(player)


def dealer_phase(cards, dealer):
    """Dealer draws up to 17."""
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    display(dealer)


def showdown(player, dealer):
    """Closest to 21 takes it."""
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        print("You win :D")
        return "win"
    if player.tally() == dealer.tally():
        print("Tie :|")
        return "tie"
    print("You lose :(")
    return "loss"


def main():
    """Game loop."""
    results = []
    while True:
        cards = deck()
        cards.shuffle()
        player, dealer = start(cards)
        result = player_phase(cards, player)
        # None means the player kept their hand
        if result is None:
            dealer_phase(cards, dealer)
            result = showdown(player, dealer)
        results.append(result)
        print("Wins", results.count("win"), "~ Losses", results.count("loss"),
              "~ Ties", results.count("tie"))
        if input("r = rematch, x = exit: ").strip().lower() == "x":
            return
        print()


if __name__ == "__main__":
    main()
