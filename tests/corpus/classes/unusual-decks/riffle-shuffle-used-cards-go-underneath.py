"""Blackjack with a simulated riffle shuffle and one deck all evening."""

import random

RIFFLES = 12
SUITS = "♠♥♦♣"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    """A card such as [Q♥]."""

    def __init__(self, suit, rank):
        """Store the suit symbol and the rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Give back the card as short text."""
        return f"[{self.rank}{self.suit}]"


class deck:
    """A deck that is shuffled the way people do it."""

    def __init__(self):
        """Start in factory order."""
        self.order = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def riffle(self):
        """Split near the middle and let the halves fall together."""
        split = sum(random.random() < 0.5 for _ in self.order)
        left, right = self.order[:split], self.order[split:]
        self.order = []
        while left or right:
            # the thicker half is more likely to drop the next card
            from_left = random.random() < len(left) / (len(left) + len(right))
            self.order.append((left if from_left else right).pop(0))

    def shuffle(self):
        """Riffle enough times to be properly random."""
        for _ in range(RIFFLES):
            self.riffle()

    def draw(self):
        """Take the top card."""
        return self.order.pop(0)

    def put_under(self, used):
        """Slide a finished hand under the deck."""
        while used.cards:
            self.order.append(used.cards.pop())


class hand:
    """Cards dealt to somebody."""

    def __init__(self, owner="Player"):
        """No cards yet."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Show the first card and keep the rest secret."""
        first = self.cards[0]
        print(self.owner + " shows one card: " + first.cardInfo())

    def cardList(self):
        """Show all cards in a row."""
        for one in self.cards:
            print(one.cardInfo(), end="  ")
        print()

    def showHand(self):
        """Show whose hand it is, the cards and the tally."""
        label = "Your" if self.owner == "Player" else self.owner
        print(label, "hand:", end=" ")
        self.cardList()
        print(label, "tally:", self.tally())

    def tally(self):
        """Count the hand, with aces high where they fit."""
        low = sum(min(RANKS.index(item.rank) + 1, 10) for item in self.cards)
        has_ace = any(item.rank == "A" for item in self.cards)
        # Two elevens would be 22, so at most one ace is ever high.
        return low + 10 if has_ace and low <= 11 else low


def deal_in(pack, seats):
    """Go round the table twice."""
    for seat in seats + seats:
        seat.add(pack.draw())


def decide_moves(pack, player):
    """Any beginning of 'hit' or 'stand' is understood."""
    while player.tally() < 21:
        typed = input("Your move (hit/stand): ").strip().lower()
        if typed and "stand".startswith(typed):
            break
        if typed and "hit".startswith(typed):
            player.add(pack.draw())
            player.showHand()


def finish_dealer(pack, dealer, target):
    """Draw to 17, unless the player's total has settled things."""
    while target < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


def record(score, player_total, dealer_total):
    """Announce the result and count it."""
    if player_total == dealer_total:
        key, line = "tied", "Nobody wins, it's a tie."
    elif player_total <= 21 and not player_total < dealer_total <= 21:
        key, line = "won", "You beat the dealer!"
    else:
        key, line = "lost", "The dealer beats you."
    score[key] += 1
    print(line)
    print(", ".join(f"{count} {name}" for name, count in score.items()))


def main():
    """Reuse the same deck and the same two hands."""
    pack, player, dealer = deck(), hand(), hand("Dealer")
    score = {"won": 0, "lost": 0, "tied": 0}
    reply = ""
    while reply not in ("q", "quit"):
        pack.shuffle()
        deal_in(pack, [player, dealer])
        dealer.showFirst()
        player.showHand()
        decide_moves(pack, player)
        finish_dealer(pack, dealer, player.tally())
        record(score, player.tally(), dealer.tally())
        pack.put_under(player)
        pack.put_under(dealer)
        reply = input("Enter for the next hand, q to quit: ").strip().lower()


if __name__ == "__main__":
    main()
