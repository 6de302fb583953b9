from random import randrange

NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    def __init__(self, suit, rank):
        # Store the suit and the rank.
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # Give back the card's name as text.
        return f"{NAMES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        # Build the full pack.
        suits = ["Hearts", "Diamonds", "Clubs", "Spades"]
        self.pile = [card(suit, rank) for suit in suits for rank in range(1, 14)]

    def shuffle(self):
        # Mix up the cards.
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        # Take one card off the pack.
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # Begin with an owner and no cards.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Put a card in the hand.
        self.cards += [card]

    def showFirst(self):
        # Print only the first card.
        print(f"{self.owner} -> {self.cards[0].cardInfo()}, ???")

    def cardList(self):
        # Print all of the cards.
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        # Print owner, cards and total.
        print(self.owner, end=" -> ")
        self.cardList()
        print(f"   Total {self.tally()}")

    def tally(self):
        # Work out what the hand is worth.
        ranks = [item.rank for item in self.cards]
        points = sum(min(rank, 10) for rank in ranks)
        if 1 in ranks and points <= 11:
            points += 10
        return points


def take_hits(cards, player):
    # The loop prints the hand each time round, so a hit does not have to.
    if player.tally() == 21:
        player.showHand()
    while player.tally() < 21:
        player.showHand()
        if input("Do you want to hit or stand (h/s)? ").lower() not in ("h", "hit"):
            break
        player.add(cards.draw())


def settle(cards, player, dealer):
    # Finish the dealer's hand and return a column number and a message.
    if player.tally() > 21:
        return 1, "You went bust and lose."
    while dealer.tally() < 17 and player.tally() != 21:
        dealer.add(cards.draw())
    dealer.showHand()
    if dealer.tally() == player.tally():
        return 2, "This round is a draw."
    if player.tally() < dealer.tally() <= 21:
        return 1, "The dealer wins this round."
    return 0, "You win this round."


def main():
    # Deal the rounds and show the table of results.
    table = [0] * 3
    playing = True
    while playing:
        cards, player, dealer = deck(), hand(), hand("Dealer")
        cards.shuffle()
        for _ in range(2):
            dealer.add(cards.draw())
            player.add(cards.draw())
        dealer.showFirst()
        take_hits(cards, player)
        column, message = settle(cards, player, dealer)
        table[column] += 1
        print(message)
        print("So far: %d won, %d lost, %d drawn" % tuple(table))
        playing = input("Do you want to continue (y/n)? ").lower() not in ("n", "no")


if __name__ == "__main__":
    main()
