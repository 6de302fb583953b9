"""Blackjack, with the score chalked up like on a pub blackboard."""
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of the card."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Make all 52 cards."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix the cards up."""
        random.shuffle(self.cards)

    def draw(self):
        """Take off the top card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print just the first card."""
        print(self.owner, "has the", self.cards[0].cardInfo(), "face up")

    def cardList(self):
        """Print the cards one under another."""
        for held in self.cards:
            print("  -", held.cardInfo())

    def showHand(self):
        """Print the owner, cards and tally."""
        print(self.owner)
        self.cardList()
        print("  makes", self.tally())

    def tally(self):
        """Add up the hand, dropping aces to 1 when needed."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                total += 11
                aces += 1
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def chalk(count):
    """Turn a number into tally marks, in gates of five."""
    if count == 0:
        return "(none)"
    return "||||/ " * (count // 5) + "|" * (count % 5)


def deal(pack):
    """Give out two cards each."""
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    """Twist until the player sticks or reaches 21."""
    player.showHand()
    while player.tally() < 21:
        answer = input("Twist or stick? (type the word) ").strip().lower()
        if answer == "stick":
            return
        if answer == "twist":
            player.add(pack.draw())
            player.showHand()


def dealer_turn(pack, dealer):
    """The dealer draws up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(player, dealer):
    """Return the row of the board that gets a mark."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return "Lost"
    if mine == 21:
        # only a dealt 21 can hold off the player's 21
        return "Drawn" if theirs == 21 and len(dealer.cards) == 2 else "Won"
    if theirs > 21 or mine > theirs:
        return "Won"
    return "Drawn" if mine == theirs else "Lost"


def chalk_up(board, row):
    """Say who won and add it to the board."""
    who = {"Won": "you", "Lost": "the dealer", "Drawn": "nobody, it's a tie"}
    print("Chalk one up for " + who[row] + ".")
    board[row] += 1
    for label in board:
        print(label.ljust(6), chalk(board[label]))


def main():
    """Play until the player goes home."""
    board = {"Won": 0, "Lost": 0, "Drawn": 0}
    while True:
        pack = deck()
        pack.shuffle()
        player, dealer = deal(pack)
        dealer.showFirst()
        player_turn(pack, player)
        if player.tally() < 21:
            dealer_turn(pack, dealer)
        dealer.showHand()
        chalk_up(board, judge(player, dealer))
        if input("Same again? (y/n) ").strip().lower() == "n":
            break


if __name__ == "__main__":
    main()
