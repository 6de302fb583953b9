"""Blackjack where hands show both of their totals and the dealer thinks out loud."""

import random

LOW_VALUE = {"Ace": 1, "Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7,
             "Eight": 8, "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10, "King": 10}


class Card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Save the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Catalogue style: 'Hearts, Ten of'."""
        return f"{self.suit}, {self.rank} of"


class Deck:
    """A pack that takes its cards back after each round."""

    def __init__(self):
        """Build the pack."""
        self.cards = [Card(suit, rank) for rank in LOW_VALUE
                      for suit in ("Spades", "Hearts", "Diamonds", "Clubs")]

    def shuffle(self):
        """Randomise the order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove and return the first card."""
        return self.cards.pop(0)

    def collect(self, *hands):
        """Take the cards out of these hands."""
        for finished in hands:
            self.cards.extend(finished.cards)
            finished.cards *= 0


class Hand:
    """Cards, with a low and a high way to count them."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def totals(self):
        """Return (aces low, best total)."""
        low = sum(LOW_VALUE[held.rank] for held in self.cards)
        has_ace = "Ace" in [held.rank for held in self.cards]
        return low, low + 10 if has_ace and low <= 11 else low

    def tally(self):
        """The best total."""
        return self.totals()[1]

    def showFirst(self):
        """Print the first card."""
        print(f"{self.owner} shows: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print all the cards."""
        for held in self.cards:
            print("  -", held.cardInfo())

    def showHand(self):
        """Print the hand, and the low total too if it is different."""
        low, best = self.totals()
        print(self.owner)
        self.cardList()
        print(f"  {best}" + (f" (or {low})" if low != best else ""))


def player_turn(pack, player):
    """Ask until the player stands or reaches 21 or more."""
    while player.tally() < 21:
        thought = input("You think: 'more' or 'enough'? ").strip().lower()
        if thought in ("enough", "e"):
            break
        if thought in ("more", "m"):
            player.add(pack.draw())
            player.showHand()


def dealer_turn(pack, dealer):
    """The dealer draws while the count is short of 17, or stops on a good high total."""
    low, best = dealer.totals()
    while low < 17 and best <= 17:
        print(f"Dealer thinks: 'Only {low}. I need another.'")
        dealer.add(pack.draw())
        low, best = dealer.totals()
    print(f"Dealer thinks: '{best}. That is the end of me drawing.'")


def conclude(mine, theirs):
    """Return the heading that this round goes under."""
    if mine > 21 or mine < theirs <= 21:
        return "lost"
    return "drawn" if mine == theirs else "won"


def main():
    """Play with one pack and two hands throughout."""
    pack, player, dealer = Deck(), Hand(), Hand("Dealer")
    rounds = {"won": [], "lost": [], "drawn": []}
    for number in range(1, 1000000):
        pack.shuffle()
        for thinker in (player, dealer, player, dealer):
            thinker.add(pack.draw())
        dealer.showFirst()
        player.showHand()
        if player.tally() < 21:
            player_turn(pack, player)
            if player.tally() <= 21:
                dealer_turn(pack, dealer)
        dealer.showHand()
        heading = conclude(player.tally(), dealer.tally())
        rounds[heading].append(number)
        print(f"You have {heading} round {number}.")
        print(", ".join(f"{name}: {len(which)}" for name, which in rounds.items()))
        pack.collect(player, dealer)
        if input("You think: 'again' or 'bed'? ").strip().lower() in ("bed", "b"):
            break
    print("Rounds you won:", *rounds["won"])


if __name__ == "__main__":
    main()
