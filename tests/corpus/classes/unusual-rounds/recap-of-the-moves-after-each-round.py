"""Blackjack with a diary of what happened in the round."""

import random
from collections import Counter


class card:
    """A playing card."""

    def __init__(self, suit, rank):
        """Hold on to the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card."""
        return f"{self.rank} of {self.suit}".title()


class deck:
    """The pack."""

    def __init__(self):
        """Put the pack together."""
        pips = [str(pip) for pip in range(2, 11)]
        self.remaining = [card(suit, rank)
                          for rank in ["ace", *pips, "jack", "queen", "king"]
                          for suit in ["hearts", "spades", "diamonds", "clubs"]]

    def shuffle(self):
        """Sort by random numbers."""
        self.remaining.sort(key=lambda unused: random.random())

    def draw(self):
        """Give up one card."""
        return self.remaining.pop()


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Nothing is held yet."""
        self.owner = owner
        self.held = []

    def add(self, card):
        """Pick up a card."""
        self.held.append(card)

    def showFirst(self):
        """Print the open card."""
        print(f"{self.owner}'s open card is the {self.held[0].cardInfo()}")

    def cardList(self):
        """Print the names of the cards."""
        print("   " + ", ".join(map(card.cardInfo, self.held)))

    def showHand(self):
        """Print the owner, cards and count."""
        print(self.owner)
        self.cardList()
        print(f"   count: {self.tally()}")

    def tally(self):
        """Count the hand."""
        ranks = [piece.rank for piece in self.held]
        count = sum(int(rank) if rank.isdigit() else 10 for rank in ranks if rank != "ace")
        count += ranks.count("ace")
        return count + 10 if "ace" in ranks and count <= 11 else count


def take(pack, who, diary):
    """Deal a card and write it down."""
    piece = pack.draw()
    who.add(piece)
    diary.append(f"{who.owner} got the {piece.cardInfo()} (now {who.tally()})")


def player_moves(pack, player, diary):
    """Hit until the player stands or can't go on."""
    player.showHand()
    while player.tally() < 21:
        key = input("Your move [hit/stand]: ").casefold()
        if key.startswith("h"):
            take(pack, player, diary)
            player.showHand()
        elif key.startswith("s"):
            diary.append(f"Player stood on {player.tally()}")
            break


def result_of(mine, theirs):
    """Name the result."""
    if mine > 21 or mine < theirs <= 21:
        return "Dealer won"
    return "Drawn" if mine == theirs else "Player won"


def play_round(diary):
    """Play, filling in the diary. The dealer's moves are only told afterwards."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for who in (dealer, player) * 2:
        take(pack, who, diary)
    dealer.showFirst()
    natural = player.tally() == 21
    player_moves(pack, player, diary)
    while not natural and player.tally() <= 21 and dealer.tally() < 17:
        take(pack, dealer, diary)
    return result_of(player.tally(), dealer.tally())


def print_recap(diary):
    """Read the diary out and wipe it for next time."""
    print("\nWhat happened:")
    for step, line in enumerate(diary, start=1):
        print(f"{step:>3}. {line}")
    diary.clear()


def main():
    """Play until told to stop."""
    diary = []
    overall = Counter()
    while True:
        result = play_round(diary)
        overall[result] += 1
        print_recap(diary)
        print(f"Result: {result}")
        print(f"Overall: {overall['Player won']} won / {overall['Dealer won']} lost / "
              f"{overall['Drawn']} drawn")
        if input("Next round? [yes/no]: ").casefold().startswith("n"):
            return


if __name__ == "__main__":
    main()
