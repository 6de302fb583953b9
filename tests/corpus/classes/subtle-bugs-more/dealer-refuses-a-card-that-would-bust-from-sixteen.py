import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of the card."""
        return self.rank + " of " + self.suit

    def points(self):
        """What the card is worth, with an ace as 11."""
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        """Build the whole pack."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card out of the pack."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print("Dealer shows:", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards, one on each line."""
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """Add the cards up."""
        total = 0
        aces = 0
        for held in self.cards:
            total += held.points()
            if held.rank == RANKS[0]:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def setUp(game):
    """Lay out a new round."""
    game["deck"] = deck()
    game["deck"].shuffle()
    for key, name in (("p", "You"), ("d", "Computer")):
        game[key] = hand(name)
        game[key].add(game["deck"].draw())
        game[key].add(game["deck"].draw())
    game["d"].showFirst()
    game["p"].showHand()
    return choose


def choose(game):
    """One decision of the player's."""
    if game["p"].tally() >= 21:
        return verdict
    key = input("Another card? (y/n) ").lower().strip()
    if key == "n":
        return dealerStep
    if key == "y":
        game["p"].add(game["deck"].draw())
        game["p"].showHand()
    else:
        print("That is not an option.")
    return choose


def dealerStep(game):
    """One decision of the dealer's."""
    if game["d"].tally() >= 17:
        return verdict
    nextCard = game["deck"].draw()
    # a smart dealer is careful on 16
    if game["d"].tally() == 16 and 5 < nextCard.points() < 11:
        return verdict
    game["d"].add(nextCard)
    return dealerStep


def verdict(game):
    """Compare the hands."""
    game["d"].showHand()
    ours, theirs = game["p"].tally(), game["d"].tally()
    hitTo21 = ours == 21 and len(game["p"].cards) > 2
    if ours > 21:
        kind, text = "losses", "The dealer beats you."
    elif hitTo21 or theirs > 21 or ours > theirs:
        kind, text = "wins", "You beat the dealer!"
    elif ours < theirs:
        kind, text = "losses", "The dealer beats you."
    else:
        kind, text = "draws", "Nobody wins, it is a push."
    game[kind] += 1
    print("***", text, "***")
    print("wins = {wins} - losses = {losses} - pushes = {draws}".format(**game))
    return askMore


def askMore(game):
    """Another round, or the end."""
    key = input("Keep playing? (y/n) ").lower().strip()
    if key == "y":
        return setUp
    if key == "n":
        return None
    return askMore


def main():
    """Each step gives back the step that comes next."""
    game = {"wins": 0, "losses": 0, "draws": 0}
    step = setUp
    while step is not None:
        step = step(game)


main()
