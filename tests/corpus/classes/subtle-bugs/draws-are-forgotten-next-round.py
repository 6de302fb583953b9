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


def update_score(player, dealer, wins, losses, draws):
    """Announce the result and print the new score."""
    if player > 21 or player < dealer <= 21:
        print("Result: dealer wins")
        losses += 1
    elif player == dealer:
        print("Result: draw")
        draws += 1
    else:
        print("Result: you win")
        wins += 1
    print(f"Score -- wins: {wins}, losses: {losses}, draws: {draws}")
    return wins, losses


def deal(cards):
    """Give out the starting hands."""
    hands = hand(), hand("Dealer")
    for current in hands + hands:
        current.add(cards.draw())
    hands[1].showFirst()
    hands[0].showHand()
    return hands


def player_moves(cards, player):
    """Ask for moves until the turn is over."""
    while player.tally() < 21 and input("Choose [h]it or [s]tand: ").lower() == "h":
        player.add(cards.draw())
        player.showHand()


def main():
    """Run the game."""
    wins, losses, draws = 0, 0, 0
    command = "c"
    while command != "q":
        cards = deck()
        cards.shuffle()
        player, dealer = deal(cards)
        player_moves(cards, player)
        while player.tally() < 21 and dealer.tally() < 17:
            dealer.add(cards.draw())
        dealer.showHand()
        wins, losses = update_score(player.tally(), dealer.tally(), wins, losses, draws)
        command = input("Choose [c]ontinue or [q]uit: ").lower()


if __name__ == "__main__":
    main()
