import random

SUITS = ["♠", "♥", "♦", "♣"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """Represents a playing card."""

    def __init__(self, suit, rank):
        """Create a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card in words."""
        return f"{NAMES.get(self.rank, self.rank)}{self.suit}"


class deck:
    """Represents a standard deck."""

    def __init__(self):
        """Fill the deck with every card."""
        self.cards = []
        for rank in range(1, 14):
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Randomise the order of the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal one card out of the deck."""
        return self.cards.pop(0)


class hand:
    """Represents the cards one person holds."""

    def __init__(self, owner="Player"):
        """Create a hand with nothing in it."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a dealt card."""
        self.cards.append(card)

    def showFirst(self):
        """Display the face-up card."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Display each card held."""
        print(", ".join(one_card.cardInfo() for one_card in self.cards))

    def showHand(self):
        """Display the whole hand with its value."""
        print(self.owner, "has")
        self.cardList()
        print(f"Tally: {self.tally()}")

    def tally(self):
        """Calculate what the hand is worth."""
        total = 0
        aces = 0
        for one_card in self.cards:
            if one_card.rank == 1:
                aces += 1
                total += 11
            elif one_card.rank > 10:
                total += 10
            else:
                total += one_card.rank
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def take_turn(mine, pack):
    """Play the player's hand and return its best total."""
    best = mine.tally()
    while best < 21:
        reply = input("What now? Hit (h) / Stand (s) ").strip().lower()
        if reply.startswith("s"):
            break
        if reply.startswith("h"):
            drawn = pack.draw()
            mine.add(drawn)
            print(f"You pick up the {drawn.cardInfo()}, which makes {mine.tally()}.")
            best = mine.tally()
    return best


def is_soft(cards):
    """Tell whether an ace is being counted as 11."""
    return cards.tally() > sum(min(each.rank, 10) for each in cards.cards)


def house_total(theirs, pack):
    """Play the dealer's hand. A bust is worth nothing."""
    if is_soft(theirs):
        while is_soft(theirs) and theirs.tally() < 17:
            print(f"I have a soft {theirs.tally()}, so I draw.")
            theirs.add(pack.draw())
    else:
        while theirs.tally() < 17:
            print(f"I have {theirs.tally()}, so I draw.")
            theirs.add(pack.draw())
    theirs.showHand()
    return theirs.tally() if theirs.tally() <= 21 else 0


def margin():
    """Play a round. Above zero is a win and below zero is a loss."""
    pack = deck()
    pack.shuffle()
    mine, theirs = hand(), hand("Dealer")
    for _ in range(2):
        theirs.add(pack.draw())
        mine.add(pack.draw())
    print("\nI'm the dealer, and my first card is:")
    theirs.showFirst()
    mine.showHand()
    if 21 in (mine.tally(), theirs.tally()):
        theirs.showHand()
        return mine.tally() - theirs.tally()
    total = take_turn(mine, pack)
    if total >= 21:
        return 1 if total == 21 else -1
    return total - house_total(theirs, pack)


def main():
    """Chat to the player between rounds."""
    won = lost = drawn = 0
    while True:
        lead = margin()
        if lead > 0:
            print("Well played, you win.")
            won += 1
        elif lead < 0:
            print("Bad luck, you lose.")
            lost += 1
        else:
            print("We draw.")
            drawn += 1
        print(f"[ Won: {won} ][ Lost: {lost} ][ Drawn: {drawn} ]")
        if input("Shall we go on? (y/n) ").strip().lower().startswith("n"):
            break


if __name__ == "__main__":
    main()
