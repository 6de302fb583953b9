"""Blackjack: one player against the dealer, at the console."""

import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.info = {"suit": suit, "rank": rank}

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "%s of %s" % (self.info["rank"], self.info["suit"])


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        ranks = list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]
        self.stack = []
        for suit in ["Diamonds", "Clubs", "Hearts", "Spades"]:
            self.stack.extend(card(suit, rank) for rank in ranks)

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.stack)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.stack.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.stack = []

    def add(self, card):
        """Take one more card into this hand."""
        self.stack.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("First card:", self.stack[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(*[item.cardInfo() for item in self.stack], sep=" + ")

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, "hand")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        ranks = [item.info["rank"] for item in self.stack]
        value = 0
        for rank in ranks:
            if rank in ("Jack", "Queen", "King"):
                value += 10
            elif rank != "Ace":
                value += int(rank)
        value += ranks.count("Ace")
        if "Ace" in ranks and value + 10 <= 21:
            value += 10
        return value


def give_card(cards, receiver):
    """Move one card from the deck to a hand."""
    receiver.add(cards.draw())


def deal(cards, player, dealer):
    """Two cards each."""
    for receiver in [player, dealer, player, dealer]:
        give_card(cards, receiver)


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    print("\nDealer")
    dealer.showFirst()
    print("Tally:", dealer.tally())
    player.showHand()


def wants_hit():
    """Ask for a move. Only the first letter matters."""
    return input("Hit or stand: ")[0].lower() == "h"


def wants_more():
    """Ask about another round."""
    return input("Another round (yes/no): ")[0].lower() == "y"


def player_part(cards, player, dealer):
    """Let the player hit. Return True if they went bust."""
    busted = False
    while not busted and player.tally() != 21 and wants_hit():
        give_card(cards, player)
        show_table(player, dealer)
        busted = player.tally() > 21
    return busted


def dealer_part(cards, dealer):
    """Let the dealer draw."""
    while dealer.tally() < 17:
        give_card(cards, dealer)
    dealer.showHand()


def compare(player, dealer):
    """Return two flags: won and tied."""
    if player.tally() == 21 and len(player.stack) == 2:
        both = dealer.tally() == 21 and len(dealer.stack) == 2
        return not both, both
    won = dealer.tally() > 21 or player.tally() > dealer.tally()
    return won, player.tally() == dealer.tally()


def update_score(won, tied, wins, losses, draws):
    """Add one to the right counter and show them."""
    if won:
        print("Nice, you won!")
        wins += 1
    elif tied:
        print("That is a draw.")
        draws += 1
    else:
        print("Sorry, you lost.")
        losses += 1
    print("Wins: %d Losses: %d Draws: %d" % (wins, losses, draws))


def main():
    """Play rounds of Blackjack until the player quits."""
    wins = losses = draws = 0
    running = True
    while running:
        cards = deck()
        cards.shuffle()
        player, dealer = hand(), hand("Dealer")
        deal(cards, player, dealer)
        show_table(player, dealer)
        won = tied = False  # counts as a loss unless compare says different
        if not player_part(cards, player, dealer):
            dealer_part(cards, dealer)
            won, tied = compare(player, dealer)
        update_score(won, tied, wins, losses, draws)
        running = wants_more()


if __name__ == "__main__":
    main()
