import random
import time

names = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace"]
points = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]
suits = ["Hearts", "Clubs", "Spades", "Diamonds"]

class card:
    # makes a card
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    # name of the card
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

class deck:
    # makes the deck
    def __init__(self):
        self.deck = []
        for i in range(52):
            self.deck.append(card(suits[i // 13], names[i % 13]))
    # shuffles it
    def shuffle(self):
        random.shuffle(self.deck)
    # takes a card
    def draw(self):
        top = self.deck[-1]
        self.deck = self.deck[:-1]
        return top

class hand:
    # makes a hand
    def __init__(self, owner="Player"):
        self.owner = owner
        self.hand = []
        self.count = 0
    # adds the card and its points, ace is 1 if 11 wont fit
    def add(self, card):
        self.hand.append(card)
        worth = points[names.index(card.rank)]
        if worth == 11 and self.count > 10:
            worth = 1
        self.count = self.count + worth
    # first card
    def showFirst(self):
        print(f"The {self.owner} turns up the {self.hand[0].cardInfo()}")
    # all cards
    def cardList(self):
        for c in self.hand:
            print("*", c.cardInfo())
    # whole hand
    def showHand(self):
        print(f"~~ {self.owner} ~~")
        self.cardList()
        print(f"{self.tally()} points")
    # the points
    def tally(self):
        return self.count

# welcome screen
def greet():
    print("Welcome to the casino!")
    input("Press Enter to sit down...")

# gets a round ready
def setup():
    d = deck()
    d.shuffle()
    me = hand()
    house = hand("Dealer")
    me.add(d.draw())
    me.add(d.draw())
    house.add(d.draw())
    house.add(d.draw())
    return d, me, house

# my turn
def myTurn(d, me):
    myGo = True
    while myGo:
        me.showHand()
        if me.tally() >= 21:
            myGo = False
        else:
            ans = input("h = hit, s = stay: ")
            if ans in ["h", "H"]:
                me.add(d.draw())
            if ans in ["s", "S"]:
                myGo = False

# dealer draws up to 17
def houseTurn(d, house):
    houseGo = True
    while houseGo:
        if house.tally() > 17:
            houseGo = False
        else:
            print("Dealer takes a card...")
            time.sleep(0.3)
            house.add(d.draw())
    house.showHand()

# 0 is a win 1 is a loss 2 is a draw
def judge(me, house):
    if me.tally() > 21:
        return 1
    if house.tally() == 21 and len(house.hand) == 2:
        return 2 if me.tally() == 21 and len(me.hand) == 2 else 1
    if me.tally() == 21 or house.tally() > 21 or me.tally() > house.tally():
        return 0
    if me.tally() == house.tally():
        return 2
    return 1

# prints result
def report(r, stats):
    print(["Winner winner! You win!", "House wins.", "Tie game."][r])
    print(f"So far: {stats[0]} wins, {stats[1]} losses, {stats[2]} draws")

# main
def main():
    greet()
    stats = [0, 0, 0]
    finished = False
    while not finished:
        d, me, house = setup()
        house.showFirst()
        myTurn(d, me)
        if me.tally() <= 21:
            houseTurn(d, house)
        r = judge(me, house)
        stats[r] += 1
        report(r, stats)
        finished = input("c = continue, q = quit: ") in ["q", "Q"]

main()
