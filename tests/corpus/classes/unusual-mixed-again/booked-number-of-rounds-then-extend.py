# Blackjack, scored like tennis sets. You book some games, and can still walk off after any of them.
import random


class card:
    def __init__(self, suit, rank):
        """suit is 0-3 and rank is 0-12"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """look up the words"""
        ranks = "Ace Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King".split()
        return ranks[self.rank] + " of " + ["Clubs", "Diamonds", "Hearts", "Spades"][self.suit]


class deck:
    def __init__(self):
        """a grid, 4 rows of 13"""
        self.grid = [[card(suit, rank) for rank in range(13)] for suit in range(4)]

    def shuffle(self):
        """flatten, mix, and lay out again"""
        flat = sum(self.grid, [])
        random.shuffle(flat)
        self.grid = [flat[start:start + 13] for start in range(0, len(flat), 13)]

    def draw(self):
        """take from the last row, and drop the row when it is empty"""
        taken = self.grid[-1].pop()
        if self.grid[-1] == []:
            self.grid.pop()
        return taken


class hand:
    def __init__(self, owner="Player"):
        """the first card is kept apart from the others"""
        self.owner = owner
        self.first = None
        self.others = []

    def add(self, card):
        """fill first, then others"""
        if self.first is None:
            self.first = card
        else:
            self.others.append(card)

    def everything(self):
        """both parts together"""
        return [self.first] + self.others if self.first else []

    def showFirst(self):
        """just the first"""
        print(self.owner, "serves", self.first.cardInfo())

    def cardList(self):
        """all of them"""
        print("; ".join(each.cardInfo() for each in self.everything()))

    def showHand(self):
        """name, cards, count"""
        print(self.owner.upper())
        self.cardList()
        print("count:", self.tally())

    def tally(self):
        """rank 0 is the ace"""
        ranks = [each.rank for each in self.everything()]
        count = sum(min(rank + 1, 10) for rank in ranks)
        return count + 10 if 0 in ranks and count < 12 else count


def book_court():
    """how long the set is"""
    typed = input("How many games in this set? (Enter for 3) ").strip()
    return int(typed) if typed.isdecimal() and int(typed) > 0 else 3


def rally():
    """one game, returns who gets it"""
    cards, you, dealer = deck(), hand(), hand("Dealer")
    cards.shuffle()
    for side in (dealer, you, dealer, you):
        side.add(cards.draw())
    dealer.showFirst()
    you.showHand()
    quick = you.tally() == 21 or dealer.tally() == 21
    while not quick and you.tally() <= 21:
        shot = input("hit or hold? ").strip().lower()
        if shot == "hold":
            break
        if shot == "hit":
            you.add(cards.draw())
            you.showHand()
        else:
            print("Fault. Type the whole word, they both start with h.")
    while not quick and you.tally() <= 21 and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    if you.tally() > 21 or you.tally() < dealer.tally() <= 21:
        return "Dealer"
    return "Let" if you.tally() == dealer.tally() else "Player"


def umpire(games):
    """call the game and the score for the whole day"""
    print("Let. That game is a draw." if games[-1] == "Let" else "Game, " + games[-1] + ".")
    for row in ("Player", "Dealer", "Let"):
        print("|", ("Drawn" if row == "Let" else row).ljust(7), "|", games.count(row), "|")


def main():
    """sets of games"""
    games = []
    while True:
        length = book_court()
        for played in range(1, length + 1):
            games.append(rally())
            umpire(games)
            if input(f"{length - played} left in the set. Play on? (y/n) ").lower()[:1] == "n":
                return
        lead = games[-length:].count("Player") - games[-length:].count("Dealer")
        print("That set was", "yours." if lead > 0 else "the dealer's." if lead else "level.")


if __name__ == "__main__":
    main()
