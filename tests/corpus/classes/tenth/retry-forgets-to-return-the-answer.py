"""Blackjack with a wallet. All the input goes through validators so it can't break."""

import random
import sys


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        ranks = list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]
        self.stack = []
        for rank in ranks:
            for suit in ("Hearts", "Spades", "Diamonds", "Clubs"):
                self.stack.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.stack)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.stack.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Take one more card into this hand."""
        self.contents.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("{} is showing the {}".format(self.owner, self.contents[0].cardInfo()))

    def cardList(self):
        """Print every card in this hand."""
        for item in self.contents:
            print("\t" + item.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + " holds:")
        self.cardList()
        print("\tTally: {}".format(self.tally()))

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        others = [item.rank for item in self.contents if item.rank != "Ace"]
        value = sum(rank if isinstance(rank, int) else 10 for rank in others)
        # aces last, like the handout says, so we know if there is room for 11
        for _ in range(len(self.contents) - len(others)):
            value += 11 if value + 11 <= 21 else 1
        return value


def validated_choice(question, allowed):
    """Ask a question, and start over if the answer isn't on the list."""
    reply = input(question).upper()
    if reply in allowed:
        return reply
    print("Invalid entry, try again.")
    validated_choice(question, allowed)


def validated_bet(wallet):
    """Get a bet that the wallet can cover."""
    while True:
        try:
            amount = int(input("Wallet: ${}. Place your bet: $".format(wallet)))
        except ValueError:
            print("Whole dollars only.")
        else:
            if amount <= wallet:
                return amount
            print("You don't have that much!")


def do_hit(cards, player):
    """Take a card. Returns True when the turn is over."""
    player.add(cards.draw())
    player.showHand()
    return player.tally() >= 21


def do_stand(cards, player):
    """Standing always ends the turn."""
    print("You stand on {}.".format(player.tally()))
    return True


# a dictionary of functions instead of a big if/elif
ACTIONS = {"H": do_hit, "S": do_stand}


def compare(player_total, dealer_total):
    """Return 1, 0 or -1 from the player's point of view."""
    if player_total > 21:
        return -1
    if dealer_total > 21:
        return 1
    return (player_total > dealer_total) - (player_total < dealer_total)


def play_hand():
    """Play one hand and return compare()'s verdict."""
    cards = deck()
    cards.shuffle()
    player, dealer = hand(), hand("Dealer")
    for target in [player, dealer] * 2:
        target.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    finished = player.tally() == 21
    while not finished:
        finished = ACTIONS[validated_choice("[H]it or [S]tand? ", ACTIONS)](cards, player)
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    return compare(player.tally(), dealer.tally())


def main():
    """Play rounds of Blackjack until the player quits."""
    wallet = 500
    counts = {1: 0, -1: 0, 0: 0}
    while wallet > 0:
        bet = validated_bet(wallet)
        verdict = play_hand()
        print({1: "You win!", -1: "You lose!", 0: "Push!"}[verdict])
        wallet += verdict * bet
        counts[verdict] += 1
        print("Wins: {} Losses: {} Draws: {}".format(counts[1], counts[-1], counts[0]))
        if wallet > 0 and validated_choice("[C]ontinue or [Q]uit? ", ["C", "Q"]) == "Q":
            sys.exit()
    print("Your wallet is empty. Game over.")


if __name__ == "__main__":
    main()
