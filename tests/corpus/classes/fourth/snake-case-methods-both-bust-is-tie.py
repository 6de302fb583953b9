"""Lab 6: Blackjack."""

import random


class Card:
    def __init__(self, suit, rank):
        """Create a card."""
        self.suit = suit
        self.rank = rank

    def card_info(self):
        """Describe the card."""
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self):
        """Create the 52 cards."""
        ranks = [str(n) for n in range(2, 11)] + ["Jack", "Queen", "King", "Ace"]
        self.cards = []
        for suit in ("Spades", "Hearts", "Diamonds", "Clubs"):
            self.cards.extend(Card(suit, rank) for rank in ranks)

    def shuffle(self):
        """Shuffle in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal the last card."""
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        """Create an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Add one card."""
        self.cards.append(card)

    def show_first(self):
        """Show the up card."""
        print(f"{self.owner} shows {self.cards[0].card_info()}")

    def card_list(self):
        """Show all cards."""
        print(", ".join(card.card_info() for card in self.cards))

    def show_hand(self):
        """Show owner, cards and total."""
        print(f"{self.owner}: ", end="")
        self.card_list()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Total the hand."""
        total = 0
        has_ace = False
        for card in self.cards:
            if card.rank == "Ace":
                has_ace = True
                total += 11
            else:
                total += int(card.rank) if card.rank.isdigit() else 10
        if has_ace and total > 21:
            total -= 10  # the ace becomes a one
        return total


def deal(deck, owner):
    """Return a new two card hand."""
    new_hand = Hand(owner)
    new_hand.add(deck.draw())
    new_hand.add(deck.draw())
    return new_hand


def player_turn(deck, player):
    """Let the player hit or stand."""
    player.show_hand()
    while player.tally() < 21:
        if input("Hit or stand? (h/s): ").lower() == "s":
            break
        player.add(deck.draw())
        player.show_hand()


def dealer_turn(deck, dealer, player):
    """The dealer hits to 17 unless the player made 21."""
    while dealer.tally() < 17 and player.tally() != 21:
        dealer.add(deck.draw())
    dealer.show_hand()


def outcome(player, dealer):
    """Compare the hands. A bust hand is worth nothing."""
    mine = player.tally() if player.tally() <= 21 else 0
    theirs = dealer.tally() if dealer.tally() <= 21 else 0
    if mine == theirs:
        return "draw"
    return "win" if mine > theirs else "lose"


def main():
    """Play until the user says no."""
    record = {"win": 0, "lose": 0, "draw": 0}
    again = "y"
    while again != "n":
        deck = Deck()
        deck.shuffle()
        player, dealer = deal(deck, "Player"), deal(deck, "Dealer")
        dealer.show_first()
        player_turn(deck, player)
        dealer_turn(deck, dealer, player)
        result = outcome(player, dealer)
        record[result] += 1
        print(f"You {result}!")
        print(f"Wins: {record['win']} | Losses: {record['lose']} | Draws: {record['draw']}")
        again = input("Play again? (y/n): ").lower()


if __name__ == "__main__":
    main()
