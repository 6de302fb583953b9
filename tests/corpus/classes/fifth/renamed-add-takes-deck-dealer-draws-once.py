import random
import time

wins = 0
losses = 0
pushes = 0

class card:
    def __init__(self, suit, rank):
        #makes the card
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        #says what the card is
        name = self.rank
        if self.rank == 11:
            name = "Jack"
        if self.rank == 12:
            name = "Queen"
        if self.rank == 13:
            name = "King"
        if self.rank == 14:
            name = "Ace"
        return str(name) + " of " + self.suit

class deck:
    def __init__(self):
        #makes all the cards
        self.cards = []
        for i in range(2, 15):
            self.cards.append(card("Spades", i))
            self.cards.append(card("Hearts", i))
            self.cards.append(card("Clubs", i))
            self.cards.append(card("Diamonds", i))
    def shuffle(self):
        #swaps random cards a lot of times
        for i in range(500):
            a = random.randint(0, len(self.cards) - 1)
            b = random.randint(0, len(self.cards) - 1)
            self.cards[a], self.cards[b] = self.cards[b], self.cards[a]
    def draw(self):
        #gets a card
        return self.cards.pop(0)

class hand:
    def __init__(self, owner="Player"):
        #makes the hand
        self.owner = owner
        self.cards = []
    def add(self, theDeck, howMany):
        #easier to just let the hand draw them itself
        for i in range(howMany):
            self.cards.append(theDeck.draw())
    def showFirst(self):
        #first card
        print(self.owner, "shows", self.cards[0].cardInfo())
    def cardList(self):
        #all the cards
        for i in range(len(self.cards)):
            print(self.cards[i].cardInfo())
    def showHand(self):
        #everything
        print("~~~", self.owner, "~~~")
        self.cardList()
        print("Points:", self.tally())
    def tally(self):
        #count aces as 1 first then see if 10 more fits
        points = 0
        ace = False
        for c in self.cards:
            if c.rank == 14:
                points += 1
                ace = True
            elif c.rank > 10:
                points += 10
            else:
                points += c.rank
        if ace and points + 10 <= 21:
            points += 10
        return points

theDeck = deck()
theDeck.shuffle()

def game():
    #one game
    global wins, losses, pushes
    me = hand()
    dealer = hand("Dealer")
    me.add(theDeck, 2)
    dealer.add(theDeck, 2)
    dealer.showFirst()
    me.showHand()
    blackjack = me.tally() == 21
    while me.tally() < 21:
        ans = input("Press h to hit or s to stay: ")
        if ans == "h" or ans == "H":
            me.add(theDeck, 1)
            me.showHand()
        if ans == "s" or ans == "S":
            break
    if me.tally() > 21:
        print("BUST! You lose!")
        losses += 1
        return
    if dealer.tally() < 17 and not blackjack:
        print("Dealer takes a card...")
        time.sleep(0.3)
        dealer.add(theDeck, 1)
    dealer.showHand()
    if dealer.tally() > 21:
        print("Dealer busts! You win!")
        wins += 1
    elif me.tally() > dealer.tally():
        print("You win!")
        wins += 1
    elif me.tally() < dealer.tally():
        print("You lose!")
        losses += 1
    else:
        print("Push!")
        pushes += 1

while True:
    game()
    print("Wins:", wins, "| Losses:", losses, "| Pushes:", pushes)
    if input("Keep playing? (yes/no): ").lower() in ["no", "n"]:
        break
