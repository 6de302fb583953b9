"""Blackjack: one player against the dealer, at the console."""
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return self.rank + self.suit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        pass

    def shuffle(self):
        """Put the cards in a random order."""
        pass

    def draw(self):
        """Remove one card from the deck and return it."""
        pass


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        pass


def make_deck():
    """makes a shuffled list"""
    out = []
    for s in "SHDC":
        for r in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]:
            out.append(r + s)
    random.shuffle(out)
    return out


def count_up(lst):
    """counts a list of cards"""
    pts = 0
    for text in lst:
        if text[0] in "JQK":
            pts += 10
        elif text[0] == "A":
            pts += 11
        else:
            pts += int(text[0])
    for text in lst:
        if text[0] == "A" and pts > 21:
            pts -= 10
    return pts


def main():
    """Play rounds of Blackjack until the player quits."""
    w, l, d = 0, 0, 0
    cards = make_deck()
    while True:
        mine = [cards.pop(), cards.pop()]
        dealers = [cards.pop(), cards.pop()]
        print("Dealer:", dealers[0])
        print("You:", mine, count_up(mine))
        while count_up(mine) < 21 and input("[H]it [S]tand: ").lower() == "h":
            mine.append(cards.pop())
            print("You:", mine, count_up(mine))
        while count_up(dealers) < 17:
            dealers.append(cards.pop())
        print("Dealer:", dealers, count_up(dealers))
        if count_up(mine) > 21:
            print("Loss, you busted")
            l += 1
        elif count_up(dealers) > 21 or count_up(mine) > count_up(dealers):
            print("Win!")
            w += 1
        elif count_up(mine) == count_up(dealers):
            print("Draw")
            d += 1
        else:
            print("Loss")
            l += 1
        print(f"Wins: {w} Losses: {l} Draws: {d}")
        if input("[Q]uit or [C]ontinue: ").lower() == "q":
            break


if __name__ == "__main__":
    main()
