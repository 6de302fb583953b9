"""Casino-style Blackjack. A cut card tells the dealer when to reshuffle."""

from random import randint, shuffle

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
    """Fifty-two cards with a marker somewhere near the middle."""

    def __init__(self):
        """Open a new pack."""
        self.stack = [card(suit, rank) for rank in RANKS for suit in SUITS]
        self.cut_at = 20

    def shuffle(self):
        """Mix the pack and slide the cut card in."""
        shuffle(self.stack)
        # No round can use more than 20 cards.
        self.cut_at = randint(20, 28)

    def draw(self):
        """Take the front card."""
        return self.stack.pop(0)

    def past_cut(self):
        """Say whether the cut card has come out."""
        return len(self.stack) <= self.cut_at


class hand:
    """One seat's cards."""

    def __init__(self, owner="Player"):
        """Open a hand in the owner's name."""
        self.owner = owner
        self.cards = []

    def __len__(self):
        """Tell how many cards are held."""
        return len(self.cards)

    def add(self, card):
        """Pick up a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the up card beside a face-down one."""
        print("--", self.owner, "--")
        print(self.cards[0].cardInfo(), "| ???")

    def cardList(self):
        """Print the cards with bars between them."""
        print(*[piece.cardInfo() for piece in self.cards], sep=" | ")

    def showHand(self):
        """Print name, cards and points."""
        print("--", self.owner, "--")
        self.cardList()
        print("=", self.tally(), "points")

    def tally(self):
        """Return the points in the hand."""
        low = sum(min(RANKS.index(item.rank) + 1, 10) for item in self.cards)
        has_ace = any(item.rank == "A" for item in self.cards)
        # Two elevens would be 22, so at most one ace is ever high.
        return low + 10 if has_ace and low <= 11 else low


def open_pack():
    """Return a shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def two_cards(pack, owner):
    """Deal a starting hand."""
    seat = hand(owner)
    seat.add(pack.draw())
    seat.add(pack.draw())
    return seat


def take_hits(pack, you):
    """Offer cards while the hand is under 21."""
    while you.tally() < 21:
        move = input("(h)it or (s)tay > ").lower()
        if move == "s":
            return
        if move == "h":
            you.add(pack.draw())
            you.showHand()
        else:
            print("That is not a move.")


def showdown(pack, you, house):
    """Finish the house's hand and return 1, 0 or -1."""
    while house.tally() < 17:
        house.add(pack.draw())
    house.showHand()
    if house.tally() > 21:
        return 1
    return (you.tally() > house.tally()) - (you.tally() < house.tally())


def one_hand(pack):
    """Play a hand: 1 is a win, 0 a push and -1 a loss."""
    house = two_cards(pack, "Dealer")
    you = two_cards(pack, "Player")
    house.showFirst()
    you.showHand()
    if house.tally() == 21:  # the dealer peeks
        house.showHand()
        return 0 if you.tally() == 21 else -1
    take_hits(pack, you)
    if you.tally() >= 21:
        return 1 if you.tally() == 21 else -1
    return showdown(pack, you, house)


def stays_seated():
    """Ask whether the player wants more."""
    reply = ""
    while reply not in ("d", "l"):
        reply = input("Deal again (d) or leave the table (l)? ").lower()
    return reply == "d"


def main():
    """Run the table."""
    pack = open_pack()
    results = []
    while not results or stays_seated():
        if pack.past_cut():
            print("The cut card is out, so here is a new shuffle.")
            pack = open_pack()
        results.append(one_hand(pack))
        print(["The house wins.", "Push.", "You win the hand."][results[-1] + 1])
        print(f"Won {results.count(1)} / Lost {results.count(-1)} / Pushed {results.count(0)}")
    print("Come back soon.")


if __name__ == "__main__":
    main()
