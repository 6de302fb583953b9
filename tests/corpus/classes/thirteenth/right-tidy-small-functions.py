"""Blackjack lab. One player against the dealer."""

import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King")
BLACKJACK = 21
DEALER_STOPS = 17


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the card's name, like 'Queen of Hearts'."""
        return f"{self.rank} of {self.suit}"

    def points(self):
        """Return the lowest number of points this card can be worth."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Build one card for every suit and rank."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix up the cards in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Take the top card off and return it."""
        return self.cards.pop()


class hand:
    """The cards one person is holding."""

    def __init__(self, owner="Player"):
        """Begin empty and remember the owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card at the end of the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the face-up card."""
        print(f"{self.owner} is showing the {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards, one on each line."""
        for held in self.cards:
            print("  -", held.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(f"{self.owner} holds:")
        self.cardList()
        print(f"  Total: {self.tally()}")

    def tally(self):
        """Return the best total for the hand."""
        total = sum(held.points() for held in self.cards)
        # Two elevens would be 22, so at most one ace is ever counted high.
        has_ace = any(held.rank == "Ace" for held in self.cards)
        if has_ace and total + 10 <= BLACKJACK:
            total += 10
        return total

    def isNatural(self):
        """Return True for 21 on the first two cards."""
        return len(self.cards) == 2 and self.tally() == BLACKJACK


def choose(question, options):
    """Keep asking until the answer is one of the options."""
    while True:
        answer = input(question).strip().lower()
        if answer in options:
            return answer
        print("Please type", " or ".join(options))


def deal(pack):
    """Return new player and dealer hands with two cards each."""
    player, dealer = hand(), hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    """Let the player hit until they stand, reach 21 or bust."""
    while player.tally() < BLACKJACK:
        if choose("Hit or stand? (h/s) ", ("h", "s")) == "s":
            return
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < DEALER_STOPS:
        dealer.add(pack.draw())


def judge(player, dealer):
    """Return 'win', 'loss' or 'draw' from the player's side."""
    if player.tally() > BLACKJACK:
        return "loss"
    if dealer.tally() > BLACKJACK:
        return "win"
    # A natural breaks the tie with a 21 made of more cards.
    mine = (player.tally(), player.isNatural())
    theirs = (dealer.tally(), dealer.isNatural())
    if mine == theirs:
        return "draw"
    return "win" if mine > theirs else "loss"


def play_round():
    """Play one round with a fresh deck and return its result."""
    pack = deck()
    pack.shuffle()
    player, dealer = deal(pack)
    dealer.showFirst()
    player.showHand()
    player_turn(pack, player)
    if player.tally() <= BLACKJACK and not player.isNatural():
        dealer_turn(pack, dealer)
    dealer.showHand()
    return judge(player, dealer)


def record(result, score):
    """Count the result and print it with the running score."""
    messages = {"win": "You win!", "loss": "The dealer wins.", "draw": "It's a push."}
    score[result] += 1
    print(messages[result])
    print(f"Wins: {score['win']}  Losses: {score['loss']}  Draws: {score['draw']}")


def main():
    """Play rounds until the player has had enough."""
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        record(play_round(), score)
        if choose("Another round? (y/n) ", ("y", "n")) == "n":
            break
        print()


if __name__ == "__main__":
    main()
