"""Blackjack. I wrote it on my phone so I could only test the classes."""
import random

wins = 0
losses = 0
draws = 0
WORTH = dict(zip("A23456789TJQK", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))
LONG_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


class card:
    def __init__(self, suit, rank):
        """Rank is one letter, like on poker sites."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Spell the card out."""
        return f"{LONG_NAMES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        """Every rank in every suit."""
        suits = ["spades", "hearts", "diamonds", "clubs"]
        self.remaining = [card(suit, rank) for rank in WORTH for suit in suits]

    def shuffle(self):
        """Sort by a random key."""
        self.remaining.sort(key=lambda _: random.random())

    def draw(self):
        """Pop the last card."""
        return self.remaining.pop()


class hand:
    def __init__(self, owner="Player"):
        """Make an empty hand."""
        self.owner = owner
        self.holding = []

    def add(self, card):
        """Keep the card."""
        self.holding.append(card)

    def showFirst(self):
        """Only the up card."""
        print("Dealer's up card:", self.holding[0].cardInfo())

    def cardList(self):
        """All cards on one line."""
        print(" / ".join(one.cardInfo() for one in self.holding))

    def showHand(self):
        """Name, cards and count."""
        print(self.owner, "holds", end=" ")
        self.cardList()
        print("Count:", self.tally())

    def tally(self):
        """Use the soft count if it is safe."""
        hard = sum(WORTH[one.rank] for one in self.holding)
        soft = hard + 10 * any(one.rank == "A" for one in self.holding)
        return hard if soft > 21 else soft


def starting_hand(owner, pack):
    """Deal two cards to somebody."""
    new_hand = hand(owner)
    new_hand.add(pack.draw())
    new_hand.add(pack.draw())
    return new_hand


def your_go(you, pack):
    """Take cards until you stay."""
    you.showHand()
    while you.tally() < 21 and input("Hit? (y/n): ").lower() == "y":
        you.add(pack.draw())
        you.showHand()


def dealers_go(dealer, pack):
    """Dealer has to get to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def showdown(yours, dealers):
    """Compare the counts and update the score."""
    if yours <= 21 and (dealers > 21 or yours > dealers):
        wins += 1
        print("You win the round")
    elif yours == dealers:
        draws += 1
        print("Push")
    else:
        losses += 1
        print("You lose the round")


def main():
    """Loop the rounds."""
    while True:
        pack = deck()
        pack.shuffle()
        you = starting_hand("Player", pack)
        dealer = starting_hand("Dealer", pack)
        dealer.showFirst()
        your_go(you, pack)
        if you.tally() < 21:  # no point after a bust or a 21
            dealers_go(dealer, pack)
        dealer.showHand()
        showdown(you.tally(), dealer.tally())
        print(f"{wins} wins, {losses} losses, {draws} draws")
        if input("Deal again? (y/n): ").lower() != "y":
            return


if __name__ == "__main__":
    main()
