import random


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

    def __repr__(self):
        return self.cardInfo()


class Deck:
    def __init__(self):
        faces = ["J", "Q", "K", "A"]
        self.cards = [Card(s, r) for s in ["Hearts", "Clubs", "Diamonds", "Spades"]
                      for r in [*range(2, 11), *faces]]

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.owner, self.cards[:1])

    def cardList(self):
        print(self.cards, end=" ")

    def showHand(self):
        print(self.owner, end=" ")
        self.cardList()
        print(self.tally())

    def tally(self):
        nums = [{"J": 10, "Q": 10, "K": 10, "A": 1}.get(c.rank, c.rank) for c in self.cards]
        if 1 in nums and sum(nums) < 12:
            return sum(nums) + 10
        return sum(nums)


def log(tag, text):
    # messages look like a server log
    print(f"[{tag}] {text}")


def player_stage(d, p):
    # stops by itself at 21
    p.showHand()
    while p.tally() < 21:
        cmd = input("[INPUT] hit/stand: ").lower()
        if cmd in ["hit", "h"]:
            p.add(d.draw())
            p.showHand()
        elif cmd in ["stand", "s"]:
            break
        else:
            log("ERROR", "bad input")
    if p.tally() == 21:
        log("INFO", "21! Now the dealer gets a chance to match it")


def dealer_stage(d, h):
    # draws to 17
    while h.tally() < 17:
        log("INFO", "dealer hits")
        h.add(d.draw())
    h.showHand()


def run():
    # whole game
    wins, losses, pushes = 0, 0, 0
    while True:
        log("INFO", "shuffling")
        d = Deck()
        d.shuffle()
        p, h = Hand(), Hand("Dealer")
        for x in [h, p, h, p]:
            x.add(d.draw())
        h.showFirst()
        player_stage(d, p)
        if p.tally() <= 21:
            dealer_stage(d, h)
        if p.tally() == h.tally():
            pushes += 1
            log("RESULT", "push")
        elif p.tally() > 21 or p.tally() < h.tally() <= 21:
            losses += 1
            log("RESULT", "dealer wins")
        else:
            wins += 1
            log("RESULT", "player wins")
        log("SCORE", f"wins={wins} losses={losses} pushes={pushes}")
        if input("[INPUT] play again? y/n: ").lower() == "n":
            break


run()
