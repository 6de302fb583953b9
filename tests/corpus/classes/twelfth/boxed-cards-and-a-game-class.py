"""Blackjack with cards drawn in boxes, like a terminal roguelike."""
import random

GREEN = "\033[92m"
RED = "\033[91m"
RESET = "\033[0m"
SUITS = "♠♥♦♣"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


def print_boxes(labels):
    """Print one little box for each label, side by side."""
    print(" ".join("┌─────┐" for _ in labels))
    print(" ".join(f"│ {label:>3} │" for label in labels))
    print(" ".join("└─────┘" for _ in labels))


class Card:
    def __init__(self, suit, rank):
        """Store the suit symbol and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a short label such as K♠."""
        return f"{self.rank}{self.suit}"


class Deck:
    def __init__(self):
        """Build one of every card."""
        self.cards = [Card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix the cards in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Take the top card off."""
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        """Begin with nothing in hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Pick up a card."""
        self.cards.append(card)

    def showFirst(self):
        """Draw the first card and a face-down one."""
        print_boxes([self.cards[0].cardInfo(), "░░░"])

    def cardList(self):
        """Draw all the cards face up."""
        print_boxes([held.cardInfo() for held in self.cards])

    def showHand(self):
        """Draw the owner, the cards and the total."""
        print(f"{self.owner}:")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Return the best total."""
        total = sum(min(RANKS.index(held.rank) + 1, 10) for held in self.cards)
        # Only one ace can ever be 11, since two would make 22
        if total <= 11 and any(held.rank == "A" for held in self.cards):
            total += 10
        return total


class Game:
    def __init__(self):
        """Zero the stats."""
        self.stats = {"Wins": 0, "Losses": 0, "Draws": 0}

    def choose(self, prompt, keys):
        """Keep asking until one of the keys is typed."""
        while (key := input(prompt).strip().lower()[:1]) not in keys:
            print("Unknown command.")
        return key

    def deal(self):
        """Set the table with a fresh deck."""
        self.deck = Deck()
        self.deck.shuffle()
        self.player = Hand()
        self.dealer = Hand("Dealer")
        for seat in (self.player, self.dealer) * 2:
            seat.add(self.deck.draw())
        print("Dealer:")
        self.dealer.showFirst()
        self.player.showHand()

    def player_phase(self):
        """Hit until the player stands or reaches 21."""
        while self.player.tally() < 21:
            if self.choose("(h)it / (s)tand > ", ["h", "s"]) == "s":
                return
            self.player.add(self.deck.draw())
            self.player.showHand()

    def dealer_phase(self):
        """Draw to 17, unless the round is already settled."""
        while self.player.tally() < 21 and self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        self.dealer.showHand()

    def judge(self):
        """Return which stat this round adds to."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        if mine > 21:
            return "Losses"
        if theirs > 21 or mine > theirs:
            return "Wins"
        return "Draws" if mine == theirs else "Losses"

    def record(self, outcome):
        """Show the banner and the stats."""
        banners = {"Wins": GREEN + "VICTORY", "Losses": RED + "DEFEAT", "Draws": "PUSH"}
        print(f"*** {banners[outcome]}{RESET} ***")
        self.stats[outcome] += 1
        print(" | ".join(f"{name} {count}" for name, count in self.stats.items()))

    def run(self):
        """The main game loop."""
        while True:
            self.deal()
            self.player_phase()
            self.dealer_phase()
            self.record(self.judge())
            if self.choose("Rematch? (y/n) > ", ["y", "n"]) == "n":
                break


if __name__ == "__main__":
    Game().run()
