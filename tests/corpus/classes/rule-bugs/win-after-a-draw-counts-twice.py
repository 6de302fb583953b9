"""A console game of Blackjack."""

import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give the card's name as text."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """All 52 cards."""

    def __init__(self):
        """Build one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card off the deck."""
        one_card = self.cards[0]
        del self.cards[0]
        return one_card


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Make an empty hand for its owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        print(", ".join(one_card.cardInfo() for one_card in self.cards))

    def showHand(self):
        """Show the owner, cards and total."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Add up the hand."""
        values = []
        for one_card in self.cards:
            if one_card.rank == "A":
                values.append(11)
            else:
                values.append(10 if one_card.rank in ["J", "Q", "K"] else int(one_card.rank))
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


class Scoreboard:
    """Keeps count of how the rounds went."""

    def __init__(self):
        """Start everything at nothing."""
        self.wins = 0
        self.losses = 0
        self.draws = 0
        self.riding = 0

    def win(self):
        """Record a round for the player."""
        print("You win the round.")
        self.wins += 1 + self.riding
        self.riding = 0

    def lose(self):
        """Record a round for the dealer."""
        print("You lose the round.")
        self.losses += 1
        self.riding = 0

    def push(self):
        """Record a round that nobody took."""
        print("The round is a push.")
        self.draws += 1
        self.riding = 1

    def show(self):
        """Print the score in a box."""
        text = f"| WINS {self.wins} | LOSSES {self.losses} | DRAWS {self.draws} |"
        print("-" * len(text))
        print(text)
        print("-" * len(text))


def deal_hands(source):
    """Deal and display the opening hands."""
    player, dealer = hand("Player"), hand("Dealer")
    for _ in range(2):
        player.add(source.draw())
        dealer.add(source.draw())
    print("Dealer's card:")
    dealer.showFirst()
    player.showHand()
    return player, dealer


def play_out(source, player, dealer):
    """Take the player's moves, then the dealer's."""
    while player.tally() < 21:
        command = input("Hit or Stand? ").strip().lower()
        if command in ("h", "hit"):
            player.add(source.draw())
            player.showHand()
        elif command in ("s", "stand"):
            break
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(source.draw())
    dealer.showHand()


def settle(board, player, dealer):
    """Tell the scoreboard who won."""
    if player.tally() > 21:
        board.lose()
    elif dealer.tally() > 21 or player.tally() > dealer.tally():
        board.win()
    elif player.tally() == 21 and len(player.cards) > 2:
        board.win()
    elif player.tally() == dealer.tally():
        board.push()
    else:
        board.lose()


def main():
    """Start the game."""
    board = Scoreboard()
    while True:
        source = deck()
        source.shuffle()
        player, dealer = deal_hands(source)
        play_out(source, player, dealer)
        settle(board, player, dealer)
        board.show()
        if input("Next round? (Y/N) ").strip().lower() in ("n", "no"):
            break


if __name__ == "__main__":
    main()
