import random

SUITS = ["♠", "♥", "♦", "♣"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + self.suit

    def points(self):
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        taken = self.cards[-1]
        self.cards = [c for c in self.cards if c.rank != taken.rank]
        return taken


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("Dealer shows:", self.cards[0].cardInfo())

    def cardList(self):
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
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
    game["deck"] = deck()
    game["deck"].shuffle()
    for key, name in (("p", "Your hand"), ("d", "Dealer's hand")):
        game[key] = hand(name)
        game[key].add(game["deck"].draw())
        game[key].add(game["deck"].draw())
    game["d"].showFirst()
    game["p"].showHand()
    return choose


def choose(game):
    if game["p"].tally() >= 21:
        return verdict
    key = input("1) Hit  2) Stand > ").lower().strip()
    if key == "2":
        return dealerStep
    if key == "1":
        game["p"].add(game["deck"].draw())
        game["p"].showHand()
    else:
        print("Sorry, what?")
    return choose


def dealerStep(game):
    if game["d"].tally() >= 17:
        return verdict
    game["d"].add(game["deck"].draw())
    return dealerStep


def verdict(game):
    game["d"].showHand()
    ours, theirs = game["p"].tally(), game["d"].tally()
    hitTo21 = ours == 21 and len(game["p"].cards) > 2
    if ours > 21:
        kind, text = "losses", "You lose."
    elif hitTo21 or theirs > 21 or ours > theirs:
        kind, text = "wins", "You win!"
    elif ours < theirs:
        kind, text = "losses", "You lose."
    else:
        kind, text = "draws", "It's a draw."
    game[kind] += 1
    print("***", text, "***")
    print("Player wins: {wins} - Dealer wins: {losses} - Ties: {draws}".format(**game))
    return askMore


def askMore(game):
    key = input("1) New round  2) Quit > ").lower().strip()
    if key == "1":
        return setUp
    if key == "2":
        return None
    return askMore


def main():
    game = {"wins": 0, "losses": 0, "draws": 0}
    step = setUp
    while step is not None:
        step = step(game)


main()
