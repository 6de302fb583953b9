# My cards are chained together, each one points to the one under it.
import random


class card:
    def __init__(self, suit, rank):
        # under is the next card in the deck
        self.suit = suit
        self.rank = rank
        self.under = None

    def cardInfo(self):
        # like <K Hearts>
        return "<" + self.rank + " " + self.suit + ">"


class deck:
    def __init__(self):
        # stack up all 52
        self.top = None
        for suit in "Spades", "Clubs", "Hearts", "Diamonds":
            for rank in "A,2,3,4,5,6,7,8,9,10,J,Q,K".split(","):
                self.put(card(suit, rank))

    def put(self, newCard):
        # lay a card on top
        newCard.under = self.top
        self.top = newCard

    def shuffle(self):
        # spread them on the table and pick them up at random
        spread = []
        while self.top is not None:
            spread.append(self.top)
            self.top = self.top.under
        while spread:
            self.put(spread.pop(random.randrange(len(spread))))

    def draw(self):
        # unhook the top one
        taken = self.top
        self.top = taken.under
        taken.under = None
        return taken


class hand:
    def __init__(self, owner="Player"):
        # slots are numbered from 1
        self.owner = owner
        self.slots = {}

    def add(self, card):
        # next free slot
        self.slots[len(self.slots) + 1] = card

    def showFirst(self):
        # slot 1
        print(self.owner, "->", self.slots[1].cardInfo(), "-> ...")

    def cardList(self):
        # with arrows between
        print(*[held.cardInfo() for held in self.slots.values()], sep=" -> ", end=" ")

    def showHand(self):
        # owner -> cards => total
        print(self.owner, end=" -> ")
        self.cardList()
        print("=>", self.tally())

    def tally(self):
        # aces are 1 with a bonus of 10 if there is room
        total = bonus = 0
        for held in self.slots.values():
            if held.rank == "A":
                total, bonus = total + 1, 10
            else:
                total += int(held.rank) if held.rank.isdigit() else 10
        return total + bonus if total + bonus <= 21 else total


def setUpKeys():
    # let the player change the controls like in a real game
    keys = {"hit": "j", "stand": "k", "again": "l", "quit": ";"}
    print("Controls:", ", ".join(action + " = " + keys[action] for action in keys))
    if input("Type CHANGE to pick your own, or Enter to start: ").lower() == "change":
        for action in keys:
            wanted = input("New key for " + action + ": ").strip().lower()
            if wanted and wanted not in keys.values():
                keys[action] = wanted
    return keys


def ask(keys, one, other):
    # asks again by calling itself
    typed = input(f"{one} [{keys[one]}] / {other} [{keys[other]}] ").strip().lower()
    for action in one, other:
        if typed == keys[action]:
            return action
    return ask(keys, one, other)


def oneRound(pile, me, dealer, keys):
    # returns 1, -1 or 0
    for who in me, dealer, me, dealer:
        who.add(pile.draw())
    dealer.showFirst()
    me.showHand()
    if me.tally() == 21:
        return int(dealer.tally() != 21)
    while ask(keys, "hit", "stand") == "hit":
        me.add(pile.draw())
        me.showHand()
        if me.tally() > 21:
            return -1
    while dealer.tally() < 17:
        dealer.add(pile.draw())
    if dealer.tally() > 21:
        return 1
    return (me.tally() > dealer.tally()) - (me.tally() < dealer.tally())


def main():
    # index -1 is the last thing in the list, so losses go there
    keys, pile, score = setUpKeys(), deck(), [0, 0, 0]
    me, dealer = hand(), hand("Dealer")
    while True:
        pile.shuffle()
        result = oneRound(pile, me, dealer, keys)
        dealer.showHand()
        print(["Player = Dealer, push", "Player beats Dealer", "Dealer beats Player"][result])
        score[result] += 1
        print(f"Record (W-L-D): {score[1]}-{score[-1]}-{score[0]}")
        for who in me, dealer:
            while who.slots:
                pile.put(who.slots.popitem()[1])
        if ask(keys, "again", "quit") == "quit":
            break


if __name__ == "__main__":
    main()
