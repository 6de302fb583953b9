# Blackjack game using a Table class
import random


class Card:
    def __init__(self, suit, rank):
        """Initialise the card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card in words."""
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self):
        """Initialise all 52 cards."""
        self.cards = [
            Card(suit, rank)
            for suit in ["Clubs", "Spades", "Hearts", "Diamonds"]
            for rank in ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
        ]

    def shuffle(self):
        """Randomise the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove the end card."""
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        """Initialise an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Insert a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the visible card."""
        print(f"{self.owner}'s visible card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the list of cards."""
        print(" & ".join(member.cardInfo() for member in self.cards))

    def showHand(self):
        """Print the hand in full."""
        print(f"{self.owner}'s hand:")
        self.cardList()
        print(f"Value: {self.tally()}")

    def tally(self):
        """Calculate the hand's value."""
        letters = {"A": "1", "K": "10", "Q": "10", "J": "10"}
        numbers = [int(letters.get(member.rank, member.rank)) for member in self.cards]
        value = sum(numbers)
        if 1 in numbers and value <= 11:
            value += 10
        return value


class Table:
    def __init__(self):
        """Initialise the score."""
        self.wins = 0
        self.losses = 0
        self.draws = 0

    def setup(self):
        """Deal the opening cards."""
        self.deck = Deck()
        self.deck.shuffle()
        self.player = Hand()
        self.dealer = Hand("Dealer")
        for _ in range(2):
            self.dealer.add(self.deck.draw())
            self.player.add(self.deck.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def player_phase(self):
        """Ask for hits, and hand over to the dealer on a stand."""
        while self.player.tally() < 21:
            action = input("Action (hit/stand): ").strip().lower()
            if action in ("hit", "h"):
                self.player.add(self.deck.draw())
                self.player.showHand()
            elif action in ("stand", "s"):
                self.dealer_phase()
                return

    def dealer_phase(self):
        """The dealer needs 17, and would not stop while he is behind."""
        while self.dealer.tally() < 17 or self.dealer.tally() < self.player.tally():
            self.dealer.add(self.deck.draw())

    def result_phase(self):
        """Decide the round."""
        self.dealer.showHand()
        player, dealer = self.player.tally(), self.dealer.tally()
        if player > 21 or player < dealer <= 21:
            self.losses += 1
            print("The dealer wins.")
        elif player == dealer:
            self.draws += 1
            print("The round is a draw.")
        else:
            self.wins += 1
            print("You win.")
        print(f"Wins: {self.wins} - Losses: {self.losses} - Draws: {self.draws}")

    def start(self):
        """Loop through the phases."""
        while True:
            self.setup()
            if self.dealer.tally() != 21:
                self.player_phase()
            self.result_phase()
            if input("Continue? (y/n): ").strip().lower() in ("n", "no"):
                break


if __name__ == "__main__":
    Table().start()
