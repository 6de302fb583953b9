"""Blackjack at the Lucky Snake Casino.

Extras: boxed cards, optional betting (3 to 2 on a natural).
"""
import random

SUITS = ("♠", "♥", "♦", "♣")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
CARD_BACK = ["┌─────┐", "│░░░░░│", "│░░░░░│", "│░░░░░│", "└─────┘"]
PAYOUT = {"natural": 1.5, "win": 1, "draw": 0, "loss": -1}
HEADLINE = {
    "natural": "BLACKJACK! You win!",
    "win": "You win!",
    "draw": "Push. Nobody wins this one.",
    "loss": "The dealer wins.",
}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a short name such as Q♥."""
        return f"{self.rank}{self.suit}"

    def picture(self):
        """Return the five rows of text that draw this card."""
        return ["┌─────┐", "│     │", f"│{self.cardInfo():^5}│", "│     │", "└─────┘"]


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Build one card for every suit and rank."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix the cards in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Take the top card off and return it."""
        return self.cards.pop()


def print_side_by_side(pictures):
    """Print several card pictures next to each other."""
    # zip gives all the top rows together, then all the second rows, etc.
    for row in zip(*pictures):
        print(" ".join(row))


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start empty and remember the owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Draw the first card next to a face-down one."""
        print(f"{self.owner} shows:")
        print_side_by_side([self.cards[0].picture(), CARD_BACK])

    def cardList(self):
        """Draw every card face up."""
        print_side_by_side([held.picture() for held in self.cards])

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(f"{self.owner}'s hand:")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Return the best value of the hand."""
        total = 0
        for held in self.cards:
            if held.rank == "A":
                total += 1
            elif held.rank in ("J", "Q", "K"):
                total += 10
            else:
                total += int(held.rank)
        # Two elevens would be 22, so at most one ace is ever promoted.
        if total <= 11 and any(held.rank == "A" for held in self.cards):
            total += 10
        return total

    def is_natural(self):
        """Tell whether this is 21 on two cards."""
        return len(self.cards) == 2 and self.tally() == 21


def choose(prompt, letters):
    """Ask until the answer starts with one of the letters."""
    while True:
        answer = input(prompt).strip().lower()
        if answer and answer[0] in letters:
            return answer[0]
        print("Please type " + " or ".join(letters) + ".")


class Casino:
    """Runs the rounds and looks after the score and the credits."""

    def __init__(self, betting):
        """Open the table, with or without betting."""
        self.betting = betting
        self.credits = 100
        self.record = {"win": 0, "loss": 0, "draw": 0}

    def take_bet(self):
        """Ask until the bet is one that the player can afford."""
        while True:
            try:
                bet = float(input(f"You have {self.credits:g} credits. Your bet: "))
            except ValueError:
                print("That is not a number.")
                continue
            if 0 < bet <= self.credits:
                return bet
            print("A bet must be above zero and no more than your credits.")

    def deal(self):
        """Give out two cards each from a new deck."""
        self.pack = deck()
        self.pack.shuffle()
        self.player = hand()
        self.dealer = hand("Dealer")
        for _ in range(2):
            self.player.add(self.pack.draw())
            self.dealer.add(self.pack.draw())

    def player_turn(self):
        """Offer cards until the player stands or reaches 21."""
        self.player.showHand()
        while self.player.tally() < 21 and choose("(h)it or (s)tand? ", "hs") == "h":
            self.player.add(self.pack.draw())
            self.player.showHand()

    def dealer_turn(self):
        """Draw to 17 if the round is still open, then turn the cards over."""
        if self.player.tally() < 21:
            while self.dealer.tally() < 17:
                self.dealer.add(self.pack.draw())
        self.dealer.showHand()

    def outcome(self):
        """Return natural, win, draw or loss."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        if self.player.is_natural():
            return "draw" if self.dealer.is_natural() else "natural"
        if mine > 21 or self.dealer.is_natural():
            return "loss"
        if theirs > 21 or mine > theirs:
            return "win"
        return "draw" if mine == theirs else "loss"

    def settle(self, result, bet):
        """Announce the result, pay it and show the record."""
        print(HEADLINE[result])
        self.credits += bet * PAYOUT[result]
        self.record["win" if result == "natural" else result] += 1
        print("Wins: {win}  Losses: {loss}  Draws: {draw}".format(**self.record))

    def run(self):
        """Play until the player leaves or is broke."""
        while True:
            bet = self.take_bet() if self.betting else 0
            self.deal()
            self.dealer.showFirst()
            self.player_turn()
            self.dealer_turn()
            self.settle(self.outcome(), bet)
            if self.credits <= 0:
                print("You are out of credits.")
                break
            if choose("Another round? (y/n) ", "yn") == "n":
                break


def main():
    """Greet the player and open the table."""
    print("*** LUCKY SNAKE CASINO ***")
    Casino(choose("Play with betting? (y/n) ", "yn") == "y").run()
    print("Come back soon.")


if __name__ == "__main__":
    main()
