"""Blackjack with little boxes round the cards."""
import random


class card:
    def __init__(self, suit, rank):
        """suit is a symbol, rank is a string"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """rank then symbol"""
        return self.rank + self.suit


class deck:
    def __init__(self):
        """all the combinations"""
        self.cards = []
        for symbol in "♦♣♥♠":
            for rank in [str(n) for n in range(2, 11)] + list("JQKA"):
                self.cards.append(card(symbol, rank))

    def shuffle(self):
        """uses the random module"""
        random.shuffle(self.cards)

    def draw(self):
        """last card in the list"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """empty list"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """put it in the list"""
        self.cards.append(card)

    def showFirst(self):
        """just one"""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """all of them"""
        print(" ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """name, cards, total"""
        print(self.owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        """try the ace high, otherwise low"""
        letters = {"A": 1, "K": 10, "Q": 10, "J": 10}
        values = [int(letters.get(item.rank, item.rank)) for item in self.cards]
        if min(values, default=0) == 1 and sum(values) + 10 < 22:
            return sum(values) + 10
        return sum(values)


def boxes(who, cover=False):
    """draws the hand, and covers the second card if asked"""
    faces = [item.cardInfo() for item in who.cards]
    if cover:
        faces[1] = "???"
    print(" " * 7 + "╭───╮" * len(faces))
    print(who.owner.ljust(7) + "".join(f"│{face:>3}│" for face in faces), "total", who.tally())
    print(" " * 7 + "╰───╯" * len(faces))


def round_of_cards():
    """plays a round and returns the column to add to"""
    pile = deck()
    pile.shuffle()
    player, dealer = hand(), hand("Dealer")
    for who in [player, dealer, player, dealer]:
        who.add(pile.draw())
    boxes(dealer, cover=True)
    boxes(player)
    while player.tally() < 21:
        reply = input("╰─ hit or stand? ").lower()
        if reply.startswith("s"):
            break
        if reply.startswith("h"):
            player.add(pile.draw())
            boxes(player)
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(pile.draw())
    boxes(dealer)
    if player.tally() > 21 or player.tally() < dealer.tally() < 22:
        return "lost"
    return "tied" if player.tally() == dealer.tally() else "won"


def main():
    """keeps going until no"""
    columns = {"won": 0, "lost": 0, "tied": 0}
    while True:
        word = round_of_cards()
        columns[word] += 1
        print(f"◆ you {word} ◆")
        print("  ".join(f"{name} ×{count}" for name, count in columns.items()))
        if input("╰─ again, yes or no? ").lower().startswith("n"):
            break


if __name__ == "__main__":
    main()
