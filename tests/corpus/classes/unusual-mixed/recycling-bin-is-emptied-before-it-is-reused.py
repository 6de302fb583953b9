"""Eco blackjack: no new decks are ever made. Used cards are recycled."""

import random


class card:
    """A reusable card."""

    def __init__(self, suit, rank):
        """Each card counts how often it has been used."""
        self.suit = suit
        self.rank = rank
        self.uses = 0

    def cardInfo(self):
        """Rank and suit."""
        return f"{self.rank} of {self.suit}"


class deck:
    """The only deck, and its recycling bin."""

    def __init__(self):
        """Manufacture 52 cards, once."""
        self.bin = []
        self.cards = []
        for suit in ("Clubs", "Hearts", "Spades", "Diamonds"):
            for rank in "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split():
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix the cards."""
        random.shuffle(self.cards)

    def recycle(self):
        """The bin becomes the deck, and then the bin is emptied."""
        print("♻ Recycling...")
        self.cards = self.bin
        self.bin.clear()
        self.shuffle()

    def draw(self):
        """Use a card, recycling first if there are none."""
        if len(self.cards) == 0:
            self.recycle()
        top = self.cards.pop()
        top.uses += 1
        return top


class hand:
    """A reusable hand."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Borrow a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card."""
        print(f"{self.owner} shows {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print all the cards."""
        print(", ".join(borrowed.cardInfo() for borrowed in self.cards))

    def showHand(self):
        """Print the owner, cards and tally."""
        print(f"{self.owner} is borrowing:")
        self.cardList()
        print(f"Value: {self.tally()}")

    def tally(self):
        """Value of the cards."""
        value = 0
        ace = False
        for borrowed in self.cards:
            ace = ace or borrowed.rank == "Ace"
            if borrowed.rank.isdigit():
                value += int(borrowed.rank)
            else:
                value += 1 if borrowed.rank == "Ace" else 10
        return value + 10 if ace and value <= 11 else value


def set_out(pack, player, dealer):
    """Bin last round's cards and deal."""
    for holder in (player, dealer):
        pack.bin.extend(holder.cards)
        holder.cards = []
    for holder in (player, dealer, player, dealer):
        holder.add(pack.draw())
    dealer.showFirst()
    player.showHand()


def consume(pack, player, dealer):
    """Both turns."""
    if player.tally() == 21:
        return
    while player.tally() < 21:
        need = input("Do you really need another card? (yes/no) ").strip().lower()
        if need in ("no", "n"):
            break
        if need in ("yes", "y"):
            player.add(pack.draw())
            player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())


def plant(mine, theirs, garden):
    """Every result plants something."""
    if mine > 21 or mine < theirs <= 21:
        print("You lose. A cactus grows.")
        garden.append("🌵")
    elif mine == theirs:
        print("A draw. A seedling grows.")
        garden.append("🌱")
    else:
        print("You win. A tree grows.")
        garden.append("🌳")
    print("".join(garden))
    print(f"{garden.count('🌳')} wins, {garden.count('🌵')} losses, {garden.count('🌱')} draws")


def main():
    """Play sustainably."""
    pack, player, dealer, garden = deck(), hand(), hand("Dealer"), []
    pack.shuffle()
    while True:
        set_out(pack, player, dealer)
        consume(pack, player, dealer)
        dealer.showHand()
        plant(player.tally(), dealer.tally(), garden)
        if input("Keep gardening? (yes/no) ").strip().lower() in ("no", "n"):
            break


if __name__ == "__main__":
    main()
