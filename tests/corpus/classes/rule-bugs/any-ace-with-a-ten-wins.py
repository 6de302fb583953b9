"""A console game of Blackjack."""

import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
VALUES = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10, "Ace": 11}


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give the card's name as text."""
        return f"{self.rank} of {self.suit}"


class deck:
    """All 52 cards."""

    def __init__(self):
        """Build one card for each suit and rank."""
        self.cards = []
        for rank in RANKS:
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card off the deck."""
        return self.cards.pop()


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Make an empty hand for its owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Show the owner, cards and total."""
        print(self.owner, "has")
        self.cardList()
        print(f"Tally: {self.tally()}")

    def tally(self):
        """Add up the hand."""
        total = sum(VALUES[held.rank] for held in self.cards)
        aces = [held.rank for held in self.cards].count("Ace")
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def has_twenty_one(held):
    """Tell whether a hand is a winning 21."""
    values = [VALUES[one.rank] for one in held.cards]
    if held.tally() > 21:
        return False
    return 11 in values and 10 in values or held.tally() == 21


def get_bet(credits):
    """Keep asking until the bet is allowed."""
    while True:
        try:
            bet = float(input(f"You have {credits:g} credits. Your bet: "))
        except ValueError:
            bet = 0
        if 0 < bet <= credits:
            return bet
        print("You can't bet that.")


def dealer_finish(cards, player, dealer):
    """Play the dealer and return the payout per credit."""
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return 1
    return -1 if player.tally() < dealer.tally() else 0


def play_hand():
    """Play a hand and return the payout per credit."""
    cards = deck()
    cards.shuffle()
    player, dealer = hand(), hand("Dealer")
    for seat in (player, dealer, player, dealer):
        seat.add(cards.draw())
    print("Dealer's visible card:")
    dealer.showFirst()
    player.showHand()
    if has_twenty_one(player):
        dealer.showHand()
        return 0 if has_twenty_one(dealer) else 1.5
    while (move := input("Hit (h) or stand (s)? ").lower()) != "s":
        if move == "h":
            player.add(cards.draw())
            player.showHand()
        if player.tally() > 21:
            return -1
        if has_twenty_one(player):
            return 1
    return dealer_finish(cards, player, dealer)


def show_results(payouts):
    """Print the last result and the score so far."""
    last = payouts[-1]
    print("You win!" if last > 0 else "You lose." if last < 0 else "Push.")
    won = sum(payout > 0 for payout in payouts)
    lost = payouts.count(-1)
    print(f"Games won: {won}   Games lost: {lost}   Games drawn: {payouts.count(0)}")


def main():
    """Play until the player leaves or has no credits."""
    betting = input("Would you like to play with betting? (y/n) ").lower() == "y"
    credits = 100
    payouts = []
    while credits > 0:
        bet = get_bet(credits) if betting else 0
        payouts.append(play_hand())
        credits += bet * payouts[-1]
        show_results(payouts)
        if betting:
            print(f"Credits: {credits:g}")
        if credits > 0 and input("Play another? (y/n) ").lower() == "n":
            break
    print("Game over.")


if __name__ == "__main__":
    main()
