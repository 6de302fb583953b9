import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """Represents a playing card."""

    def __init__(self, suit, rank):
        """Create a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card in words."""
        return f"{NAMES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    """Represents a standard deck."""

    def __init__(self):
        """Fill the deck with every card."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in range(1, 14)]

    def shuffle(self):
        """Randomise the order of the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal one card out of the deck."""
        item = self.cards[0]
        del self.cards[0]
        return item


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
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Display each card held."""
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Display the whole hand with its value."""
        print(self.owner, "has")
        self.cardList()
        print(f"Value: {self.tally()}")

    def tally(self):
        """Calculate what the hand is worth."""
        total = sum(min(item.rank, 10) for item in self.cards)
        if total <= 11 and any(item.rank == 1 for item in self.cards):
            return total + 10
        return total


class RoundOver(Exception):
    """Raised with the result as soon as it is known."""


def check_naturals(gambler, dealer):
    """End the round if the player was dealt 21."""
    if gambler.tally() == 21:
        dealer.showHand()
        raise RoundOver("draw" if dealer.tally() == 21 else "win")


def hit(gambler, cards):
    """Take one card, and end the round if that settles it."""
    room = 21 - gambler.tally()
    new_card = cards.draw()
    gambler.add(new_card)
    print("You drew the", new_card.cardInfo())
    if min(new_card.rank, 10) > room:
        print("That's a bust.")
        raise RoundOver("lose")
    gambler.showHand()
    if gambler.tally() == 21:
        raise RoundOver("win")


def stand(gambler, dealer, cards):
    """Play the dealer and end the round."""
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    if gambler.tally() == dealer.tally():
        raise RoundOver("draw")
    raise RoundOver("lose" if gambler.tally() < dealer.tally() < 22 else "win")


def play():
    """Deal, and follow the player's orders."""
    cards = deck()
    cards.shuffle()
    gambler, dealer = hand(), hand("Dealer")
    for person in (gambler, gambler, dealer, dealer):
        person.add(cards.draw())
    print("\nOne of the dealer's cards is:")
    dealer.showFirst()
    gambler.showHand()
    check_naturals(gambler, dealer)
    while True:
        order = input("Will you hit or stand? ").lower()[:1]
        if order == "h":
            hit(gambler, cards)
        elif order == "s":
            stand(gambler, dealer, cards)


def main():
    """Count the results."""
    seen = {"win": 0, "lose": 0, "draw": 0}
    while True:
        try:
            play()
        except RoundOver as ending:
            print(f"You {ending}.")
            seen[str(ending)] += 1
        print(f"Tally of games: {seen['win']} won, {seen['lose']} lost, {seen['draw']} drawn")
        if input("Time for one more? (yes/no) ").lower()[:1] == "n":
            break


if __name__ == "__main__":
    main()
