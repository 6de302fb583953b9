# Blackjack. Fast version: just tap Enter for cards.
import random
from itertools import count


class card:
    def __init__(self, suit, rank):
        # store them
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # rank then suit
        return self.rank + " " + self.suit


class deck:
    def __init__(self):
        # build it
        self.cards = []
        for suit in ("♥", "♠", "♦", "♣"):
            for rank in ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"):
                self.cards.insert(0, card(suit, rank))

    def shuffle(self):
        # mix it
        random.shuffle(self.cards)

    def draw(self):
        # pop it
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # blank hand
        self.owner = owner
        self.cards = []

    def add(self, card):
        # append it
        self.cards.append(card)

    def showFirst(self):
        # up card
        print(self.owner.lower(), "up card", self.cards[0].cardInfo(), sep="\t")

    def cardList(self):
        # tab between cards
        print(*[c.cardInfo() for c in self.cards], sep="\t", end="\t")

    def showHand(self):
        # name, cards, total
        print(self.owner, end="\t")
        self.cardList()
        print("total", self.tally())

    def tally(self):
        # start aces at 11 and take off tens
        ranks = [c.rank for c in self.cards]
        total = sum(11 if r == "A" else int(r) if r.isnumeric() else 10 for r in ranks)
        for lowered in range(ranks.count("A") + 1):
            if total - 10 * lowered <= 21:
                break
        return total - 10 * lowered


def hits(player):
    # yields once for every card the player wants
    while player.tally() < 21:
        typed = input("[Enter = hit, s = stand] ").strip().lower()
        if typed == "s":
            return
        if typed == "":
            yield


def one_hand():
    # returns the word to print
    shoe = deck()
    shoe.shuffle()
    shoe.draw()  # burn a card like the casino does
    player, dealer = hand(), hand("Dealer")
    for seat in (player, dealer) * 2:
        seat.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() == 21:
        dealer.showHand()
        return "push" if dealer.tally() == 21 else "win"
    for _ in hits(player):
        player.add(shoe.draw())
        player.showHand()
    if player.tally() >= 21:
        return "win" if player.tally() == 21 else "lose"
    while dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()
    if dealer.tally() == player.tally():
        return "push"
    return "lose" if player.tally() < dealer.tally() < 22 else "win"


def main():
    # the hand numbers go into three lists
    piles = {"win": [], "lose": [], "push": []}
    for number in count(1):
        print("\nhand", number)
        word = one_hand()
        piles[word].append(number)
        print("wins", len(piles["win"]), "losses", len(piles["lose"]), "pushes", len(piles["push"]))
        print("this hand: you", word)
        if input("[Enter = next hand, q = quit] ").strip().lower() == "q":
            print("hands you won:", piles["win"])
            break


main()
