"""Blackjack: one player against the dealer, at the console."""

import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "{} of {}".format(self.rank, self.suit)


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
        held = self.cards[0]
        del self.cards[0]
        return held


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
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + ":")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "A":
                aces += 1
            elif held.rank in ["J", "Q", "K"]:
                total += 10
            else:
                total += int(held.rank)
        total += aces
        if aces > 0 and total + 10 <= 21:
            total += 10
        return total


def blackjack_result(dealer):
    """Decide a round in which the player has 21 on two cards."""
    if dealer.cards[0].rank == "A" or dealer.tally() == 21:
        return "Draw", "The dealer matches your blackjack."
    return "Win", "Blackjack!"


def final_result(player_total, dealer_total):
    """Decide a round in which the player stood."""
    if dealer_total > 21:
        return "Win", "The dealer went bust."
    reason = f"{player_total} against {dealer_total}."
    if player_total == dealer_total:
        return "Draw", reason
    return ("Win" if player_total > dealer_total else "Loss"), reason


def wants_hit():
    """Ask the player for a move."""
    while True:
        move = input("Hit/Stand: ").strip().lower()
        if move in ("h", "hit", "s", "stand"):
            return move[0] == "h"


def play_round(cards, player, dealer):
    """Play the dealt hands, and return the result with its reason."""
    if player.tally() == 21:
        return blackjack_result(dealer)
    while wants_hit():
        player.add(cards.draw())
        player.showHand()
        if player.tally() == 21:
            return "Win", "You made 21."
        if player.tally() > 21:
            return "Loss", "You went bust."
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    return final_result(player.tally(), dealer.tally())


def deal():
    """Shuffle, deal and show the cards."""
    cards = deck()
    cards.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(cards.draw())
        dealer.add(cards.draw())
    print("\nDealer shows one card:", end=" ")
    dealer.showFirst()
    player.showHand()
    return cards, player, dealer


def main():
    """Play rounds of Blackjack until the player quits."""
    log = []
    verdicts = {"Win": "You win.", "Loss": "You lose.", "Draw": "It's a draw."}
    while True:
        result, reason = play_round(*deal())
        print(reason, verdicts[result])
        log.append(result)
        print(f"Wins ({log.count('Win')}) Losses ({log.count('Loss')}) "
              f"Draws ({log.count('Draw')})")
        if input("Again? Y/N: ").strip().lower() in ("n", "no"):
            break


if __name__ == "__main__":
    main()
