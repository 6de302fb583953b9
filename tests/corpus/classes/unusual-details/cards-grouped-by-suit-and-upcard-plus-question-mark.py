"""Blackjack at the console, against the dealer."""

import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
MESSAGES = {"win": "You win!", "loss": "The dealer wins.", "draw": "It's a draw."}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"

    def points(self):
        """Give the card's value, with an ace as 1."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f"{self.owner} shows {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print one line for each suit held, as bridge players do."""
        for suit in SUITS:
            ranks = [held.rank for held in self.cards if held.suit == suit]
            if ranks:
                print(f"  {suit}: {' '.join(ranks)}")

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner} hand:")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Add up the hand, lowering aces while it is over 21."""
        aces = sum(held.points() == 1 for held in self.cards)
        total = sum(held.points() for held in self.cards) + 10 * aces
        while total > 21 and aces:
            total -= 10  # this ace goes from 11 to 1
            aces -= 1
        return total

    def natural(self):
        """Tell whether this is 21 on two cards."""
        return len(self.cards) == 2 and self.tally() == 21


def ask(prompt, keys):
    """Keep asking until the answer is one of the keys."""
    answer = input(prompt).strip().lower()
    while answer not in keys:
        print("Please type " + " or ".join(keys) + ".")
        answer = input(prompt).strip().lower()
    return answer


def wants_card(player):
    """Ask whether the player takes another card."""
    return ask("Hit or stand? (h/s) ", ["h", "s"]) == "h"


def go_on(score):
    """Ask whether there will be another round."""
    return ask("Play again? (y/n) ", ["y", "n"]) == "y"


def next_pack():
    """Get a shuffled deck ready."""
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack):
    """Give two cards to each side."""
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    print()
    dealer.showFirst()
    first = dealer.cards[0].points()
    print(f"Dealer total: {11 if first == 1 else first} + ?")
    player.showHand()


def take_hit(pack, player):
    """Give the player one card and show what happened."""
    player.add(pack.draw())
    player.showHand()


def player_turn(pack, player):
    """Let the player hit until they stand or reach 21."""
    while player.tally() < 21 and wants_card(player):
        take_hit(pack, player)


def dealer_turn(pack, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(player, dealer):
    """Work out the result from the player's side."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return "loss"
    if dealer.natural():
        return "draw" if player.natural() else "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def announce(result, player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    print(MESSAGES[result])


def show_score(score):
    """Print the results so far."""
    print(f"Wins: {score['win']}  Losses: {score['loss']}  Draws: {score['draw']}")


def play_round(pack):
    """Play one round and return its result."""
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # A bust or a 21 has already settled the round.
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result


def main():
    """Play rounds until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing:
        score[play_round(next_pack())] += 1
        show_score(score)
        playing = go_on(score)
    print("Thanks for playing.")


if __name__ == "__main__":
    main()
