import random

class card:
    def __init__(self, suit, rank, value):
        # I gave the card its points too, easier than working it out later
        self.suit = suit
        self.rank = rank
        self.value = value
    def cardInfo(self):
        # name of card
        return self.rank + " of " + self.suit

class deck:
    def __init__(self):
        # number cards first and then the special ones
        self.cards = []
        for suit in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for n in range(2, 11):
                self.cards.append(card(suit, str(n), n))
            for face in ["Jack", "Queen", "King"]:
                self.cards.append(card(suit, face, 10))
            self.cards.append(card(suit, "Ace", 11))
    def shuffle(self):
        # swap every card with a random one
        for i in range(len(self.cards)):
            j = random.randrange(i, len(self.cards))
            self.cards[i], self.cards[j] = self.cards[j], self.cards[i]
    def draw(self):
        # pop removes and returns at the same time
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        # whose hand it is
        self.owner = owner
        self.cards = []
    def add(self, card):
        # put card in the list
        self.cards.append(card)
    def showFirst(self):
        # dealers up card
        print(f">> {self.owner}: {self.cards[0].cardInfo()} and one face down")
    def cardList(self):
        # prints them numbered
        for i in range(len(self.cards)):
            print(f"   {i+1}) {self.cards[i].cardInfo()}")
    def showHand(self):
        # prints the whole thing
        print(f">> {self.owner}:")
        self.cardList()
        print(f"   Count is {self.tally()}")
    def tally(self):
        # if its over and theres an ace take 10 off
        count = 0
        hasAce = False
        for c in self.cards:
            count += c.value
            if c.rank == "Ace":
                hasAce = True
        if count > 21 and hasAce:
            count -= 10
        return count

def takeCards(d, p):
    # players turn
    while p.tally() < 21:
        ans = input("[T]ake a card or [K]eep what you have? ").lower()
        if ans == "t":
            p.add(d.draw())
            p.showHand()
        elif ans == "k":
            break
        else:
            print("T or K please")

def houseCards(d, h):
    # dealers turn
    while h.tally() < 17:
        h.add(d.draw())

def compare(p, h):
    # went down the list of ways to win and then the ways to lose
    if h > 21:
        return "WIN"
    elif p > h and p <= 21:
        return "WIN"
    elif p > 21:
        return "LOSS"
    elif p < h:
        return "LOSS"
    else:
        return "DRAW"

def oneRound():
    # deals and plays a round
    d = deck()
    d.shuffle()
    p = hand()
    h = hand("Dealer")
    for who in [h, h, p, p]:
        who.add(d.draw())
    h.showFirst()
    p.showHand()
    if p.tally() != 21:
        takeCards(d, p)
        houseCards(d, h)
    h.showHand()
    return compare(p.tally(), h.tally())

def main():
    # keeps a list of results and counts them
    history = []
    while True:
        history.append(oneRound())
        print("Your result:", history[-1])
        print("So far -> wins:", history.count("WIN"), " losses:", history.count("LOSS"), " draws:", history.count("DRAW"))
        if input("[D]eal again or [L]eave the table? ").lower() == "l":
            break

main()
