"""Blackjack on the high seas."""

import random


class card:
    """A playing card."""

    def __init__(self, suit, rank):
        """Keep the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the card's name."""
        return f"{self.rank} o' {self.suit}"


class deck:
    """Fifty-two cards."""

    def __init__(self):
        """Build the deck suit by suit."""
        self.cards = []
        for suit in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for rank in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
                self.cards.append(card(suit, str(rank)))

    def shuffle(self):
        """Shuffle in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove the last card and return it."""
        return self.cards.pop()


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """No cards to begin with."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Add a card."""
        self.cards.append(card)

    def showFirst(self):
        """Show one card only."""
        print(f"Ye spy the {self.owner}'s {self.cards[0].cardInfo()}")

    def cardList(self):
        """Show all of the cards."""
        print(" an' ".join(each.cardInfo() for each in self.cards))

    def showHand(self):
        """Show the name, cards and total."""
        print(f"{self.owner} be holdin'", end=" ")
        self.cardList()
        print(f"That be {self.tally()}, arr")

    def tally(self):
        """Total with the aces done last."""
        others = [each.rank for each in self.cards if each.rank != "Ace"]
        aces = len(self.cards) - len(others)
        total = aces + sum(int(rank) if rank.isdigit() else 10 for rank in others)
        return total + 10 if aces and total < 12 else total


def aye(question):
    """Ask until the answer is aye or nay."""
    reply = input(question + " (aye/nay) ").strip().lower()
    if reply in ("aye", "nay"):
        return reply == "aye"
    print("Speak plain, ye bilge rat!")
    return aye(question)


def take_cards(cards, sailor):
    """Let the player hit."""
    sailor.showHand()
    while sailor.tally() < 21 and aye("Will ye have another card?"):
        sailor.add(cards.draw())
        sailor.showHand()


def captain_plays(cards, captain, target):
    """The captain is the dealer, and only draws if the round is still open."""
    while target < 21 and captain.tally() < 17:
        captain.add(cards.draw())
    captain.showHand()


def settle(mine, his):
    """Announce the result and return its place in the log."""
    if mine > 21:
        print("Overboard ye go! The Cap'n wins.")
        return 1
    if mine == his:
        print("Parley! Neither o' ye wins.")
        return 2
    if his > 21 or mine > his:
        print("Shiver me timbers, ye've bested the Cap'n! The booty be yers!")
        return 0
    print("The Cap'n has bested ye. Walk the plank!")
    return 1


def voyage():
    """Play one round."""
    cards = deck()
    cards.shuffle()
    sailor, captain = hand("Matey"), hand("Cap'n")
    for pirate in [captain, sailor] * 2:
        pirate.add(cards.draw())
    captain.showFirst()
    take_cards(cards, sailor)
    captain_plays(cards, captain, sailor.tally())
    return settle(sailor.tally(), captain.tally())


def main():
    """Keep the log over many rounds."""
    print("Ahoy! The Cap'n be yer dealer tonight.")
    log = [0, 0, 0]  # wins, losses, draws
    sailing = True
    while sailing:
        log[voyage()] += 1
        print("Ship's log: {} victories, {} sinkin's, {} parleys".format(*log))
        sailing = aye("Set sail again?")


if __name__ == "__main__":
    main()
