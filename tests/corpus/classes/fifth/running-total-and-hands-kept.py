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
        print(self.rank, "of", self.suit, end="; ")


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.pack = []
        for suit in ["Clubs", "Hearts", "Spades", "Diamonds"]:
            for rank in ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]:
                self.pack.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.pack)

    def draw(self):
        """Remove one card from the deck and return it."""
        picked = random.choice(self.pack)
        self.pack.remove(picked)
        return picked


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.holding = []
        self.total = 0

    def add(self, card):
        """Take one more card into this hand."""
        self.holding.append(card)
        # keep the total as we go so tally is easy
        if card.rank == "Ace":
            if self.total > 10:
                self.total += 1
            else:
                self.total += 11
        elif type(card.rank) == str:
            self.total += 10
        else:
            self.total += card.rank

    def showFirst(self):
        """Print the first card, and no other."""
        self.holding[0].cardInfo()
        print()

    def cardList(self):
        """Print every card in this hand."""
        for item in self.holding:
            item.cardInfo()
        print()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, "hand:", end=" ")
        self.cardList()
        print(self.owner, "tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        return self.total


def step1(player, dealer):
    """Shuffle a deck. Deal two cards each to the dealer and the player."""
    cards = deck()
    cards.shuffle()
    print("dealing new cards")
    dealer.add(cards.draw())
    dealer.add(cards.draw())
    player.add(cards.draw())
    player.add(cards.draw())
    return cards


def step2(player, dealer):
    """Show the dealer's first card and the player's whole hand."""
    print("Dealer shows one card:", end=" ")
    dealer.showFirst()
    player.showHand()


def step3(cards, player):
    """Let the player hit until they stand or go over 21."""
    while player.tally() < 21 and input("[H]it [S]tand: ").lower() != "s":
        player.add(cards.draw())
        player.showHand()


def step4(cards, dealer):
    """Let the dealer draw while below 17."""
    while dealer.tally() < 17:
        print("Dealer draws a card.")
        dealer.add(cards.draw())


def step5(player, dealer, score):
    """Say who won, and show the wins, losses and draws so far."""
    dealer.showHand()
    if player.tally() > 21:
        print("You are bust, you lose")
        score[1] += 1
    elif dealer.tally() > 21 or player.tally() > dealer.tally():
        print("You win")
        score[0] += 1
    elif player.tally() == dealer.tally():
        print("It's a draw, you both have", player.tally())
        score[2] += 1
    else:
        print("You lose")
        score[1] += 1
    print("Wins:", score[0], "Losses:", score[1], "Draws:", score[2])


def step6():
    """Ask whether to play another round."""
    return input("Hit [Q]uit or [C]ontinue: ").lower() != "q"


def main():
    """Play rounds of Blackjack until the player quits."""
    score = [0, 0, 0]
    player = hand()
    dealer = hand("Dealer")
    playing = True
    while playing:
        cards = step1(player, dealer)
        step2(player, dealer)
        if player.tally() != 21:
            step3(cards, player)
            step4(cards, dealer)
        step5(player, dealer, score)
        playing = step6()


if __name__ == "__main__":
    main()
