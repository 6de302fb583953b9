"""Blackjack written like a video game: draw the screen, read a key, update."""
import random
from dataclasses import dataclass
from enum import Enum

Suit = Enum("Suit", "CLUBS DIAMONDS HEARTS SPADES")
Rank = Enum("Rank", "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")


@dataclass(frozen=True)
class Card:
    suit: Suit
    rank: Rank

    def cardInfo(self):
        """Name from the two enums."""
        return f"{self.rank.name.title()} of {self.suit.name.title()}"


class Deck:
    def __init__(self):
        """Every suit with every rank."""
        self._cards = [Card(suit, rank) for suit in Suit for rank in Rank]

    def shuffle(self):
        """Random order."""
        random.shuffle(self._cards)

    def draw(self):
        """Top card."""
        return self._cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        """Empty."""
        self.owner = owner
        self._cards = []

    def add(self, card):
        """One more."""
        self._cards.append(card)

    def showFirst(self):
        """A single row of the panel."""
        print("│   " + self._cards[0].cardInfo())

    def cardList(self):
        """A row for each card."""
        print("\n".join("│   " + card.cardInfo() for card in self._cards))

    def showHand(self):
        """The full panel."""
        print("├─ " + self.owner)
        self.cardList()
        print("│   =", self.tally())

    def tally(self):
        """Best total."""
        hard = sum(min(card.rank.value, 10) for card in self._cards)
        soft = any(card.rank is Rank.ACE for card in self._cards) and hard <= 11
        return hard + 10 if soft else hard


class Game:
    def __init__(self):
        """The three objects are made once and re-initialised for each round."""
        self.deck, self.player, self.dealer = Deck(), Hand(), Hand("Dealer")
        self.counts = {"VICTORY": 0, "DEFEAT": 0, "DRAW": 0}
        self.state = "TITLE"

    def start(self):
        """Reset and deal."""
        self.deck.__init__()
        self.deck.shuffle()
        for seat in (self.dealer, self.player):
            seat.__init__(seat.owner)
            seat.add(self.deck.draw())
            seat.add(self.deck.draw())
        self.state = "PLAYING"
        if 21 in (self.player.tally(), self.dealer.tally()):
            self.judge()

    def hit(self):
        """W key."""
        self.player.add(self.deck.draw())
        if self.player.tally() >= 21:
            self.judge()

    def stand(self):
        """S key."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        self.judge()

    def judge(self):
        """The result is the next state."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        if mine == theirs:
            self.state = "DRAW"
        else:
            self.state = "DEFEAT" if mine > 21 or mine < theirs <= 21 else "VICTORY"
        self.counts[self.state] += 1

    def render(self):
        """Clear the screen and draw all of it, with the score always on top."""
        print("\033[2J\033[H┌─ BLACKJACK ─ W:{} L:{} D:{}".format(*self.counts.values()))
        if self.state == "PLAYING":
            print("├─ Dealer")
            self.dealer.showFirst()
            self.player.showHand()
            print("└─ w: hit   s: stand")
            return
        if self.state != "TITLE":
            self.dealer.showHand()
            self.player.showHand()
            print("├─ >>>", self.state, "<<<")
        print("└─ e: new round   q: quit")

    def run(self):
        """The only input in the program is here."""
        while True:
            self.render()
            key = input().strip().lower()
            if self.state == "PLAYING":
                keys = {"w": self.hit, "s": self.stand}
            else:
                keys = {"e": self.start}
            if key == "q":
                return
            keys.get(key, lambda: None)()


if __name__ == "__main__":
    Game().run()
