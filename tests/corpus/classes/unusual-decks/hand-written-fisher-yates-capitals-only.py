"""Blackjack lab. I wrote the shuffle myself (Fisher-Yates)."""

import random

SUITS = {"Spades": "♠", "Hearts": "♥", "Clubs": "♣", "Diamonds": "♦"}
RANKS = {"Ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
         "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Set up a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name, with the little picture of the suit."""
        return f"{self.rank} of {self.suit}{SUITS.get(self.suit, '')}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 13 ranks in each of 4 suits."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Swap each card with one at or before it."""
        for i in range(len(self.cards) - 1, 0, -1):
            j = random.randint(0, i)
            self.cards[i], self.cards[j] = self.cards[j], self.cards[i]

    def draw(self):
        """Remove one card from the deck and return it."""
        top = self.cards[0]
        del self.cards[0]
        return top


class hand:
    """Cards dealt to somebody."""

    def __init__(self, owner="Player"):
        """No cards yet."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Show the first card and keep the rest secret."""
        first = self.cards[0]
        print(self.owner + " shows one card: " + first.cardInfo())

    def cardList(self):
        """Show all cards in a row."""
        for one in self.cards:
            print(one.cardInfo(), end="  ")
        print()

    def showHand(self):
        """Show whose hand it is, the cards and the tally."""
        label = "Your" if self.owner == "Player" else self.owner
        print(label, "hand:", end=" ")
        self.cardList()
        print(label, "tally:", self.tally())

    def tally(self):
        """Count the hand, with aces high where they fit."""
        values = [RANKS[one.rank] for one in self.cards]
        # Swap an 11 for a 1 for as long as that is needed.
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def getKey(prompt, keyOne, keyTwo):
    """Keep asking until one of the two capital letters is typed."""
    key = input(prompt)
    while key != keyOne and key != keyTwo:
        print("Type a capital " + keyOne + " or a capital " + keyTwo + ".")
        key = input(prompt)
    return key


def setUp():
    """Shuffle a fresh deck and deal."""
    print("dealing new cards")
    myDeck = deck()
    myDeck.shuffle()
    dealer = hand("Dealer")
    player = hand()
    for receiver in [dealer, dealer, player, player]:
        receiver.add(myDeck.draw())
    return myDeck, player, dealer


def playerMoves(myDeck, player, dealer):
    """Show the table and take hits."""
    while True:
        dealer.showFirst()
        player.showHand()
        if player.tally() >= 21 or getKey("[H]it [S]tand: ", "H", "S") == "S":
            break
        newCard = myDeck.draw()
        print("You Draw:", newCard.cardInfo())
        player.add(newCard)


def dealerMoves(myDeck, dealer):
    """The dealer has no choices: draw below 17."""
    while dealer.tally() <= 16:
        print("Dealer draws a card.")
        dealer.add(myDeck.draw())


def findWinner(player, dealer):
    """Return the place in the score list, and a message."""
    dealerBlackjack = dealer.tally() == 21 and len(dealer.cards) == 2
    if player.tally() > 21:
        return 1, "You went bust, you lose"
    elif player.tally() == 21 and not dealerBlackjack:
        return 0, "Twenty-one, you win"
    elif dealer.tally() > 21:
        return 0, "Dealer went bust, you win"
    elif player.tally() > dealer.tally():
        return 0, "You win"
    elif player.tally() < dealer.tally():
        return 1, "You lose"
    return 2, "It's a draw, you both have " + str(player.tally())


def main():
    """Play rounds of Blackjack until the player quits."""
    score = [0, 0, 0]  # wins, losses, draws
    key = "C"
    while key == "C":
        myDeck, player, dealer = setUp()
        playerMoves(myDeck, player, dealer)
        if player.tally() < 21:
            dealerMoves(myDeck, dealer)
        dealer.showHand()
        place, message = findWinner(player, dealer)
        score[place] += 1
        print(message)
        print("Wins:", score[0], "Losses:", score[1], "Draws:", score[2])
        key = getKey("Hit [Q]uit or [C]ontinue: ", "Q", "C")


if __name__ == "__main__":
    main()
