"""Blackjack: whoever gets nearest to 21 wins."""
import random

GOAL = 21


class card:
    def __init__(self, suit, rank):
        """Rank is a number from 1 to 13."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Look the rank up in a list."""
        labels = "- Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
        return labels[self.rank] + " of " + self.suit


class deck:
    def __init__(self):
        """Thirteen cards of each suit."""
        suits = ["Clubs", "Hearts", "Diamonds", "Spades"]
        self.stock = [card(suit, rank + 1) for suit in suits for rank in range(13)]

    def shuffle(self):
        """Reorder the stock."""
        random.shuffle(self.stock)

    def draw(self):
        """Deal from the stock."""
        return self.stock.pop()


class hand:
    def __init__(self, owner="Player"):
        """An owner and no cards."""
        self.owner = owner
        self.dealt = []

    def add(self, card):
        """Remember a dealt card."""
        self.dealt.append(card)

    def showFirst(self):
        """Only the first dealt card."""
        print(f"{self.owner}'s visible card: {self.dealt[0].cardInfo()}")

    def cardList(self):
        """Each dealt card."""
        for each in self.dealt:
            print("    " + each.cardInfo())

    def showHand(self):
        """Heading, cards, sum."""
        print(f"{self.owner}'s cards")
        self.cardList()
        print(f"    Sum: {self.tally()}")

    def tally(self):
        """Sum with one ace high if it fits."""
        ranks = [each.rank for each in self.dealt]
        hard = sum(10 if rank > 10 else rank for rank in ranks)
        return hard + 10 if 1 in ranks and hard + 10 <= GOAL else hard


def offer_cards(pack, player):
    """Tell the player how far off they are and offer a card."""
    while player.tally() < GOAL:
        reply = input(f"You are {GOAL - player.tally()} away. Take a card? (y/n) ").lower()
        if reply == "n":
            return
        if reply == "y":
            player.add(pack.draw())
            player.showHand()


def decide(player, dealer):
    """Compare the distances from 21."""
    if player.tally() > GOAL:
        return "lost"
    my_gap = abs(GOAL - player.tally())
    dealer_gap = abs(GOAL - dealer.tally())
    print(f"You are {my_gap} away and the dealer is {dealer_gap} away.")
    if my_gap == dealer_gap:
        return "tied"
    return "won" if my_gap < dealer_gap else "lost"


def play_round():
    """Deal and play one round."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for person in [player] * 2 + [dealer] * 2:
        person.add(pack.draw())
    player.showHand()
    dealer.showFirst()
    if player.tally() < GOAL:
        offer_cards(pack, player)
        while dealer.tally() < 17 and player.tally() <= GOAL:
            dealer.add(pack.draw())
    dealer.showHand()
    return decide(player, dealer)


def main():
    """Count the rounds won, lost and tied."""
    rounds = {"won": 0, "lost": 0, "tied": 0}
    while True:
        result = play_round()
        rounds[result] += 1
        print(f"You {result}!")
        print(" | ".join(f"Rounds {word}: {amount}" for word, amount in rounds.items()))
        if input("Stop playing? (y/n) ").lower() == "y":
            break


if __name__ == "__main__":
    main()
