# Eco blackjack: we never open a second deck, everything is recycled
import random


class card:
    def __init__(self, suit, rank):
        """100% recycled card"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """its label"""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """the only 52 cards there will be"""
        self.fresh = [card(suit, rank) for suit in ["Clubs", "Spades", "Hearts", "Diamonds"]
                      for rank in "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()]
        self.bin = []

    def shuffle(self):
        """turn the compost"""
        random.shuffle(self.fresh)

    def draw(self):
        """empty the bin back in when we run out"""
        if len(self.fresh) == 0:
            self.fresh = self.bin
            self.bin = []
            self.shuffle()
        return self.fresh.pop()


class hand:
    def __init__(self, owner="Player"):
        """a reusable hand"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """pick a card"""
        self.cards.append(card)

    def showFirst(self):
        """the one above ground"""
        print("🌱", self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """all the leaves"""
        for leaf in self.cards:
            print("   🍃", leaf.cardInfo())

    def showHand(self):
        """the whole plant"""
        print("🌳", self.owner)
        self.cardList()
        print("   grown to", self.tally())

    def tally(self):
        """add up, ace is 11 when there is space"""
        ranks = [leaf.rank for leaf in self.cards]
        size = sum(int(rank) if rank.isdigit() else 1 if rank == "Ace" else 10 for rank in ranks)
        return size + 10 if "Ace" in ranks and size < 12 else size


def grow(pack, you):
    """the player's turn"""
    while you.tally() < 21:
        job = input("(w)ater = hit, (p)ick = stand: ").lower()
        if job == "p":
            break
        if job == "w":
            you.add(pack.draw())
            you.showHand()


def season(pack, you, dealer):
    """one round"""
    for plant in (you, dealer, you, dealer):
        plant.add(pack.draw())
    dealer.showFirst()
    you.showHand()
    if you.tally() != 21 and dealer.tally() != 21:
        grow(pack, you)
        while you.tally() <= 21 and dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()
    if you.tally() > 21 or you.tally() < dealer.tally() <= 21:
        return "lost"
    return "drew" if you.tally() == dealer.tally() else "won"


def tidy(pack, you, dealer):
    """clear the table into the bin"""
    pack.bin.extend(you.cards)
    you.cards = []
    dealer.cards = []


def main():
    """every round plants something in the garden"""
    pack, you, dealer = deck(), hand(), hand("Dealer")
    pack.shuffle()
    plants = {"won": "🌻", "lost": "🥀", "drew": "🌾"}
    garden = []
    while True:
        garden.append(season(pack, you, dealer))
        print("You", garden[-1] + "!")
        for word in plants:
            print(word, garden.count(word), plants[word] * garden.count(word))
        tidy(pack, you, dealer)
        if input("Another season? (y/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()
