"""Blackjack with the betting stretch goal. Good luck!"""

import itertools
import random

STARTING_CREDITS = 100
SUITS = ("Spades♠", "Hearts♥", "Diamonds♦", "Clubs♣")
COURT = ("Jack", "Queen", "King")
RANKS = tuple(str(number) for number in range(2, 11)) + COURT + ("Ace",)


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Keep the suit and rank for later."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return text such as 'Queen of Hearts♥'."""
        return " of ".join((str(self.rank), str(self.suit)))

    def worth(self):
        """Return this card's points, with the ace high."""
        if self.rank == "Ace":
            return 11
        return 10 if self.rank in COURT else int(self.rank)


class deck:
    """The pack."""

    def __init__(self):
        """Pair every suit with every rank."""
        self.undealt = [card(*pair) for pair in itertools.product(SUITS, RANKS)]

    def shuffle(self):
        """Randomise the undealt cards."""
        random.shuffle(self.undealt)

    def draw(self):
        """Hand over the next card."""
        return self.undealt.pop()


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Open an empty hand in the owner's name."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the up card."""
        print(f"{self.owner:<7}| {self.cards[0].cardInfo()}, (face down)")

    def cardList(self):
        """Print the cards without ending the line."""
        print(*(item.cardInfo() for item in self.cards), sep=", ", end="")

    def showHand(self):
        """Print one row: owner, cards, tally."""
        print(f"{self.owner:<7}| ", end="")
        self.cardList()
        print(f" | {self.tally()}")

    def tally(self):
        """Return the total, after writing down aces as needed."""
        total = sum(item.worth() for item in self.cards)
        for _ in range([item.rank for item in self.cards].count("Ace")):
            if total > 21:
                total -= 10
        return total

    def is_natural(self):
        """Tell whether this is 21 on two cards."""
        return len(self.cards) == 2 and self.tally() == 21


def confirm(question):
    """Ask a yes or no question until it is answered."""
    answer = ""
    while answer not in ("y", "yes", "n", "no"):
        answer = input(question + " [y/n] ").strip().lower()
    return answer.startswith("y")


def take_bet(balance):
    """Ask for a stake that the player can cover."""
    while True:
        try:
            stake = float(input(f"You have {balance:g} credits. Your bet: "))
        except ValueError:
            stake = 0
        if 0 < stake <= balance:
            return stake
        print("The house cannot accept that bet.")


def open_table():
    """Shuffle and deal."""
    pack, player, dealer = deck(), hand(), hand("Dealer")
    pack.shuffle()
    for seat in (player, dealer, player, dealer):
        seat.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return pack, player, dealer


def offer_cards(pack, player):
    """Let the player hit."""
    while player.tally() < 21 and confirm("Hit?"):
        player.add(pack.draw())
        player.showHand()


def finish_dealer(pack, player, dealer):
    """Bring the dealer up to 17 and reveal."""
    # A player on 21 is paid straight away, so the dealer only turns over.
    while player.tally() != 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


def compare(player, dealer):
    """Return 1 if the player wins, -1 if the dealer does and 0 for a push."""
    ours = player.tally() if player.tally() <= 21 else 0
    theirs = dealer.tally() if dealer.tally() <= 21 else 0
    if ours == theirs:
        return 0
    return 1 if ours > theirs else -1


def post_result(ledger, sign):
    """Enter the round in the ledger and print the running figures."""
    ledger[sign] += 1
    print({1: "You win!", 0: "Push.", -1: "You lose."}[sign])
    print(f"Wins {ledger[1]} / Losses {ledger[-1]} / Pushes {ledger[0]}")


def main():
    """Run the table until the player leaves or is broke."""
    ledger = {1: 0, 0: 0, -1: 0}
    balance = STARTING_CREDITS
    betting = confirm("Play with betting?")
    while True:
        stake = take_bet(balance) if betting else 0
        pack, player, dealer = open_table()
        offer_cards(pack, player)
        finish_dealer(pack, player, dealer)
        sign = compare(player, dealer)
        post_result(ledger, sign)
        # Naturals pay 3 to 2.
        balance += sign * stake * (1.5 if player.is_natural() else 1)
        if betting:
            print(f"Credits: {balance:g}")
        if balance <= 0 or not confirm("Deal again?"):
            break
    print("The table is closed.")


if __name__ == "__main__":
    main()
