"""Blackjack, and you can split a pair like in a real casino (up to 4 hands)."""

import itertools
import random

MAX_HANDS = 4


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Keep suit and rank."""
        self._suit = suit
        self._rank = rank

    def cardInfo(self):
        """Rank and suit as text."""
        return "%s of %s" % (self._rank, self._suit)

    def getRank(self):
        """Just the rank, for spotting pairs."""
        return self._rank


class deck:
    """52 cards."""

    def __init__(self):
        """Every suit paired with every rank."""
        suits = ["clubs", "diamonds", "hearts", "spades"]
        ranks = [str(n) for n in range(2, 11)] + ["jack", "queen", "king", "ace"]
        self._cards = [card(s, r) for s, r in itertools.product(suits, ranks)]

    def shuffle(self):
        """Randomise the order."""
        random.shuffle(self._cards)

    def draw(self):
        """Deal the last card."""
        return self._cards.pop(-1)


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Begin empty."""
        self.owner = owner
        self._cards = []

    def add(self, card):
        """Receive a card."""
        self._cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print("%s's up card: %s" % (self.owner, self._cards[0].cardInfo()))

    def cardList(self):
        """Print all cards."""
        print(*[item.cardInfo() for item in self._cards], sep=" / ")

    def showHand(self):
        """Print owner, cards and tally."""
        print(self.owner, end=": ")
        self.cardList()
        print("  worth %d" % self.tally())

    def tally(self):
        """Try every way to count the aces and keep the best."""
        totals = [0]
        for item in self._cards:
            rank = item.getRank()
            if rank == "ace":
                totals = [t + 1 for t in totals] + [t + 11 for t in totals]
            else:
                totals = [t + (int(rank) if rank.isdigit() else 10) for t in totals]
        safe = [t for t in totals if t <= 21]
        return max(safe) if safe else min(totals)

    def isPair(self):
        """True for exactly two cards of one rank."""
        return len(self._cards) == 2 and self._cards[0].getRank() == self._cards[1].getRank()

    def giveUp(self):
        """Hand over the second card for a split."""
        return self._cards.pop()


def split(current, hands, cards):
    """Turn a pair into two hands and deal one card to each."""
    extra = hand("Player (hand %d)" % (len(hands) + 1))
    extra.add(current.giveUp())
    current.add(cards.draw())
    extra.add(cards.draw())
    hands.append(extra)


def play_hand(current, hands, cards):
    """Ask for moves on one of the player's hands."""
    current.showHand()
    while current.tally() < 21:
        may_split = current.isPair() and len(hands) < MAX_HANDS
        prompt = "h = hit, s = stand, p = split > " if may_split else "h = hit, s = stand > "
        key = input(prompt).strip().lower()
        if key == "s":
            break
        elif key == "h":
            current.add(cards.draw())
        elif key == "p" and may_split:
            split(current, hands, cards)
        else:
            print("Not an option.")
            continue
        current.showHand()


def outcome(mine, theirs):
    """0 for a win, 1 for a loss, 2 for a draw."""
    if mine > 21:
        return 1
    if mine == theirs:
        return 2
    return 0 if theirs > 21 or mine > theirs else 1


def play_round(score):
    """One deal, which may turn into several hands."""
    cards = deck()
    cards.shuffle()
    hands, dealer = [hand()], hand("Dealer")
    for who in [hands[0], dealer] * 2:
        who.add(cards.draw())
    dealer.showFirst()
    if hands[0].tally() == 21 or dealer.tally() == 21:
        hands[0].showHand()
        print("Blackjack on the table!")
    else:
        # the list grows while we loop, so split hands get their turn too
        for current in hands:
            play_hand(current, hands, cards)
        while dealer.tally() < 17 and any(h.tally() <= 21 for h in hands):
            dealer.add(cards.draw())
    dealer.showHand()
    for current in hands:
        index = outcome(current.tally(), dealer.tally())
        score[index] += 1
        print(current.owner, ["wins!", "loses.", "ties with the dealer."][index])


def main():
    """Loop until the player is done."""
    score = [0, 0, 0]
    reply = "c"
    while reply not in ("q", "quit"):
        play_round(score)
        print("Wins: %d | Losses: %d | Draws: %d" % tuple(score))
        reply = input("c = continue, q = quit > ").strip().lower()


if __name__ == "__main__":
    main()
