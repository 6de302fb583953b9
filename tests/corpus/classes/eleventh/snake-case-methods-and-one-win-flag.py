"""Blackjack with chips."""

import itertools
import random

START_CHIPS = 500
FACE_VALUES = {"J": 10, "Q": 10, "K": 10, "A": 1}


class Card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store suit and rank."""
        self._suit = suit
        self._rank = rank

    def card_info(self):
        """Describe the card."""
        return f"{self._rank} of {self._suit}"

    def get_points(self):
        """Points with the ace low."""
        if self._rank in FACE_VALUES:
            return FACE_VALUES[self._rank]
        return int(self._rank)


class Deck:
    """Fifty-two cards."""

    def __init__(self):
        """Every pairing of suit and rank."""
        suits = ["clubs", "hearts", "spades", "diamonds"]
        ranks = [str(number) for number in range(2, 11)] + list(FACE_VALUES)
        self._cards = [Card(suit, rank) for suit, rank in itertools.product(suits, ranks)]

    def shuffle(self):
        """Shuffle in place."""
        random.shuffle(self._cards)

    def draw(self):
        """Remove and return a card."""
        return self._cards.pop()


class Hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """No cards to begin with."""
        self._owner = owner
        self._cards = []

    def add(self, card):
        """Keep the card."""
        self._cards.append(card)

    def show_first(self):
        """Print card number one."""
        print(f"{self._owner} shows {self._cards[0].card_info()}")

    def card_list(self):
        """Print the cards numbered."""
        for place, card in enumerate(self._cards, 1):
            print(f"  #{place} {card.card_info()}")

    def show_hand(self):
        """Print the full hand."""
        print(f"{self._owner}:")
        self.card_list()
        print(f"  Hand value: {self.tally()}")

    def tally(self):
        """Best total for the hand."""
        points = [card.get_points() for card in self._cards]
        bonus = 10 if 1 in points and sum(points) <= 11 else 0
        return sum(points) + bonus


def get_bet(chips):
    """Get a bet the player can afford."""
    bet_ok = False
    while not bet_ok:
        bet = int(input(f"Chips: {chips}. Place your bet: "))
        bet_ok = 0 < bet <= chips
    return bet


def get_letter(prompt, letters):
    """Get one of the allowed letters."""
    while True:
        letter = input(prompt).upper()
        if letter in letters:
            return letter
        print("Not an option.")


def deal_hand(deck, owner):
    """Make a two card hand."""
    dealt = Hand(owner)
    for _ in range(2):
        dealt.add(deck.draw())
    return dealt


def run_player(deck, player):
    """Hit or stand loop."""
    is_active = player.tally() < 21
    while is_active:
        is_active = get_letter("[H]it or [S]tand? ", ["H", "S"]) == "H"
        if is_active:
            player.add(deck.draw())
            player.show_hand()
            is_active = player.tally() < 21


def run_dealer(deck, dealer):
    """House rule, draw to 17."""
    while dealer.tally() < 17:
        dealer.add(deck.draw())
    dealer.show_hand()


def did_player_win(player, dealer):
    """True for a win, False otherwise."""
    if player.tally() > 21:
        return False
    if player.tally() == 21:
        return True
    return dealer.tally() > 21 or player.tally() > dealer.tally()


def play_hand():
    """One hand from deal to result."""
    deck = Deck()
    deck.shuffle()
    player = deal_hand(deck, "Player")
    dealer = deal_hand(deck, "Dealer")
    dealer.show_first()
    player.show_hand()
    run_player(deck, player)
    run_dealer(deck, dealer)
    return did_player_win(player, dealer)


def main():
    """Bet and play until quitting or broke."""
    chips = START_CHIPS
    wins = losses = 0
    at_table = True
    while at_table:
        bet = get_bet(chips)
        if play_hand():
            print("You win the hand.")
            wins += 1
            chips += bet
        else:
            print("You lose the hand.")
            losses += 1
            chips -= bet
        print(f"Wins: {wins}, Losses: {losses}, Chips: {chips}")
        # skip the question when there is nothing left to bet
        at_table = chips > 0 and get_letter("[C]ontinue or [Q]uit? ", ["C", "Q"]) == "C"


if __name__ == "__main__":
    main()
