"""Blackjack for intro programming."""

import itertools
import random


class Card:
    def __init__(self, suit, rank):
        """Save the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def card_info(self):
        """Describe the card in words."""
        return " of ".join([self.rank, self.suit])

    def points(self):
        """Value of the card with the ace low."""
        if self.rank == "Ace":
            return 1
        try:
            return int(self.rank)
        except ValueError:
            return 10


class Deck:
    def __init__(self):
        """Make all the combinations of suit and rank."""
        suits = "Clubs Hearts Spades Diamonds".split()
        ranks = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
        self.remaining = []
        for suit, rank in itertools.product(suits, ranks):
            self.remaining.append(Card(suit, rank))

    def shuffle(self):
        """Randomize the deck."""
        random.shuffle(self.remaining)

    def draw(self):
        """Take a card off the deck."""
        return self.remaining.pop()


class Hand:
    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Keep a card."""
        self.cards.append(card)

    def show_first(self):
        """Display the up card."""
        print(f"{self.owner}'s up card is {self.cards[0].card_info()}.")

    def card_list(self):
        """Display each card."""
        for card in self.cards:
            print(f"  * {card.card_info()}")

    def show_hand(self):
        """Display the whole hand with its total."""
        print(f"{self.owner}:")
        self.card_list()
        print(f"  Total {self.tally()}")

    def tally(self):
        """Add up the points, making an ace 11 when it helps."""
        total = sum(card.points() for card in self.cards)
        for card in self.cards:
            if card.rank == "Ace" and total + 10 <= 21:
                total += 10
        return total


def set_up():
    """Shuffle and deal the starting cards."""
    deck = Deck()
    deck.shuffle()
    player, dealer = Hand(), Hand("Dealer")
    for receiver in [player, dealer] * 2:
        receiver.add(deck.draw())
    dealer.show_first()
    player.show_hand()
    return deck, player, dealer


def player_phase(deck, player):
    """Let the player take cards."""
    while player.tally() < 21:
        action = input("Type 'hit' or 'stand': ").strip().lower()
        if action == "hit":
            player.add(deck.draw())
            player.show_hand()
        elif action == "stand":
            break
        else:
            print("Sorry, I didn't get that.")


def dealer_phase(deck, dealer):
    """If the dealer is below 17 they have to draw."""
    if dealer.tally() < 17:
        dealer.add(deck.draw())


def report(player_total, dealer_total, score):
    """Announce the winner and record it."""
    # busts get checked first since they override the totals
    if player_total > 21:
        print("You went bust. Dealer wins.")
        score["Losses"] += 1
    elif dealer_total > 21 or player_total > dealer_total:
        print("You win this round.")
        score["Wins"] += 1
    elif player_total == dealer_total:
        print("This round is a push.")
        score["Draws"] += 1
    else:
        print("Dealer wins.")
        score["Losses"] += 1
    print(score)


def main():
    """Run the game until the player says no."""
    score = {"Wins": 0, "Losses": 0, "Draws": 0}
    playing = True
    while playing:
        deck, player, dealer = set_up()
        if player.tally() != 21:
            player_phase(deck, player)
            dealer_phase(deck, dealer)
        dealer.show_hand()
        report(player.tally(), dealer.tally(), score)
        playing = not input("Continue? (y/n): ").lower().startswith("n")


if __name__ == "__main__":
    main()
