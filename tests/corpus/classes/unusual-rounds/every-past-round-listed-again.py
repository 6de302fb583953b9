import random


class card:
    def __init__(self, suit, rank):
        # rank goes from 1 (ace) to 13 (king)
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # turn the number into a word if it has one
        words = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{words.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        # 4 suits times 13 ranks
        self.pile = [card(s, r) for s in ("Clubs", "Diamonds", "Hearts", "Spades")
                     for r in range(1, 14)]

    def shuffle(self):
        # random order
        random.shuffle(self.pile)

    def draw(self):
        # from the front
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # empty hand
        self.owner = owner
        self.held = []

    def add(self, card):
        # one more card
        self.held.append(card)

    def showFirst(self):
        # the face up card
        print(f"{self.owner}'s up card: {self.held[0].cardInfo()}")

    def cardList(self):
        # all on one line
        print(", ".join(c.cardInfo() for c in self.held))

    def showHand(self):
        # owner, cards, points
        print(f"{self.owner}'s cards:")
        self.cardList()
        print(f"Points: {self.tally()}")

    def tally(self):
        # only one ace can ever be 11
        points = sum(min(c.rank, 10) for c in self.held)
        if points <= 11 and any(c.rank == 1 for c in self.held):
            points += 10
        return points


def one_round():
    # plays a round, gives back both totals
    cards = deck()
    cards.shuffle()
    house = hand("Dealer")
    me = hand()
    house.add(cards.draw())
    house.add(cards.draw())
    me.add(cards.draw())
    me.add(cards.draw())
    house.showFirst()
    me.showHand()
    if me.tally() < 21 and house.tally() < 21:
        while me.tally() <= 21:
            move = input("hit or stand? ").lower().strip()
            if move in ("s", "stand"):
                while house.tally() < 17:
                    house.add(cards.draw())
                break
            if move in ("h", "hit"):
                me.add(cards.draw())
                me.showHand()
    house.showHand()
    return me.tally(), house.tally()


def verdict(mine, theirs):
    # won, lost or drew
    if mine > 21 or mine < theirs <= 21:
        return "lost"
    if mine == theirs:
        return "drew"
    return "won"


def show_history(history):
    # I don't need counters because I can count the list
    print("\nYour games so far")
    results = []
    for number, (mine, theirs) in enumerate(history, 1):
        results.append(verdict(mine, theirs))
        print(f"  Game {number}: you {results[-1]} ({mine} against {theirs})")
    print(f"Won {results.count('won')}, lost {results.count('lost')}, drew {results.count('drew')}")


def main():
    # game loop
    history = []
    while True:
        history.append(one_round())
        show_history(history)
        if input("\nAnother game? (y/n) ").lower().startswith("n"):
            break


main()
