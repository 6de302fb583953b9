# One-thumb blackjack for playing on my phone: Enter does nearly everything.
import random
import sys


class card:
    def __init__(self, suit, rank):
        # face up unless somebody turns it over
        self.suit = suit
        self.rank = rank
        self.faceUp = True

    def cardInfo(self):
        # short, for a narrow screen
        return "|" + self.rank + " " + self.suit + "|"


class deck:
    def __init__(self):
        # 52 cards
        self.cards = []
        for s in "♤♡♢♧":
            for r in ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"]:
                self.cards.append(card(s, r))

    def shuffle(self):
        # mix
        random.shuffle(self.cards)

    def draw(self):
        # one card
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # empty hand
        self.owner = owner
        self.cards = []

    def add(self, card):
        # take a card
        self.cards.append(card)

    def showFirst(self):
        # first card
        print(self.cards[0].cardInfo())

    def cardList(self):
        # stacked downwards, face down ones are hashes
        for c in self.cards:
            print(c.cardInfo() if c.faceUp else "|###|")

    def showHand(self):
        # no total while anything is face down
        print(self.owner)
        self.cardList()
        print(self.tally() if all(c.faceUp for c in self.cards) else "?")
        print()

    def tally(self):
        # count it
        n = 0
        for c in self.cards:
            n += {"A": 1, "K": 10, "Q": 10, "J": 10}.get(c.rank) or int(c.rank)
        if n <= 11 and any(c.rank == "A" for c in self.cards):
            n += 10
        return n


def deal():
    # starts a round. every step returns the next step
    global pack, you, dealer
    pack, you, dealer = deck(), hand("You"), hand("Dealer")
    pack.shuffle()
    for h in (you, dealer, you, dealer):
        h.add(pack.draw())
    dealer.cards[1].faceUp = False
    dealer.showHand()
    you.showHand()
    return flip if you.tally() == 21 else choose


def choose():
    # Enter is a hit
    key = input("Enter=hit  s=stand ").strip().lower()
    if key == "s":
        return flip
    if key == "":
        you.add(pack.draw())
        you.showHand()
    return flip if you.tally() >= 21 else choose


def flip():
    # turn the hole card over
    input("Enter=flip dealer's card ")
    dealer.cards[1].faceUp = True
    dealer.showHand()
    natural = you.tally() == 21 and len(you.cards) == 2
    return result if natural or you.tally() > 21 else dealerStep


def dealerStep():
    # one dealer card for each tap
    if dealer.tally() >= 17:
        return result
    input("Enter=dealer's next card ")
    dealer.add(pack.draw())
    dealer.showHand()
    return dealerStep


def result():
    # arrows show who won
    if you.tally() > 21 or you.tally() < dealer.tally() <= 21:
        mark = "▼ lost"
    elif you.tally() == dealer.tally():
        mark = "■ even"
    else:
        mark = "▲ won"
    score[mark] += 1
    print("You:", mark)
    print(" ".join(m[0] + str(score[m]) for m in score))
    if input("Enter=next  q=quit ").strip().lower() == "q":
        sys.exit()
    return deal


score = {"▲ won": 0, "▼ lost": 0, "■ even": 0}
if __name__ == "__main__":
    print("Score key:", *score)
    step = deal
    while True:
        step = step()
