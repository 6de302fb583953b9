"""A simple blackjack game."""

import random


class Card:
    """Represents a card."""

    def __init__(self, suit, rank):
        """Initialize the card."""
        self.suit = suit
        self.rank = rank

    def card_info(self):
        """Describe the card."""
        return f"{self.rank} of {self.suit}"


class Deck:
    """Represents a deck."""

    suits = ["Hearts", "Clubs", "Diamonds", "Spades"]
    ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]

    def __init__(self):
        """Initialize the deck."""
        self._cards = [Card(suit, rank) for suit in self.suits for rank in self.ranks]

    def shuffle(self):
        """Shuffle the deck."""
        random.shuffle(self._cards)

    def draw(self):
        """Draw a card."""
        return self._cards.pop()


class Hand:
    """Represents a hand."""

    def __init__(self, owner="Player"):
        """Initialize the hand."""
        self.owner = owner
        self._cards = []

    def add(self, card):
        """Add a card."""
        self._cards.append(card)

    def show_first(self):
        """Show one card."""
        print(f"{self.owner} shows {self._cards[0].card_info()}")

    def card_list(self):
        """Show all cards."""
        print(" | ".join(card.card_info() for card in self._cards))

    def show_hand(self):
        """Show the full hand."""
        print(f"{self.owner}'s hand: ", end="")
        self.card_list()
        print(f"{self.owner}'s total: {self.tally()}")

    def tally(self):
        """Calculate the total."""
        total = 0
        for card in self._cards:
            if card.rank == "Ace":
                total += 11
            elif card.rank.isnumeric():
                total += int(card.rank)
            else:
                total += 10
        if total > 21 and any(card.rank == "Ace" for card in self._cards):
            total -= 10
        return total


def deal_hand(deck, owner):
    """Create a two card hand."""
    new_hand = Hand(owner)
    new_hand.add(deck.draw())
    new_hand.add(deck.draw())
    return new_hand


def play_round():
    """Play a round and report whether the player won."""
    deck = Deck()
    deck.shuffle()
    dealer = deal_hand(deck, "Dealer")
    player = deal_hand(deck, "Player")
    dealer.show_first()
    player.show_hand()
    while player.tally() < 21:
        response = input("Hit (h) or stand (s)? ").lower()
        if response == "s":
            break
        if response == "h":
            player.add(deck.draw())
            player.show_hand()
    if player.tally() > 21:
        return False
    while dealer.tally() < 17:
        dealer.add(deck.draw())
    dealer.show_hand()
    return dealer.tally() > 21 or player.tally() > dealer.tally()


def main():
    """Run the game."""
    win_count = loss_count = draw_count = 0
    while True:
        if play_round():
            print("You win this hand.")
            win_count += 1
        else:
            print("The dealer wins this hand.")
            loss_count += 1
        print(f"Wins: {win_count}, Losses: {loss_count}, Draws: {draw_count}")
        if input("Continue (c) or quit (q)? ").lower() == "q":
            break


if __name__ == "__main__":
    main()
