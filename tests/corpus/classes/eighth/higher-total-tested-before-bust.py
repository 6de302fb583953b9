"""Lab 6: Blackjack

A text game of twenty-one, built from card, deck and hand objects.
"""

import random

SUIT_NAMES = ["Hearts", "Diamonds", "Clubs", "Spades"]
NUMBER_RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10"]
COURT_RANKS = ["Jack", "Queen", "King"]
DIVIDER = "-" * 44


class card:
    """A card with a suit and a rank."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the card's full name."""
        return f"{self.rank} of {self.suit}"


class deck:
    """The undealt cards."""

    def __init__(self):
        """Create every combination of suit and rank."""
        self.remaining = []
        for suit in SUIT_NAMES:
            for rank in NUMBER_RANKS + COURT_RANKS + ["Ace"]:
                self.remaining.append(card(suit, rank))

    def shuffle(self):
        """Mix up the undealt cards."""
        random.shuffle(self.remaining)

    def draw(self):
        """Take away the first card and return it."""
        return self.remaining.pop(0)


class hand:
    """The cards in front of one person."""

    def __init__(self, owner="Player"):
        """Record the owner and begin with an empty list."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Place a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the face-up card."""
        print(f"{self.owner} reveals: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards as a numbered list."""
        for position, held_card in enumerate(self.cards, start=1):
            print(f"  {position}. {held_card.cardInfo()}")

    def showHand(self):
        """Print a summary of the hand."""
        print(f"{self.owner}'s hand")
        self.cardList()
        print(f"  Total: {self.tally()}")

    def tally(self):
        """Return the best total for the hand."""
        total = 0
        ace_count = 0
        for held_card in self.cards:
            if held_card.rank in NUMBER_RANKS:
                total += int(held_card.rank)
            elif held_card.rank in COURT_RANKS:
                total += 10
            else:
                total += 11
                ace_count += 1
        # Turn aces into ones only as far as necessary.
        while total > 21 and ace_count:
            total -= 10
            ace_count -= 1
        return total


def deal_opening_cards(game_deck, player, dealer):
    """Deal alternately until both have two cards."""
    for _ in range(2):
        player.add(game_deck.draw())
        dealer.add(game_deck.draw())


def take_player_turn(game_deck, player):
    """Ask for moves until the player stands or is bust."""
    while player.tally() <= 21:
        first_letter = input("Your move (hit/stand): ").lower()[0]
        if first_letter == "s":
            return
        if first_letter == "h":
            player.add(game_deck.draw())
            player.showHand()


def take_dealer_turn(game_deck, dealer):
    """Draw for the dealer until it reaches 17."""
    while dealer.tally() < 17:
        dealer.add(game_deck.draw())


def decide_outcome(player_total, dealer_total):
    """Return the scoreboard column and a message."""
    # The usual cases come first, then the special ones.
    if player_total > dealer_total and player_total <= 21:
        return "Wins", "You have the better hand. You win!"
    elif dealer_total > player_total:
        return "Losses", "The dealer has the better hand. You lose."
    elif player_total == dealer_total:
        return "Draws", "The hands are equal. It is a draw."
    elif dealer_total > 21:
        return "Wins", "The dealer is bust. You win!"
    else:
        return "Losses", "You are bust. You lose."


def play_round():
    """Play one round and return its outcome."""
    game_deck = deck()
    game_deck.shuffle()
    player = hand()
    dealer = hand("Dealer")
    deal_opening_cards(game_deck, player, dealer)
    dealer.showFirst()
    player.showHand()
    take_player_turn(game_deck, player)
    take_dealer_turn(game_deck, dealer)
    dealer.showHand()
    return decide_outcome(player.tally(), dealer.tally())


def print_scoreboard(scoreboard):
    """Print the running score as a small table."""
    print(DIVIDER)
    print("".join(f"{heading:<10}" for heading in scoreboard))
    print("".join(f"{count:<10}" for count in scoreboard.values()))
    print(DIVIDER)


def main():
    """Repeat rounds until the player has had enough."""
    scoreboard = {"Wins": 0, "Losses": 0, "Draws": 0}
    wants_more = True
    while wants_more:
        column, message = play_round()
        print(message)
        scoreboard[column] += 1
        print_scoreboard(scoreboard)
        wants_more = input("Deal again (yes/no)? ").lower()[0] == "y"


if __name__ == "__main__":
    main()
