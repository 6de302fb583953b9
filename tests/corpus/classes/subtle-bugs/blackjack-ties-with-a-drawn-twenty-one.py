import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the card's name as text."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Build the full pack."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take one card off the pack."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Begin with an owner and no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the first card."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Print all of the cards."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Print owner, cards and total."""
        print(self.owner + ":")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Work out what the hand is worth."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


class Table:
    def __init__(self):
        """Open the table with nothing on the scoreboard."""
        self.wins = self.losses = self.pushes = 0

    def play(self):
        """Play a round and return the two totals."""
        cards, player, dealer = deck(), hand(), hand("Dealer")
        cards.shuffle()
        for seat in (player, dealer, player, dealer):
            seat.add(cards.draw())
        dealer.showFirst()
        player.showHand()
        while player.tally() < 21 and input("(H)it or (S)tand? ").upper() == "H":
            player.add(cards.draw())
            player.showHand()
        while player.tally() <= 21 and dealer.tally() < 17:
            dealer.add(cards.draw())
        dealer.showHand()
        return player.tally(), dealer.tally()

    def score(self, mine, theirs):
        """Only the totals matter: 21 is 21."""
        if mine == theirs:
            self.pushes += 1
            print("Push!")
        elif mine > 21 or mine < theirs <= 21:
            self.losses += 1
            print("Dealer wins!")
        else:
            self.wins += 1
            print("You win!")
        print(f"[ wins {self.wins} | losses {self.losses} | pushes {self.pushes} ]")


def main():
    """Sit down and play."""
    table = Table()
    table.score(*table.play())
    while input("Next hand? (Y/N) ").upper() != "N":
        table.score(*table.play())


if __name__ == "__main__":
    main()
