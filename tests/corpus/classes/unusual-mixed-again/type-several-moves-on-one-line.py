"""Speedrun blackjack. You can type ahead: hhs is hit, hit, stand."""
import random
import time

SUITS = "♣♦♥♠"
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
waiting = []  # letters typed but not used yet


class card:
    def __init__(self, suit, rank):
        """Store as a pair."""
        self.pair = (rank, suit)

    def cardInfo(self):
        """Suit goes first."""
        return self.pair[1] + self.pair[0]

    def __int__(self):
        """Low value of the card."""
        return min(RANKS.index(self.pair[0]) + 1, 10)


class deck:
    def __init__(self):
        """52 cards."""
        self.cards = [card(suit, rank) for rank in RANKS for suit in SUITS]

    def shuffle(self):
        """Mix."""
        random.shuffle(self.cards)

    def draw(self):
        """Any card at all, for extra randomness."""
        return self.cards.pop(random.randrange(len(self.cards)))


class hand:
    def __init__(self, owner="Player"):
        """Empty."""
        self.owner, self.cards = owner, []

    def add(self, card):
        """Returns the hand so calls can be chained."""
        self.cards.append(card)
        return self

    def showFirst(self):
        """First card as text."""
        return self.cards[0].cardInfo()

    def cardList(self):
        """Cards as a sum."""
        return "+".join(held.cardInfo() for held in self.cards)

    def showHand(self):
        """Player:♣4+♥K=14"""
        print(f"{self.owner}:{self.cardList()}={self.tally()}")

    def tally(self):
        """Best value."""
        values = list(map(int, self.cards))
        return sum(values) + 10 * (1 in values) * (sum(values) < 12)


def next_key(allowed, prompt):
    """Use up typed letters before asking. A line with other letters in it is thrown away."""
    while not waiting:
        typed = input(prompt).lower().replace(" ", "")
        if set(typed) <= set(allowed):
            waiting.extend(typed)
    return waiting.pop(0)


def run(shoe):
    """One round, returns W, L or D."""
    you = hand().add(shoe.draw()).add(shoe.draw())
    cpu = hand("Dealer").add(shoe.draw()).add(shoe.draw())
    print(f"Dealer:{cpu.showFirst()}+?")
    you.showHand()
    if you.tally() < 21 > cpu.tally():
        while you.tally() < 21 and next_key("hs", "h/s>") == "h":
            you.add(shoe.draw()).showHand()
        while you.tally() <= 21 and cpu.tally() < 17:
            cpu.add(shoe.draw())
    cpu.showHand()
    if you.tally() > 21 or you.tally() < cpu.tally() <= 21:
        return "L"
    return "D" if you.tally() == cpu.tally() else "W"


def main():
    """Rounds against the clock. New deck once it is half gone."""
    print("h=hit s=stand r=replay q=quit, hhs does three moves at once")
    shoe, splits = None, ""
    while True:
        if shoe is None or len(shoe.cards) < 26:
            shoe = deck()
            shoe.shuffle()
        started = time.time()
        splits += run(shoe)
        waiting.clear()
        print({"W": "gg, W for you", "L": "rip, L for you", "D": "tie"}[splits[-1]],
              f"[{time.time() - started:.2f}s]")
        print(*(f"{splits.count(letter)}{letter}" for letter in "WLD"))
        if next_key("rq", "r/q>") == "q":
            return
        waiting.clear()


if __name__ == "__main__":
    main()
