"""Blackjack: one player against the dealer, at the console."""

import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f"{self.owner} is showing the {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        for held in self.cards:
            print("  -", held.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner} holds:")
        self.cardList()
        print(f"  Total: {self.tally()}")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        high_aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                total += 11
                high_aces += 1
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        # Turn aces into ones, one at a time, only while we need to
        while total > 21 and high_aces > 0:
            total -= 10
            high_aces -= 1
        return total


def ask(question, allowed):
    """Repeat the question until the answer is one of the allowed letters."""
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("Sorry, please type", " or ".join(allowed))
        answer = input(question).strip().lower()
    return answer


def deal(pack):
    """Return a two-card hand for the player and one for the dealer."""
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    """Offer cards until the player stands or has 21 or more."""
    while player.tally() < 21 and ask("Hit or stand? (h/s) ", ["h", "s"]) == "h":
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def decide(player, dealer):
    """Return 'win', 'loss' or 'draw', from the player's side."""
    if player.tally() > 21:
        return "loss"
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "win"
    if player.tally() == dealer.tally():
        return "draw"
    return "loss"


def play_round():
    """Play one round with a fresh deck and return its result."""
    pack = deck()
    pack.shuffle()
    player, dealer = deal(pack)
    dealer.showFirst()
    player.showHand()
    # A 21 on the deal, for either side, settles the round straight away
    if player.tally() != 21 and dealer.tally() != 21:
        player_turn(pack, player)
        if player.tally() <= 21:
            dealer_turn(pack, dealer)
    dealer.showHand()
    return decide(player, dealer)


def main():
    """Play rounds of Blackjack until the player quits."""
    messages = {"win": "You win!", "loss": "The dealer wins.", "draw": "It's a push."}
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        result = play_round()
        score[result] += 1
        print(messages[result])
        print(f"Wins: {score['win']}  Losses: {score['loss']}  Draws: {score['draw']}")
        if ask("Another round? (y/n) ", ["y", "n"]) == "n":
            break
        print()


if __name__ == "__main__":
    main()
