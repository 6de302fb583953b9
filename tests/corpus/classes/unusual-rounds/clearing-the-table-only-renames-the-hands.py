"""Blackjack for the programming lab."""
import random


class card:
    def __init__(self, suit, rank):
        """Create a card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return its name."""
        return "%s of %s" % (self.rank, self.suit)


class deck:
    def __init__(self):
        """Create a deck."""
        self.cards = []
        for rank in ["A", "K", "Q", "J"] + [str(10 - step) for step in range(9)]:
            for suit in ["Hearts", "Spades", "Clubs", "Diamonds"]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Shuffle it."""
        random.shuffle(self.cards)

    def draw(self):
        """Draw from it."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Create a hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Add a card to it."""
        self.cards.append(card)

    def showFirst(self):
        """Print its first card."""
        print("%s's card: %s" % (self.owner, self.cards[0].cardInfo()))

    def cardList(self):
        """Print its cards."""
        print(", ".join(entry.cardInfo() for entry in self.cards))

    def showHand(self):
        """Print all about it."""
        print("%s's cards: " % self.owner, end="")
        self.cardList()
        print("%s's total: %d" % (self.owner, self.tally()))

    def tally(self):
        """Return its total."""
        total = 0
        for entry in self.cards:
            total += int(entry.rank) if entry.rank.isdigit() else 10
        aces = sum(entry.rank == "A" for entry in self.cards)
        total -= 9 * aces
        if aces > 0 and total <= 11:
            total += 10
        return total


def clear_table(player, dealer):
    """Give both people an empty hand for the next round."""
    player = hand(player.owner)
    dealer = hand(dealer.owner)
    print("The cards are cleared away.\n")


def deal(player, dealer):
    """Deal from a new deck and return the deck."""
    pack = deck()
    pack.shuffle()
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return pack


def play(pack, player, dealer):
    """Take the two turns."""
    if player.tally() == 21:
        return
    while player.tally() < 21:
        letter = input("Type h (hit) or s (stand): ").lower()
        if letter == "s":
            break
        if letter == "h":
            player.add(pack.draw())
            player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())


def update(score, mine, theirs):
    """Announce the winner and count it."""
    if mine > 21 or mine < theirs <= 21:
        print("The dealer is the winner.")
        score["Losses"] += 1
    elif mine == theirs:
        print("The round is a draw.")
        score["Draws"] += 1
    else:
        print("You are the winner.")
        score["Wins"] += 1
    print("Wins: %(Wins)d, Losses: %(Losses)d, Draws: %(Draws)d" % score)


def main():
    """Play until the user quits."""
    player, dealer = hand(), hand("Dealer")
    score = {"Wins": 0, "Losses": 0, "Draws": 0}
    while True:
        pack = deal(player, dealer)
        play(pack, player, dealer)
        dealer.showHand()
        update(score, player.tally(), dealer.tally())
        if input("Type c (continue) or q (quit): ").lower() == "q":
            break
        clear_table(player, dealer)


if __name__ == "__main__":
    main()
