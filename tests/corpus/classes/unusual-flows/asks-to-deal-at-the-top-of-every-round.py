"""Blackjack as a generator: the game yields questions and main() fetches the answers."""

import random

SUITS = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}
COURT = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}


class card:
    """A card with a rank from 2 to 14."""

    def __init__(self, suit, rank):
        """Store both parts."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Spell the card out."""
        return f"{COURT.get(self.rank, self.rank)} of {SUITS.get(self.suit, self.suit)}"


class deck:
    """The draw pile."""

    def __init__(self):
        """Fill the pile."""
        self.pile = [card(suit, rank) for suit in SUITS for rank in range(2, 15)]

    def shuffle(self):
        """Scramble the pile."""
        random.shuffle(self.pile)

    def draw(self):
        """Take from the pile."""
        return self.pile.pop()


class hand:
    """One side's cards."""

    def __init__(self, owner="Player"):
        """Hold nothing yet."""
        self.owner = owner
        self.holding = []

    def add(self, card):
        """Hold one more."""
        self.holding.append(card)

    def showFirst(self):
        """Reveal the first card."""
        print(f"{self.owner} reveals {self.holding[0].cardInfo()}")

    def cardList(self):
        """Reveal all cards."""
        print("; ".join(map(card.cardInfo, self.holding)))

    def showHand(self):
        """Reveal the owner, cards and total."""
        print(self.owner, "->", end=" ")
        self.cardList()
        print("Total ->", self.tally())

    def tally(self):
        """Count aces low, then promote one if it fits."""
        ranks = [held.rank for held in self.holding]
        hard = sum(1 if rank == 14 else min(rank, 10) for rank in ranks)
        return hard + 10 * (14 in ranks and hard <= 11)


def choose(question, first, second):
    """Yield the question until one of two words comes back. True for the first."""
    while True:
        reply = yield f"{question} <{first}|{second}> "
        if reply in (first, first[0], second, second[0]):
            return reply[0] == first[0]


def outcome(mine, theirs):
    """Return 1, -1 or 0 from the player's side."""
    if mine > 21:
        return -1
    if theirs > 21:
        return 1
    return (mine > theirs) - (mine < theirs)


def moves(pile, player):
    """Yield the player's questions."""
    while player.tally() < 21 and (yield from choose("Your move?", "hit", "stand")):
        player.add(pile.draw())
        player.showHand()


def one_round(pile):
    """Yield a round's questions, and return its outcome."""
    player, dealer = hand(), hand("Dealer")
    for side in (dealer, player) * 2:
        side.add(pile.draw())
    player.showHand()
    dealer.showFirst()
    if dealer.tally() < 21:
        yield from moves(pile, player)
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(pile.draw())
    dealer.showHand()
    return outcome(player.tally(), dealer.tally())


def session():
    """Every pass begins with the score, a shuffle and an invitation, even the first."""
    results = []
    while True:
        print(f"Wins: {results.count(1)}  Losses: {results.count(-1)}  Draws: {results.count(0)}")
        pile = deck()
        pile.shuffle()
        if not (yield from choose(f"Deal round {len(results) + 1}?", "yes", "no")):
            return
        results.append((yield from one_round(pile)))
        print({1: "You win.", -1: "You lose.", 0: "Push."}[results[-1]])


def main():
    """The only place that reads the keyboard."""
    game = session()
    try:
        prompt = next(game)
        while True:
            prompt = game.send(input(prompt).strip().lower())
    except StopIteration:
        print("Bye.")


if __name__ == "__main__":
    main()
