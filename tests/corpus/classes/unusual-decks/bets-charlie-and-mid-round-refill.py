"""Blackjack deluxe: betting, five-card Charlie and a persistent deck."""

import random
from decimal import Decimal, InvalidOperation

SUITS = "♠♥♦♣"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    """A card such as [Q♥]."""

    def __init__(self, suit, rank):
        """Store the suit symbol and the rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Give back the card as short text."""
        return f"[{self.rank}{self.suit}]"


class deck:
    """A deck that can be restocked."""

    def __init__(self):
        """Stock the deck and shuffle it."""
        self.restock([])

    def restock(self, in_use):
        """Bring back every card apart from those in use."""
        taken = {(item.suit, item.rank) for item in in_use}
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS
                      if (suit, rank) not in taken]
        self.shuffle()

    def shuffle(self):
        """Randomise the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card off the end."""
        return self.cards.pop()


class hand:
    """A list of cards with an owner."""

    def __init__(self, owner="Player"):
        """Make an empty hand for the owner."""
        self.owner = owner
        self.cards = list()

    def add(self, card):
        """Add the card at the end."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the card that is face up."""
        print(f"{self.owner}'s face-up card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards, one under the other."""
        for each in self.cards:
            print("   *", each.cardInfo())

    def showHand(self):
        """Print a heading, the cards and their value."""
        print(f"{self.owner}'s cards")
        self.cardList()
        print(f"   value {self.tally()}")

    def tally(self):
        """Add up the cards and return the answer."""
        low = sum(min(RANKS.index(item.rank) + 1, 10) for item in self.cards)
        has_ace = any(item.rank == "A" for item in self.cards)
        # Two elevens would be 22, so at most one ace is ever high.
        return low + 10 if has_ace and low <= 11 else low


def select(question, *words):
    """Return the word that was typed, or that its first letter stands for."""
    lookup = {key: word for word in words for key in (word, word[0])}
    while True:
        typed = input(f"{question} ({' / '.join(words)}) ").strip().lower()
        if typed in lookup:
            return lookup[typed]
        print("Hmm, try that again.")


class Wallet:
    """The player's credits."""

    def __init__(self):
        """Everyone starts with 200."""
        self.credits = Decimal(200)
        self.stake = 0
        print(f"You have {self.credits} credits.")

    def place(self):
        """Ask until the stake is allowed."""
        while True:
            try:
                self.stake = Decimal(input("Stake: "))
                if 0 < self.stake <= self.credits:
                    return
                print("It must be above zero and within your credits.")
            except InvalidOperation:
                print("That is not a number.")

    def pay(self, halves):
        """Add or take away some half stakes."""
        self.credits += self.stake * halves / 2
        print(f"You have {self.credits} credits.")


class Round:
    """One deal."""

    def __init__(self, pack):
        """Deal the first four cards."""
        self.pack = pack
        self.player, self.dealer = hand(), hand("Dealer")
        for side in (self.player, self.dealer) * 2:
            self.feed(side)

    def feed(self, side):
        """Give a card, restocking first when needed."""
        if not self.pack.cards:
            print("~ the deck is restocked ~")
            self.pack.restock(self.player.cards + self.dealer.cards)
        side.add(self.pack.draw())

    def undecided(self):
        """True while the player is under 21 with fewer than five cards."""
        return self.player.tally() < 21 and len(self.player.cards) < 5

    def play(self):
        """Take both turns."""
        self.dealer.showFirst()
        self.player.showHand()
        if self.dealer.tally() < 21:
            while self.undecided() and select("Your call", "hit", "stand") == "hit":
                self.feed(self.player)
                self.player.showHand()
        while self.undecided() and self.dealer.tally() < 17:
            self.feed(self.dealer)
        self.dealer.showHand()

    def verdict(self):
        """Return the winnings in half stakes, and a message."""
        own, other, size = self.player.tally(), self.dealer.tally(), len(self.player.cards)
        if own > 21:
            return -2, "Bust - you lose."
        if size == 5:
            return 2, "Five-card Charlie - you win!"
        if own == other:
            return 0, "A draw."
        if own == 21 and size == 2:
            return 3, "Blackjack - you win!"
        return (-2, "You lose.") if own < other <= 21 else (2, "You win!")


def leaving():
    """Make sure before quitting."""
    if select("What next?", "continue", "quit") == "continue":
        return False
    return select("Leave for good?", "yes", "no") == "yes"


def main():
    """Run the session."""
    wallet = Wallet() if select("Turn betting on?", "yes", "no") == "yes" else None
    pack, won, lost, drawn = deck(), 0, 0, 0
    while True:
        if wallet:
            wallet.place()
        current = Round(pack)
        current.play()
        halves, message = current.verdict()
        # True counts as 1, so just one of these goes up
        won, lost, drawn = won + (halves > 0), lost + (halves < 0), drawn + (halves == 0)
        print(f"{message}\nTally of rounds: {won} won, {lost} lost, {drawn} drawn")
        if wallet:
            wallet.pay(halves)
        if (wallet and wallet.credits == 0) or leaving():
            break
    print("That's the end of the game. Goodbye!")


if __name__ == "__main__":
    main()
