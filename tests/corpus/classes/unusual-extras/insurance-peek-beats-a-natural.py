"""Blackjack with lucky tokens.

You start with three tokens. When the dealer might have blackjack you can
spend one on insurance, and you get three back if the dealer really has it.
"""

import random

TENS = ["Ten", "Jack", "Queen", "King"]
SMALL = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"]


class Card:
    def __init__(self, suit, rank):
        """Creates a card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Returns the card's full name."""
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self):
        """Creates the cards."""
        self.cards = []
        for suit in ["Diamonds", "Hearts", "Spades", "Clubs"]:
            self.cards.extend(Card(suit, rank) for rank in SMALL + TENS + ["Ace"])

    def shuffle(self):
        """Shuffles the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Returns the top card."""
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        """Creates an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Adds a card."""
        self.cards.append(card)

    def showFirst(self):
        """Prints the first card."""
        print(f"{self.owner}'s visible card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Prints all of the cards."""
        for card in self.cards:
            print(f"  • {card.cardInfo()}")

    def showHand(self):
        """Prints the hand and its score."""
        print(f"{self.owner}'s hand:")
        self.cardList()
        print(f"  Score: {self.tally()}")

    def tally(self):
        """Returns the score."""
        ranks = [card.rank for card in self.cards]
        score = sum(SMALL.index(rank) + 2 for rank in ranks if rank in SMALL)
        score += sum(10 for rank in ranks if rank in TENS) + ranks.count("Ace")
        if score <= 11 and "Ace" in ranks:
            score += 10
        return score


class Game:
    def __init__(self):
        """Sets the counters."""
        self.record = {"Wins": 0, "Losses": 0, "Draws": 0}
        self.tokens = 3

    def finish(self, column, message):
        """Ends the round and prints the record."""
        self.dealer.showHand()
        print(message)
        self.record[column] += 1
        print(" / ".join(f"{name}: {count}" for name, count in self.record.items()))

    def peek(self):
        """Offers insurance, then returns True if the dealer has blackjack."""
        if self.dealer.cards[0].rank in SMALL:
            return False
        if self.tokens > 0 and self.dealer.cards[0].rank == "Ace":
            if input(f"Insurance? You have {self.tokens} tokens (y/n): ").lower() == "y":
                self.tokens += 2 if self.dealer.tally() == 21 else -1
                print(f"You now have {self.tokens} tokens.")
        print("The dealer peeks...")
        return self.dealer.tally() == 21

    def hits(self):
        """Runs the player's turn."""
        while self.player.tally() < 21:
            decision = input("Hit or stand (h/s): ").lower()
            if decision == "s":
                return
            elif decision == "h":
                self.player.add(self.deck.draw())
                self.player.showHand()
            else:
                print("That isn't one of the choices.")

    def showdown(self):
        """Plays the dealer and compares."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        difference = self.player.tally() - self.dealer.tally()
        if self.dealer.tally() > 21 or difference > 0:
            self.finish("Wins", "You win!")
        elif difference == 0:
            self.finish("Draws", "Push.")
        else:
            self.finish("Losses", "You lose.")

    def round(self):
        """Plays a single round."""
        self.deck, self.player, self.dealer = Deck(), Hand(), Hand("Dealer")
        self.deck.shuffle()
        for hand in [self.player, self.dealer, self.player, self.dealer]:
            hand.add(self.deck.draw())
        self.dealer.showFirst()
        self.player.showHand()
        # insurance only protects your tokens, the hand itself is still lost
        if self.peek():
            self.finish("Losses", "Dealer has blackjack. You lose.")
            return
        self.hits()
        if self.player.tally() == 21:
            self.finish("Wins", "Twenty-one! You win!")
        elif self.player.tally() > 21:
            self.finish("Losses", "Bust. You lose.")
        else:
            self.showdown()


def main():
    """Starts the game."""
    game = Game()
    game.round()
    while input("Continue playing (y/n): ").lower() != "n":
        game.round()


if __name__ == "__main__":
    main()
