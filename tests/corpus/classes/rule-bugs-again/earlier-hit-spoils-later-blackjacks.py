"""My blackjack program. Everything about the session lives in one dictionary."""
import random

SYMBOLS = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}


class card:
    def __init__(self, suit, rank):
        """a card knows its suit and rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """the name with a little symbol after it"""
        return f"{self.rank} of {self.suit}{SYMBOLS.get(self.suit, '')}"


class deck:
    def __init__(self):
        """thirteen cards for every symbol"""
        ranks = "Ace,2,3,4,5,6,7,8,9,10,Jack,Queen,King".split(",")
        self.unused = [card(suit, rank) for suit in SYMBOLS for rank in ranks]

    def shuffle(self):
        """move cards one at a time into a new pile at random"""
        mixed = []
        while self.unused:
            mixed.append(self.unused.pop(random.randrange(len(self.unused))))
        self.unused = mixed

    def draw(self):
        """take from the end of the pile"""
        return self.unused.pop()


class hand:
    def __init__(self, owner="Player"):
        """nothing held yet"""
        self.owner = owner
        self.holding = []

    def add(self, card):
        """hold one more"""
        self.holding.append(card)

    def showFirst(self):
        """let the other side see one card"""
        print(f"{self.owner} lets you see: {self.holding[0].cardInfo()}")

    def cardList(self):
        """all cards side by side"""
        print("  ".join(thing.cardInfo() for thing in self.holding))

    def showHand(self):
        """name then cards then points"""
        print(f"~ {self.owner} ~")
        self.cardList()
        print(f"points: {self.tally()}")

    def tally(self):
        """points, with aces done at the end"""
        others = [thing.rank for thing in self.holding if thing.rank != "Ace"]
        aces = len(self.holding) - len(others)
        points = aces + sum(int(rank) if rank[0].isdigit() else 10 for rank in others)
        return points + 10 if aces and points <= 11 else points


def start(session):
    """new deck and new hands"""
    session["deck"] = deck()
    session["deck"].shuffle()
    session["me"] = hand()
    session["dealer"] = hand("Dealer")
    for who in ("me", "dealer", "me", "dealer"):
        session[who].add(session["deck"].draw())
    session["dealer"].showFirst()
    session["me"].showHand()


def my_turn(session):
    """ask what to do until the turn is over"""
    while session["me"].tally() < 21:
        wish = input("what now? h = hit, s = stand ").strip().lower()
        if wish == "s":
            return
        if wish == "h":
            session["has_hit"] = True
            session["me"].add(session["deck"].draw())
            session["me"].showHand()


def got_blackjack(session):
    """21 straight from the deal"""
    return session["me"].tally() == 21 and not session["has_hit"]


def dealer_turn(session):
    """the dealer only plays if it still matters"""
    if session["me"].tally() <= 21 and not got_blackjack(session):
        while session["dealer"].tally() < 17:
            session["dealer"].add(session["deck"].draw())
    session["dealer"].showHand()


def wrap_up(session):
    """say who won and count it"""
    mine, theirs = session["me"].tally(), session["dealer"].tally()
    if mine > 21 or mine < theirs <= 21:
        print("oh no, you lost")
        session["losses"] += 1
    elif mine == theirs:
        print("same points, it's a draw")
        session["draws"] += 1
    else:
        print("blackjack!! you won" if got_blackjack(session) else "yay, you won")
        session["wins"] += 1
    print("wins: {wins} ~ losses: {losses} ~ draws: {draws}".format(**session))


def main():
    """go round and round"""
    session = {"wins": 0, "losses": 0, "draws": 0, "has_hit": False}
    while True:
        for step in (start, my_turn, dealer_turn, wrap_up):
            step(session)
        if input("one more? y = yes, n = no ").strip().lower() == "n":
            print("bye!")
            break


if __name__ == "__main__":
    main()
