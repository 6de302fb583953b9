"""Blackjack that double checks before you do something you may regret."""
import random


class card:
    def __init__(self, suit, rank):
        """Set the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Get the card as text."""
        return f"{self.rank} of {self.suit}"


class deck:
    SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
    RANKS = {"Ace": 1, "Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7,
             "Eight": 8, "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10, "King": 10}

    def __init__(self):
        """Fill the deck."""
        self.cards = [card(suit, rank) for suit in deck.SUITS for rank in deck.RANKS]

    def shuffle(self):
        """Shuffle the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """Get the top card."""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Set the owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Add to the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show one card."""
        print(f"{self.owner} showing: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Show all cards."""
        print(" + ".join(one.cardInfo() for one in self.cards), end="")

    def showHand(self):
        """Show the hand like a sum."""
        print(f"{self.owner}: ", end="")
        self.cardList()
        print(f" = {self.tally()}")

    def tally(self):
        """Get the value of the hand."""
        total = 0
        for one in self.cards:
            total += deck.RANKS[one.rank]
        if total + 10 <= 21 and "Ace" in [one.rank for one in self.cards]:
            total += 10
        return total


def sure(warning):
    """True if the player confirms."""
    return input(warning + " Are you sure? (y/n) ").strip().lower() in ("y", "yes")


def wants_hit(total):
    """Ask for a move, and ask again if they back out of a risky hit."""
    while True:
        move = input("Hit or stand? (h/s) ").strip().lower()
        if move in ("s", "stand"):
            return False
        if move not in ("h", "hit"):
            print(f"'{move}' is not a move.")
        elif total < 17 or sure(f"You already have {total}."):
            return True


def wants_to_leave():
    """Ask about another round."""
    while True:
        reply = input("Continue or quit? (c/q) ").strip().lower()
        if reply == "c":
            return False
        if reply == "q" and sure("Your score will not be saved."):
            return True


def new_hand(owner, pack):
    """Make a hand that already has two cards."""
    fresh = hand(owner)
    fresh.add(pack.draw())
    fresh.add(pack.draw())
    return fresh


def run_round():
    """Play a round and return the two totals."""
    pack = deck()
    pack.shuffle()
    dealer = new_hand("Dealer", pack)
    player = new_hand("Player", pack)
    dealer.showFirst()
    player.showHand()
    blackjack = player.tally() == 21
    while player.tally() < 21 and wants_hit(player.tally()):
        player.add(pack.draw())
        player.showHand()
    # the dealer still plays after a bust, it just makes no difference
    while dealer.tally() < 17 and not blackjack:
        dealer.add(pack.draw())
    dealer.showHand()
    return player.tally(), dealer.tally()


def outcome(mine, theirs):
    """1 is a win, -1 is a loss and 0 is a draw."""
    if mine > 21:
        return -1
    if theirs > 21:
        return 1
    return (mine > theirs) - (mine < theirs)


def main():
    """Run the game."""
    results = []
    while not results or not wants_to_leave():
        results.append(outcome(*run_round()))
        print({1: "You won!", -1: "The dealer won.", 0: "Nobody won, it's a push."}[results[-1]])
        for label, code in (("Wins", 1), ("Losses", -1), ("Draws", 0)):
            share = results.count(code) / len(results)
            print(f"{label}: {results.count(code)} of {len(results)} ({share:.0%})")


if __name__ == "__main__":
    main()
