"""Blackjack where every round shares one deck.

Used cards go into a discard tray. When the deck is empty the tray is
shuffled and becomes the deck, so a card on the table can never come twice.
"""
from random import randrange


class card:
    def __init__(self, suit, rank):
        """Store the suit symbol and the rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Give back something like K♠."""
        return "{}{}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """Make the 52 cards and an empty tray."""
        ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
        self.stock = [card(suit, rank) for suit in "♠♥♦♣" for rank in ranks]
        self.tray = []

    def shuffle(self):
        """Swap each card with a random one at or before it."""
        for spot in range(len(self.stock) - 1, 0, -1):
            other = randrange(spot + 1)
            self.stock[spot], self.stock[other] = self.stock[other], self.stock[spot]

    def draw(self):
        """Take the top card, recycling the tray first if we have to."""
        if not self.stock:
            print("~ Out of cards, shuffling the tray ~")
            self.stock, self.tray = self.tray, []
            self.shuffle()
        return self.stock.pop()

    def collect(self, finished_hand):
        """Sweep a finished hand into the tray."""
        self.tray.extend(finished_hand.held)
        finished_hand.held = []

    def gauge(self):
        """Print how much of the deck is left."""
        print("Deck {:<13} {} left".format("|" * (len(self.stock) // 4), len(self.stock)))


class hand:
    def __init__(self, owner="Player"):
        """An empty hand with a name on it."""
        self.owner = owner
        self.held = []

    def add(self, card):
        """Put a card in the hand."""
        self.held += [card]

    def showFirst(self):
        """Print only the up card."""
        print(self.owner + ":", self.held[0].cardInfo(), "??")

    def cardList(self):
        """Return all the cards as one string."""
        return " ".join([each.cardInfo() for each in self.held])

    def showHand(self):
        """Print name, cards and value on one line."""
        print("{}: {} ({})".format(self.owner, self.cardList(), self.tally()))

    def tally(self):
        """Add up the hand with the aces as good as they can be."""
        ranks = [each.rank for each in self.held]
        points = ranks.count("A")
        for rank in ranks:
            if rank.isdigit():
                points += int(rank)
            elif rank != "A":
                points += 10
        if "A" in ranks and points + 10 <= 21:
            return points + 10
        return points


def choose(question, letters):
    """Ask until the answer starts with one of the letters."""
    answer = ""
    while answer not in letters:
        answer = input(question).strip().lower()[:1]
    return answer


def take_hits(pack, you):
    """The player's go."""
    while you.tally() < 21 and choose("(h)it or (s)tand? ", ["h", "s"]) == "h":
        you.add(pack.draw())
        you.showHand()


def finish_dealer(pack, house):
    """The dealer's go."""
    while house.tally() < 17:
        house.add(pack.draw())


def winner(you, house):
    """Say which column of the score goes up."""
    if you.tally() > 21:
        return "Losses"
    if house.tally() > 21 or you.tally() > house.tally():
        return "Wins"
    return "Draws" if you.tally() == house.tally() else "Losses"


def one_round(pack):
    """Deal, play, and clear the table again."""
    you, house = hand(), hand("Dealer")
    for seat in (house, you, house, you):
        seat.add(pack.draw())
    house.showFirst()
    you.showHand()
    # a two-card 21 on either side ends the round right here
    if 21 not in (you.tally(), house.tally()):
        take_hits(pack, you)
        if you.tally() < 21:
            finish_dealer(pack, house)
    house.showHand()
    column = winner(you, house)
    pack.collect(you)
    pack.collect(house)
    return column


def main():
    """Keep the one deck and the score between rounds."""
    pack = deck()
    pack.shuffle()
    score = {"Wins": 0, "Losses": 0, "Draws": 0}
    words = {"Wins": "You win.", "Losses": "Dealer wins.", "Draws": "Push."}
    going = "y"
    while going == "y":
        pack.gauge()
        column = one_round(pack)
        score[column] += 1
        print(words[column])
        print("Wins: {Wins}  Losses: {Losses}  Draws: {Draws}".format(**score))
        going = choose("Another round (y/n)? ", ["y", "n"])


if __name__ == "__main__":
    main()
