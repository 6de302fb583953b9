"""My blackjack game."""
import itertools
import random


class Card:
    def __init__(self, suit, rank):
        """Create the card."""
        self.suit, self.rank = suit, rank

    def describe(self):
        """Text for the card."""
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self):
        """Every suit with every rank."""
        suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
        ranks = [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]
        self.cards = [Card(s, r) for s, r in itertools.product(suits, ranks)]

    def shuffle(self):
        """Randomise the order."""
        random.shuffle(self.cards)

    def deal_one(self):
        """Take a card off the deck."""
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        """Create an empty hand."""
        self.owner = owner
        self.cards = []

    def add_card(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def show_first(self):
        """Display the first card."""
        print(f"{self.owner} shows {self.cards[0].describe()}")

    def list_cards(self):
        """Display each card."""
        print(", ".join(c.describe() for c in self.cards))

    def show_hand(self):
        """Display name, cards and total."""
        print(f"{self.owner} has: ", end="")
        self.list_cards()
        print(f"{self.owner} total: {self.get_total()}")

    def get_total(self):
        """Total of the hand."""
        values = [{"J": 10, "Q": 10, "K": 10, "A": 11}.get(c.rank, c.rank) for c in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def set_up():
    """Get the deck and both hands ready."""
    pack = Deck()
    pack.shuffle()
    user, house = Hand(), Hand("Dealer")
    for _ in range(2):
        user.add_card(pack.deal_one())
        house.add_card(pack.deal_one())
    return pack, user, house


def user_turn(pack, user):
    """Ask the user for their moves."""
    user.show_hand()
    while user.get_total() < 21:
        letter = input("Hit or Stand? ").lower()[0]
        if letter == "s":
            break
        elif letter == "h":
            user.add_card(pack.deal_one())
            user.show_hand()


def house_turn(pack, house):
    """Dealer draws up to 17."""
    while house.get_total() < 17:
        house.add_card(pack.deal_one())
    house.show_hand()


def compare(user, house):
    """Find the winner of the round."""
    user_gap = abs(21 - user.get_total())
    house_gap = abs(21 - house.get_total())
    if user.get_total() > 21:
        return "Dealer"
    if user_gap == 0 and (len(house.cards) > 2 or house_gap > 0):
        return "Player"
    if user_gap < house_gap:
        return "Player"
    if house_gap < user_gap:
        return "Dealer"
    return "Nobody"


def main():
    """Run the game."""
    record = {"Player": 0, "Dealer": 0, "Nobody": 0}
    answer = "p"
    while answer != "e":
        pack, user, house = set_up()
        house.show_first()
        user_turn(pack, user)
        house_turn(pack, house)
        winner = compare(user, house)
        record[winner] += 1
        print(f"{winner} wins this round.")
        print(f"Wins: {record['Player']}  Losses: {record['Dealer']}  Draws: {record['Nobody']}")
        answer = input("(P)lay on or (E)nd? ").lower()


if __name__ == "__main__":
    main()
