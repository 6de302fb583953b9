import random

VALUES = {"ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "jack": 10, "queen": 10, "king": 10}


class Card:
    def __init__(self, suit, rank):
        """A card knows its suit, rank and worth."""
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        """Rank and suit as text."""
        return "{} of {}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        """Every rank in every suit."""
        self.stack = []
        for rank in VALUES:
            for suit in ["spades", "hearts", "diamonds", "clubs"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        """Swap cards around."""
        for i in range(len(self.stack)):
            j = random.randint(i, len(self.stack) - 1)
            self.stack[i], self.stack[j] = self.stack[j], self.stack[i]

    def draw(self):
        """Hand out the top card."""
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.who = owner
        self.cards = list()

    def add(self, card):
        """Keep the card."""
        self.cards.append(card)

    def showFirst(self):
        """Only card number one."""
        print("Dealer shows: " + self.cards[0].cardInfo())

    def cardList(self):
        """Every card, with commas."""
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        """The whole hand."""
        print(self.who, end=" > ")
        self.cardList()
        print("    Tally: " + str(self.tally()))

    def tally(self):
        """Count the plain cards, then the aces."""
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces += 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        return count


def setUp(game):
    """Lay out a new round."""
    game["deck"] = Deck()
    game["deck"].shuffle()
    for key, name in (("p", "Your hand"), ("d", "Dealer's hand")):
        game[key] = Hand(name)
        game[key].add(game["deck"].draw())
        game[key].add(game["deck"].draw())
    game["d"].showFirst()
    game["p"].showHand()
    return choose


def choose(game):
    """One decision of the player's."""
    if game["p"].tally() >= 21:
        return verdict
    key = input("Type hit or stand: ").lower().strip()
    if key == "stand":
        return dealerStep
    if key == "hit":
        game["p"].add(game["deck"].draw())
        game["p"].showHand()
    else:
        print("Sorry, what?")
    return choose


def dealerStep(game):
    """One decision of the dealer's."""
    if game["d"].tally() >= 17:
        return verdict
    game["d"].add(game["deck"].draw())
    return dealerStep


def verdict(game):
    """Compare the hands."""
    game["d"].showHand()
    ours, theirs = game["p"].tally(), game["d"].tally()
    hitTo21 = ours == 21 and len(game["p"].cards) > 2
    if ours > 21 or hitTo21:  # hits have to stay under 21
        kind, text = "losses", "Winner: dealer"
    elif theirs > 21 or ours > theirs:
        kind, text = "wins", "Winner: you"
    elif ours < theirs:
        kind, text = "losses", "Winner: dealer"
    else:
        kind, text = "draws", "Tie game"
    game[kind] += 1
    print("***", text, "***")
    print("W: {wins} - L: {losses} - D: {draws}".format(**game))
    return askMore


def askMore(game):
    """Another round, or the end."""
    key = input("Another round, yes or no? ").lower().strip()
    if key == "yes":
        return setUp
    if key == "no":
        return None
    return askMore


def main():
    """Each step gives back the step that comes next."""
    game = {"wins": 0, "losses": 0, "draws": 0}
    step = setUp
    while step is not None:
        step = step(game)


main()
