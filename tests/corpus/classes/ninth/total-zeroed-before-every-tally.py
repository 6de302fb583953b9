import random

SUITS = ("Hearts", "Clubs", "Spades", "Diamonds")
RANKS = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace")
WORTH = (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11)

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        info = "{} of {}".format(self.rank, self.suit)
        return info

class deck:
    def __init__(self):
        self.allcards = []
        for i in range(4):
            for j in range(13):
                self.allcards.append(card(SUITS[i], RANKS[j]))
    def shuffle(self):
        random.shuffle(self.allcards)
    def draw(self):
        drawn = self.allcards.pop(0)
        return drawn

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.inhand = []
        self.total = 0
    def add(self, card):
        self.inhand.append(card)
    def showFirst(self):
        print(self.owner, "shows the", self.inhand[0].cardInfo())
    def cardList(self):
        for item in self.inhand:
            print("   ", item.cardInfo())
    def showHand(self):
        print(self.owner + "'s cards:")
        self.cardList()
        self.total = 0
        print("    Value:", self.tally())
    def tally(self):
        aces = 0
        for item in self.inhand:
            self.total += WORTH[RANKS.index(item.rank)]
            if item.rank == "Ace":
                aces += 1
        while self.total > 21 and aces > 0:
            self.total -= 10
            aces -= 1
        return self.total

gamedeck = deck()
gamedeck.shuffle()
record = {"wins": 0, "losses": 0, "draws": 0}

# gives out the first cards
def start():
    global player, house
    player = hand("Player")
    house = hand("Dealer")
    house.add(gamedeck.draw())
    player.add(gamedeck.draw())
    house.add(gamedeck.draw())
    player.add(gamedeck.draw())
    house.showFirst()
    player.showHand()

# players go
def playergo():
    player.total = 0   # DONT DELETE the number doubles without this
    while player.tally() < 21:
        move = input("Would you like to (h)it or (s)tand? ")
        if move.lower() == "h":
            player.add(gamedeck.draw())
            player.showHand()
        elif move.lower() == "s":
            break
        else:
            print("Sorry I don't understand")
        player.total = 0

# dealers go
def dealergo():
    player.total = 0
    if player.tally() < 21:
        house.total = 0
        while house.tally() < 17:
            house.add(gamedeck.draw())
            house.total = 0
    house.showHand()

# finds the winner
def winner():
    player.total = 0
    house.total = 0
    a = player.tally()
    b = house.tally()
    #print(a, b)
    if a > 21:
        print("You went bust. The dealer wins.")
        record["losses"] += 1
    elif b > 21 or a > b:
        print("You win this round.")
        record["wins"] += 1
    elif a == b:
        print("It's a draw.")
        record["draws"] += 1
    else:
        print("The dealer wins.")
        record["losses"] += 1

again = True
while again:
    start()
    playergo()
    dealergo()
    winner()
    print("Wins:", record["wins"], "| Losses:", record["losses"], "| Draws:", record["draws"])
    if input("Would you like to play again? (y/n) ").lower() == "n":
        again = False
print("Thanks for playing")
