# Blackjack is like darts: you count DOWN from 21 and whoever is nearest wins.
import random

PIPS = {"Ace": 1, "Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7, "Eight": 8,
        "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    def __init__(self, suit, rank):
        """Remember both."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Suit first."""
        return self.suit + " " + self.rank


class deck:
    def __init__(self):
        """All the cards."""
        self.case = [card(suit, rank) for suit in ("Club", "Heart", "Spade", "Diamond")
                     for rank in PIPS]

    def shuffle(self):
        """Mix them up."""
        random.shuffle(self.case)

    def draw(self):
        """Take one out."""
        return self.case.pop()


class hand:
    def __init__(self, owner="Player"):
        """Nothing thrown."""
        self.owner = owner
        self.thrown = []

    def add(self, card):
        """One more on the board."""
        self.thrown.append(card)

    def showFirst(self):
        """The first throw."""
        print(self.owner, "threw", self.thrown[0].cardInfo(), "first")

    def cardList(self):
        """Each throw as a dart."""
        for dart in self.thrown:
            print("  >>---", dart.cardInfo())

    def showHand(self):
        """Chalk it up."""
        print(self.owner)
        self.cardList()
        print("  scored", self.tally(), "and requires", 21 - self.tally())

    def tally(self):
        """Ace is 11 if it fits."""
        pips = [PIPS[dart.rank] for dart in self.thrown]
        return sum(pips) + 10 if 1 in pips and sum(pips) < 12 else sum(pips)

    def miss(self):
        """How far off. Going over is worse than any score under."""
        return 21 - self.tally() if self.tally() <= 21 else 100 + self.tally()


def visit(cards, player):
    """Throw until you stop."""
    while player.tally() < 21:
        call = input("throw / stop: ").strip().lower()
        if call == "stop":
            break
        if call == "throw":
            player.add(cards.draw())
            player.showHand()


def leg():
    """One round. Both always get their turn unless there is a blackjack."""
    cards, player, dealer = deck(), hand(), hand("Dealer")
    cards.shuffle()
    for thrower in (player, player, dealer, dealer):
        thrower.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    if player.miss() and dealer.miss():
        visit(cards, player)
        while dealer.tally() < 17:
            dealer.add(cards.draw())
    dealer.showHand()
    if player.miss() == dealer.miss():
        return "Halved"
    return min(player, dealer, key=hand.miss).owner


def main():
    """Legs until closing time."""
    legs = {"Player": 0, "Halved": 0, "Dealer": 0}
    while True:
        winner = leg()
        legs[winner] += 1
        print("Leg halved, a draw." if winner == "Halved" else "Game shot, " + winner + "!")
        print("Player {Player} | halved {Halved} | {Dealer} Dealer".format(**legs))
        if input("game on / last orders (quit): ").strip().lower()[:1] in ("l", "q"):
            break


if __name__ == "__main__":
    main()
