"""Blackjack: one player against the dealer, at the console."""

import random


class card:
    """One playing card."""

    suit = ""
    rank = ""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return " ".join([self.rank, "of", self.suit])


class deck:
    """A pack of playing cards."""

    cards = []

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        for suit in ("Club", "Diamond", "Heart", "Spade"):
            for rank in ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = "Player"
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("Open card of dealer is", self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for element in self.cards:
            print("   ", element.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print("Cards of", self.owner)
        self.cardList()
        print("Sum is", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        result = 0
        exist_ace = False
        for element in self.cards:
            try:
                result += int(element.rank)
            except:
                if element.rank == "A":
                    exist_ace = True
                    result += 1
                else:
                    result += 10
        if exist_ace and result <= 11:
            result += 10
        return result


def ask_player(user, all_cards):
    """Ask to player if take more card."""
    select = input("Please input H for hit or S for stand: ")
    if select == "H" or "h":
        user.add(all_cards.draw())
        user.showHand()
        if user.tally() < 21:
            ask_player(user, all_cards)


def main():
    """Play rounds of Blackjack until the player quits."""
    win, lose, same = 0, 0, 0
    while True:
        all_cards = deck()
        all_cards.shuffle()
        user = hand()
        dealer = hand("Dealer")
        for i in [1, 2]:
            user.add(all_cards.draw())
            dealer.add(all_cards.draw())
        dealer.showFirst()
        user.showHand()
        ask_player(user, all_cards)
        while dealer.tally() < 17:
            dealer.add(all_cards.draw())
        dealer.showHand()
        if user.tally() > 21 or user.tally() < dealer.tally() < 22:
            print("Winner is dealer")
            lose += 1
        elif user.tally() == dealer.tally():
            print("Result is draw")
            same += 1
        else:
            print("Winner is you")
            win += 1
        print("Win:", win, "Lose:", lose, "Draw:", same)
        if input("Please input Q for quit or C for continue: ") in ["Q", "q"]:
            break


if __name__ == "__main__":
    main()
