from enum import Enum
from random import Random
from time import sleep


class Suit(Enum):
    Hearts = 0
    Diamonds = 1
    Spades = 2
    Clubs = 3


class Rank(Enum):
    Ace = 1
    Two = 2
    Three = 3
    Four = 4
    Five = 5
    Six = 6
    Seven = 7
    Eight = 8
    Nine = 9
    Ten = 10
    Jack = 11
    Queen = 12
    King = 13


#region Models
class Card:
    _suit: Suit = None
    _rank: Rank = None

    def __init__(self, suit: Suit, rank: Rank) -> None:
        """<summary>Sets the two fields.</summary>"""
        self._suit = suit
        self._rank = rank

    def cardInfo(self) -> str:
        """<summary>Display name of the card.</summary>"""
        return f"{self._rank.name} of {self._suit.name}"


class Deck:
    _cards: list = []
    _rng: Random = Random()

    def __init__(self) -> None:
        """<summary>Fills the list with one of each card.</summary>"""
        for suit in Suit:
            for rank in Rank:
                self._cards.append(Card(suit, rank))

    def shuffle(self) -> None:
        """<summary>Randomises the list.</summary>"""
        self._rng.shuffle(self._cards)

    def draw(self) -> Card:
        """<summary>Takes the last card off.</summary>"""
        return self._cards.pop()


class Hand:
    _owner: str = ""
    _cards: list = None

    def __init__(self, owner: str = "Player") -> None:
        """<summary>New empty hand.</summary>"""
        self._owner = owner
        self._cards = []

    def add(self, card: Card) -> None:
        """<summary>Adds a card.</summary>"""
        self._cards.append(card)

    def showFirst(self) -> None:
        """<summary>Writes the face up card.</summary>"""
        print(f"{self._owner} face up card: {self._cards[0].cardInfo()}")

    def cardList(self) -> None:
        """<summary>Writes all of the cards.</summary>"""
        print("; ".join(item.cardInfo() for item in self._cards))

    def showHand(self) -> None:
        """<summary>Writes the hand out.</summary>"""
        print(f"{self._owner} cards: ", end="")
        self.cardList()

    def tally(self) -> int:
        """<summary>Value of the hand with the best use of aces.</summary>"""
        result: int = sum(min(item._rank.value, 10) for item in self._cards)
        if result <= 11 and any(item._rank == Rank.Ace for item in self._cards):
            result += 10
        return result
#endregion


class Program:
    Wins: int = 0
    Losses: int = 0
    Draws: int = 0

    @staticmethod
    def Confirm(message: str) -> bool:
        """<summary>Yes or no prompt, retries on anything else.</summary>"""
        line: str = input(message + " [Y/N]: ").upper()
        if line not in ("Y", "N"):
            print("Invalid input.")
            return Program.Confirm(message)
        return line == "Y"

    @staticmethod
    def PlayRound() -> None:
        """<summary>Runs one round from deal to result.</summary>"""
        shoe: Deck = Deck()
        shoe.shuffle()
        player: Hand = Hand()
        dealer: Hand = Hand("Dealer")
        for index in range(2):
            player.add(shoe.draw())
            dealer.add(shoe.draw())
        dealer.showFirst()
        player.showHand()
        print(f"Player total: {player.tally()}")

        if player.tally() != 21:
            while player.tally() < 21 and Program.Confirm("Hit?"):
                player.add(shoe.draw())
                player.showHand()
                print(f"Player total: {player.tally()}")
            # Dealer AI: needs 17, and would not stop while it is losing
            if player.tally() <= 21:
                while dealer.tally() < 17 or dealer.tally() < player.tally():
                    print("Dealer hits.")
                    sleep(0.3)
                    dealer.add(shoe.draw())

        dealer.showHand()
        print(f"Dealer total: {dealer.tally()}")
        if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
            print("The dealer has won.")
            Program.Losses += 1
        elif player.tally() == dealer.tally():
            print("The round is a push.")
            Program.Draws += 1
        else:
            print("You have won.")
            Program.Wins += 1

    @staticmethod
    def Main() -> None:
        """<summary>Entry point.</summary>"""
        Program.PlayRound()
        print(f"Wins: {Program.Wins} Losses: {Program.Losses} Draws: {Program.Draws}")
        if Program.Confirm("Play another round?"):
            Program.Main()


if __name__ == "__main__":
    Program.Main()
