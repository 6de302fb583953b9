"""Blackjack trainer. A coach tells you the odds and grades your choices."""

import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and rank, and work out the low value once."""
        self.suit = suit
        self.rank = str(rank)
        self.low = int(rank) if self.rank.isdigit() else 1 if self.rank[0] == "A" else 10

    def cardInfo(self):
        """Return the name."""
        return self.rank + " of " + self.suit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Build suit by suit."""
        self.cards = []
        for suit in ["Diamonds", "Clubs", "Hearts", "Spades"]:
            self.cards.extend(card(suit, n) for n in range(2, 11))
            self.cards.extend(card(suit, name) for name in ["Jack", "Queen", "King", "Ace"])

    def shuffle(self):
        """Random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove the first card and return it."""
        chosen = self.cards[0]
        self.cards = self.cards[1:]
        return chosen


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """No cards yet."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the up card."""
        print(f"{self.owner}'s up card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards as a sum."""
        print(" + ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the hand and say if it is soft or hard."""
        print(f"{self.owner}: ", end="")
        self.cardList()
        print("    soft" if self.tally() > self.lowest() else "    hard", self.tally())

    def lowest(self):
        """The total with every ace as 1."""
        return sum(held.low for held in self.cards)

    def tally(self):
        """The best total."""
        has_ace = any(held.low == 1 for held in self.cards)
        return self.lowest() + 10 * (has_ace and self.lowest() <= 11)


def coach(pack, player, dealer):
    """Print the odds and return the advice. The hole card counts as unseen."""
    unseen = pack.cards + dealer.cards[1:]
    bad = sum(player.lowest() + maybe.low > 21 for maybe in unseen)
    limit = 13 if 2 <= dealer.cards[0].low <= 6 else 17
    advice = "hit" if player.tally() < limit else "stand"
    print(f"Coach: {bad} of {len(unseen)} unseen cards would bust you "
          f"({bad / len(unseen):.0%}). I would {advice}.")
    return advice


def choose(advice):
    """Get hit or stand. Enter alone follows the coach."""
    while True:
        typed = input(f"hit / stand [Enter = {advice}]: ").strip().lower() or advice
        for move in ("hit", "stand"):
            if move.startswith(typed):
                return move


def player_turn(pack, player, dealer, agreed):
    """Play the hand, noting each time whether the coach was followed."""
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21:
        advice = coach(pack, player, dealer)
        move = choose(advice)
        agreed.append(move == advice)
        if move == "stand":
            break
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, player, dealer):
    """The dealer only needs to draw against a live hand that is not a blackjack."""
    blackjack = player.tally() == 21 and len(player.cards) == 2
    while not blackjack and player.tally() <= 21 and dealer.tally() <= 16:
        dealer.add(pack.draw())
    dealer.showHand()


def report(mine, theirs, stats):
    """Decide the round and print the statistics."""
    if mine <= 21 and (mine > theirs or theirs > 21):
        key = "won"
    else:
        key = "tied" if mine == theirs else "lost"
    stats[key] += 1
    played = sum(stats.values())
    print(f"You {key} this hand.")
    for name, count in stats.items():
        print(f"  {count / played:6.1%} {name} ({count} of {played})")


def main():
    """Run a training session."""
    stats, agreed = {"won": 0, "lost": 0, "tied": 0}, []
    while True:
        pack, player, dealer = deck(), hand(), hand("Dealer")
        pack.shuffle()
        for side in [player, dealer, player, dealer]:
            side.add(pack.draw())
        player_turn(pack, player, dealer, agreed)
        dealer_turn(pack, player, dealer)
        report(player.tally(), dealer.tally(), stats)
        if input("Keep training? [Y/n] ").strip().lower() in ("n", "no"):
            break
    print(f"You agreed with the coach on {sum(agreed)} of {len(agreed)} moves.")


if __name__ == "__main__":
    main()
