"""Blackjack that repaints the whole screen whenever something changes."""
from random import shuffle

VALUES = {"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class Card:
    def __init__(self, suit, rank):
        """A suit symbol and a short rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """For example K♠."""
        return self.rank + self.suit


class Deck:
    def __init__(self):
        """One of every card."""
        self.cards = [Card(suit, rank) for rank in VALUES for suit in "♠♥♦♣"]

    def shuffle(self):
        """Mix them up."""
        shuffle(self.cards)

    def draw(self):
        """Hand over the last card."""
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Keep the card."""
        self.cards.append(card)

    def showFirst(self):
        """One card up and one down."""
        print(f" {self.owner:8}[{self.cards[0].cardInfo()}] [##]")

    def cardList(self):
        """Every card in brackets."""
        for each in self.cards:
            print(f"[{each.cardInfo()}]", end=" ")

    def showHand(self):
        """One row of the screen."""
        print(f" {self.owner:8}", end="")
        self.cardList()
        print("=", self.tally())

    def tally(self):
        """Best value of the hand."""
        low = sum(VALUES[each.rank] for each in self.cards)
        has_ace = "A" in [each.rank for each in self.cards]
        return low + 10 if has_ace and low < 12 else low


class Game:
    def __init__(self):
        """Everything starts at zero."""
        self.wins = self.losses = self.draws = 0
        self.status = ""
        self.face_up = False

    def paint(self):
        """Clear the terminal and draw it all again."""
        print("\033[2J\033[H", end="")
        print(f" BLACKJACK      W:{self.wins}  L:{self.losses}  D:{self.draws}")
        print("=" * 40)
        if self.face_up:
            self.dealer.showHand()
        else:
            self.dealer.showFirst()
        self.player.showHand()
        print("=" * 40)
        print(" " + self.status)

    def deal(self):
        """Set up a new round."""
        self.deck = Deck()
        self.deck.shuffle()
        self.player, self.dealer = Hand(), Hand("Dealer")
        for seat in (self.player, self.dealer, self.player, self.dealer):
            seat.add(self.deck.draw())
        self.face_up = False
        self.status = "Your move."

    def moves(self):
        """The player's part."""
        while self.player.tally() < 21:
            self.paint()
            key = input(" (h)it (s)tand > ").lower()
            if key == "s":
                break
            if key == "h":
                self.player.add(self.deck.draw())
                self.status = "Your move."
            else:
                self.status = "Unknown key."

    def house(self):
        """The dealer's part, one frame for each card."""
        self.face_up = True
        natural = self.player.tally() == 21 and len(self.player.cards) == 2
        if natural or self.player.tally() > 21:
            return
        while self.dealer.tally() < 17:
            self.status = "Dealer is taking a card..."
            self.paint()
            self.dealer.add(self.deck.draw())

    def settle(self):
        """Update the banner and the status line."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        if mine > 21 or mine < theirs < 22:
            self.losses += 1
            self.status = "DEALER WINS"
        elif mine == theirs:
            self.draws += 1
            self.status = "PUSH"
        else:
            self.wins += 1
            self.status = "YOU WIN"

    def again(self):
        """Keep the last frame up until we get n or q."""
        key = ""
        while key not in ("n", "q"):
            self.paint()
            key = input(" (n)ext hand (q)uit > ").lower()
        return key == "n"

    def run(self):
        """Play until quit."""
        playing = True
        while playing:
            self.deal()
            self.moves()
            self.house()
            self.settle()
            playing = self.again()


if __name__ == "__main__":
    Game().run()
