import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    """Represents a playing card."""

    def __init__(self, suit, rank):
        """Create a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card in words."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """Represents a standard deck."""

    def __init__(self):
        """Fill the deck with every card."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Randomise the order of the deck."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Deal one card out of the deck."""
        return self.cards.pop(0)


class hand:
    """Represents the cards one person holds."""

    def __init__(self, owner="Player"):
        """Create a hand with nothing in it."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a dealt card."""
        self.cards.append(card)

    def showFirst(self):
        """Display the face-up card."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Display each card held."""
        for one_card in self.cards:
            print("  " + one_card.cardInfo())

    def showHand(self):
        """Display the whole hand with its value."""
        print(self.owner + "'s hand:")
        self.cardList()
        print(f"Points: {self.tally()}")

    def tally(self):
        """Calculate what the hand is worth."""
        total = 0
        aces = 0
        for one_card in self.cards:
            if one_card.rank == "Ace":
                aces += 1
            elif one_card.rank in ["Jack", "Queen", "King"]:
                total += 10
            else:
                total += int(one_card.rank)
        for _ in range(aces):
            total += 11 if total + 11 <= 21 else 1
        return total


def rounds():
    """Yield one result after another, for as long as they are wanted."""
    while True:
        supply = deck()
        supply.shuffle()
        player, dealer = hand(), hand("Dealer")
        for holder in (player, dealer, player, dealer):
            holder.add(supply.draw())
        print("\nDealer's open card:")
        dealer.showFirst()
        player.showHand()
        make_moves(supply, player)
        make_dealer_moves(supply, player, dealer)
        yield (strength(player) > strength(dealer)) - (
            strength(player) < strength(dealer) or player.tally() > 21)


def strength(holder):
    """Rank a hand: a bust is lowest, and a natural is highest."""
    if holder.tally() > 21:
        return 0
    if holder.tally() == 21 and len(holder.cards) == 2:
        return 22
    return holder.tally()


def make_moves(supply, player):
    """Let the player draw. 21 stands automatically."""
    while player.tally() < 21:
        pressed = input("H to hit, S to stand... ").strip().upper()
        if pressed == "S":
            break
        if pressed == "H":
            player.add(supply.draw())
            player.showHand()


def make_dealer_moves(supply, player, dealer):
    """Let the dealer draw, unless the player is bust or has a natural."""
    if strength(player) not in (0, 22):
        while dealer.tally() < 17:
            dealer.add(supply.draw())
    dealer.showHand()


def main():
    """Report each round and offer another."""
    counts = {1: 0, -1: 0, 0: 0}
    for result in rounds():
        counts[result] += 1
        print({1: "You won!", -1: "You lost.", 0: "You drew."}[result])
        print(f"Results so far ~ wins {counts[1]} ~ losses {counts[-1]} ~ draws {counts[0]}")
        if input("Play on? Y/N... ").strip().upper() == "N":
            break


if __name__ == "__main__":
    main()
