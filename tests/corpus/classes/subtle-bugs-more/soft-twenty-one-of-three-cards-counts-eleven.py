from random import shuffle

SUIT_NAMES = ["♠", "♥", "♦", "♣"]
RANK_NAMES = ["A", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        # rank goes from 1 (ace) to 13 (king)
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # turn the number into a name
        return f"{RANK_NAMES[self.rank - 1]}{self.suit}"


class deck:
    def __init__(self):
        # thirteen cards of each suit
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

    def shuffle(self):
        # random order
        shuffle(self.pile)

    def draw(self):
        # the front of the list is the top
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # an empty hand
        self.name = owner
        self.cards = []

    def add(self, card):
        # one more card
        self.cards = self.cards + [card]

    def showFirst(self):
        # the other card stays secret
        print(f"Dealer shows: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        # all on one line
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        # name, cards, value
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Value = {self.tally()}")

    def tally(self):
        # aces start as 1, and one can go up
        value = sum(min(c.rank, 10) for c in self.cards)
        has_ace = any(c.rank == 1 for c in self.cards)
        if has_ace and len(self.cards) == 2 and value == 11:
            return 21  # blackjack
        if has_ace and value + 10 < 21:
            value += 10
        return value


def setUp(game):
    """Lay out a new round."""
    game["deck"] = deck()
    game["deck"].shuffle()
    for key, name in (("p", "You"), ("d", "Dealer")):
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
    key = input("Your move - h to hit, s to stay: ").lower().strip()
    if key == "s":
        return dealerStep
    if key == "h":
        game["p"].add(game["deck"].draw())
        game["p"].showHand()
    else:
        print("That is not an option.")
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
    if ours > 21:
        kind, text = "losses", "YOU LOSE"
    elif hitTo21 or theirs > 21 or ours > theirs:
        kind, text = "wins", "YOU WIN"
    elif ours < theirs:
        kind, text = "losses", "YOU LOSE"
    else:
        kind, text = "draws", "DRAW"
    game[kind] += 1
    print("***", text, "***")
    print("W: {wins} - L: {losses} - D: {draws}".format(**game))
    return askMore


def askMore(game):
    """Another round, or the end."""
    key = input("p to play on, e to exit: ").lower().strip()
    if key == "p":
        return setUp
    if key == "e":
        return None
    return askMore


def main():
    """Each step gives back the step that comes next."""
    game = {"wins": 0, "losses": 0, "draws": 0}
    step = setUp
    while step is not None:
        step = step(game)


main()
