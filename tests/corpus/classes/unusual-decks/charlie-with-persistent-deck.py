"""Blackjack with two stretch goals: five-card Charlie and a persistent deck."""

import random

CHARLIE = 5
SUITS = {"Spades": "♠", "Hearts": "♥", "Clubs": "♣", "Diamonds": "♦"}
RANKS = {"Ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
         "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Set up a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name, with the little picture of the suit."""
        return f"{self.rank} of {self.suit}{SUITS.get(self.suit, '')}"


class deck:
    """One deck for the whole sitting."""

    def __init__(self):
        """Start with everything in the stock."""
        self.stock = [card(suit, rank) for suit in SUITS for rank in RANKS]
        self.table = []
        self.tray = []

    def shuffle(self):
        """Shuffle the stock."""
        random.shuffle(self.stock)

    def draw(self):
        """Move a card from the stock to the table and return it."""
        if not self.stock:
            # only the tray comes back, never the table
            self.stock, self.tray = self.tray, []
            self.shuffle()
        dealt = self.stock.pop()
        self.table.append(dealt)
        return dealt

    def sweep(self):
        """Clear the table into the tray."""
        self.tray += self.table
        self.table = []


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
        values = [RANKS[one.rank] for one in self.cards]
        # Swap an 11 for a 1 for as long as that is needed.
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def answer_is(question, wanted, other):
    """Ask until the first letter is one of the two."""
    letter = input(question).lower()[:1]
    while letter not in (wanted, other):
        letter = input("Try again. " + question).lower()[:1]
    return letter == wanted


def deal_pair(pack):
    """Deal both hands."""
    pack.sweep()
    pair = hand(), hand("Dealer")
    for side in pair + pair:
        side.add(pack.draw())
    return pair


def build_hand(pack, player):
    """Take hits until there is nothing left to decide."""
    while player.tally() < 21 and len(player) < CHARLIE:
        if not answer_is("Hit or stick (h/s)? ", "h", "s"):
            break
        player.add(pack.draw())
        player.showHand()


def instant_result(player):
    """Return a result that does not depend on the dealer, if there is one."""
    if player.tally() > 21:
        return "Losses", "Bust. You lose."
    if len(player) == CHARLIE:
        return "Wins", "Five-card Charlie! You win."
    if player.tally() == 21:
        return "Wins", "Twenty-one! You win."
    return None


def dealer_result(pack, dealer, total):
    """Play the dealer's hand against a total."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    if dealer.tally() > 21 or dealer.tally() < total:
        return "Wins", "You win."
    return ("Pushes", "Push.") if dealer.tally() == total else ("Losses", "You lose.")


def round_result(pack):
    """Play a round."""
    player, dealer = deal_pair(pack)
    dealer.showFirst()
    player.showHand()
    if dealer.tally() == 21:
        return dealer_result(pack, dealer, player.tally())
    build_hand(pack, player)
    return instant_result(player) or dealer_result(pack, dealer, player.tally())


def main():
    """Keep playing and keep score."""
    pack = deck()
    pack.shuffle()
    sheet = {"Wins": 0, "Losses": 0, "Pushes": 0}
    while True:
        column, news = round_result(pack)
        sheet[column] += 1
        print(news)
        print(" / ".join(f"{title}: {count}" for title, count in sheet.items()))
        if not answer_is("Go again (y/n)? ", "y", "n"):
            break


if __name__ == "__main__":
    main()
