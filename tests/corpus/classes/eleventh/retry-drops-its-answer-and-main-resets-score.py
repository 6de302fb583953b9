"""Blackjack: one player against the dealer, at the console."""
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        names = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for suit in ["Spades", "Hearts", "Clubs", "Diamonds"]:
            for rank in range(1, 14):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for one_card in self.cards:
            print(one_card.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"~ {self.owner} ~")
        self.cardList()
        print(f"That makes {self.tally()}")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        ranks = [one_card.rank for one_card in self.cards]
        total = sum(min(rank, 10) for rank in ranks)
        if 1 in ranks and total <= 11:
            total += 10
        return total


def get_move():
    """Get hit or stand from the user. Starts itself over on a typo."""
    move = input("Would you like to hit or stand? ").lower()
    if move in ["hit", "h"]:
        return "hit"
    elif move in ["stand", "s"]:
        return "stand"
    else:
        print("Sorry, I didn't get that.")
        get_move()


def my_turn(the_deck, me):
    """Keep going as long as they want cards and are under 21."""
    me.showHand()
    if me.tally() >= 21:
        return
    if get_move() == "hit":
        me.add(the_deck.draw())
        my_turn(the_deck, me)


def house_turn(the_deck, house):
    """The dealer has no choices, just takes cards until 17."""
    while house.tally() < 17:
        house.add(the_deck.draw())
    house.showHand()


def who_won(mine, theirs):
    """Print the winner and return which counter should go up."""
    # my bust has to be checked before the dealer's
    if mine > 21:
        print("You went bust, you lose.")
        return "Losses"
    if theirs > 21 or mine > theirs:
        print("You win this one!")
        return "Wins"
    if mine == theirs:
        print("It's a tie.")
        return "Draws"
    print("The dealer wins this one.")
    return "Losses"


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"Wins": 0, "Losses": 0, "Draws": 0}
    the_deck = deck()
    the_deck.shuffle()
    me = hand()
    house = hand("Dealer")
    for person in [me, house, me, house]:
        person.add(the_deck.draw())
    print("\nThe dealer is showing", end=" ")
    house.showFirst()
    natural = me.tally() == 21
    my_turn(the_deck, me)
    if natural or me.tally() > 21:
        house.showHand()  # no reason for the dealer to draw
    else:
        house_turn(the_deck, house)
    score[who_won(me.tally(), house.tally())] += 1
    for label in score:
        print(f"{label}: {score[label]}")
    if input("Go again? (yes/no) ").lower() in ["yes", "y"]:
        main()  # back to the top
    else:
        print("Good night!")


if __name__ == "__main__":
    main()
