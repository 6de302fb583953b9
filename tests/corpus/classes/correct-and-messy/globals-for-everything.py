import random

wins = 0
losses = 0
draws = 0
playing = True
theDeck = None
player = None
dealer = None
values = dict(zip("2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(), [2,3,4,5,6,7,8,9,10,10,10,10,11]))

class card:
    def __init__(self, suit, rank):
        # makes card
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        # gives the name back
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        # makes deck
        global values
        self.cards = [card(a, b) for a in ("Hearts","Diamonds","Spades","Clubs") for b in values]
    def shuffle(self):
        # mixes deck
        random.shuffle(self.cards)
    def draw(self):
        # pops a card
        global lastCard
        lastCard = self.cards.pop()
        return lastCard

class hand:
    def __init__(self, owner="Player"):
        # makes hand
        self.owner = owner
        self.cards = list()
    def add(self, card):
        # card into hand
        self.cards.append(card)
    def showFirst(self):
        # one card only
        print(self.owner, "->", self.cards[0].cardInfo())
    def cardList(self):
        # every card
        print(" + ".join([k.cardInfo() for k in self.cards]))
    def showHand(self):
        # hand and total
        print(self.owner, "-> ", end="")
        self.cardList()
        print("Total is", self.tally())
    def tally(self):
        # totals it
        global total
        total = 0
        for k in self.cards:
            total += values[k.rank]
        for k in self.cards:
            if total > 21 and k.rank == "Ace":
                total -= 10
        return total

def setup():
    # resets the globals
    global theDeck, player, dealer
    theDeck = deck()
    theDeck.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for x in (player, dealer, player, dealer):
        x.add(theDeck.draw())
    dealer.showFirst()
    player.showHand()

def hitOrStand():
    # calls itself until done
    global choice
    if player.tally() >= 21:
        return
    choice = input("Hit or Stand? [h/s] ").lower()
    if choice == "h":
        player.add(theDeck.draw())
        player.showHand()
    if choice != "s":
        hitOrStand()

def dealerGo():
    # dealer takes cards
    global dealer, theDeck
    while dealer.tally() < 17 and player.tally() < 21:
        dealer.add(theDeck.draw())
    dealer.showHand()

def check():
    # who won
    global wins, losses, draws, p, d
    p = player.tally()
    d = dealer.tally()
    if p > 21 or (d > p and d <= 21):
        losses = losses + 1
        print("Dealer wins")
    elif p == d:
        draws = draws + 1
        print("Push")
    else:
        wins = wins + 1
        print("Player wins")

def again():
    # score and replay
    global playing
    print("Wins", wins, "Losses", losses, "Draws", draws)
    playing = input("New round? [y/n] ").lower() != "n"

while playing == True:
    setup()
    hitOrStand()
    dealerGo()
    check()
    again()
