"""Blackjack that teaches Hi-Lo card counting.

2-6 count +1, 7-9 count 0, tens and aces count -1. The deck is kept between
rounds (or there would be nothing to count).
"""
import random

NAMES = [None, "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RESHUFFLE_BELOW = 22


class card:
    def __init__(self, suit, rank):
        """Suit and rank are positions in the lists above."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Look both up and return the name."""
        return NAMES[self.rank] + " of " + SUITS[self.suit]

    def hiLo(self):
        """What this card does to the count."""
        if 2 <= self.rank <= 6:
            return 1
        return 0 if 7 <= self.rank <= 9 else -1


class deck:
    def __init__(self):
        """Number the cards 0 to 51."""
        self.left = [card(n % 4, n // 4 + 1) for n in range(52)]

    def shuffle(self):
        """Shuffle the cards that are left."""
        random.shuffle(self.left)

    def draw(self):
        """Deal from the top."""
        return self.left.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """No cards and a running hard total."""
        self.owner = owner
        self.cards = []
        self.hard = 0

    def add(self, card):
        """Keep the card and update the hard total."""
        self.cards.append(card)
        self.hard += min(10, card.rank)

    def showFirst(self):
        """Print the up card."""
        print(self.owner, "is showing", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards."""
        print(", ".join([seen.cardInfo() for seen in self.cards]))

    def showHand(self):
        """Print owner, cards and total."""
        print(self.owner, "has:", end=" ")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        """Hard total, plus 10 if an ace fits as 11."""
        for seen in self.cards:
            if seen.rank == 1 and self.hard < 12:
                return self.hard + 10
        return self.hard


def count_of(cards):
    """Hi-Lo count of some cards."""
    return sum(seen.hiLo() for seen in cards)


def moves(pack, me, known):
    """Player's turn. known is the count of all visible cards but mine."""
    while me.tally() < 21:
        typed = input("h)it s)tand c)ount: ").lower().strip()
        if typed == "h":
            me.add(pack.draw())
            me.showHand()
        elif typed == "c":
            print("Running count is %+d" % (known + count_of(me.cards)))
        elif typed == "s":
            return


def sign(me, dealer):
    """+1 if I won, -1 if I lost, 0 for a push."""
    if me.tally() > 21:
        return -1
    if dealer.tally() > 21:
        return 1
    return (me.tally() > dealer.tally()) - (me.tally() < dealer.tally())


def hand_of_play(pack, count):
    """Play a round. Return its sign and the new count."""
    me, dealer = hand(), hand("Dealer")
    for taker in [me, dealer, me, dealer]:
        taker.add(pack.draw())
    dealer.showFirst()
    me.showHand()
    # the hole card is not counted until it has been turned over
    moves(pack, me, count + dealer.cards[0].hiLo())
    while me.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    return sign(me, dealer), count + count_of(me.cards + dealer.cards)


def pop_quiz(count):
    """Check whether the player kept up."""
    try:
        right = int(input("Pop quiz! What is the running count? ")) == count
    except ValueError:
        right = False
    print("Spot on." if right else "Not quite, it is %+d." % count)


def main():
    """Run the trainer, with a quiz every third round."""
    pack, count, signs = None, 0, []
    while True:
        if pack is None or len(pack.left) < RESHUFFLE_BELOW:
            print("** Fresh deck, the count goes back to zero **")
            pack, count = deck(), 0
            pack.shuffle()
        last, count = hand_of_play(pack, count)
        signs.append(last)
        print(["Push", "You win", "You lose"][last])
        print("Wins:", signs.count(1), "Losses:", signs.count(-1), "Pushes:", signs.count(0))
        if len(signs) % 3 == 0:
            pop_quiz(count)
        if input("Next hand? y/n: ").lower().strip() == "n":
            break


if __name__ == "__main__":
    main()
