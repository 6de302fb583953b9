import random


class card:
    def __init__(self, suit, rank):
        #suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        #turns the numbers into words
        name = str(self.rank)
        if self.rank == 1: name = "Ace"
        if self.rank == 11: name = "Jack"
        if self.rank == 12: name = "Queen"
        if self.rank == 13: name = "King"
        return name + " of " + self.suit


class deck:
    def __init__(self):
        #makes the deck
        self.pile = []
        n = 1
        while n != 14:
            self.pile += [card("Clubs", n), card("Diamonds", n), card("Hearts", n), card("Spades", n)]
            n += 1

    def shuffle(self):
        #shuffles
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        #takes the last one off
        top = self.pile[-1]
        self.pile = self.pile[:-1]
        return top


class hand:
    def __init__(self, owner="Player"):
        #empty hand
        self.owner = owner
        self.held = []

    def add(self, card):
        #adds
        self.held.append(card)

    def showFirst(self):
        #first card only
        print(self.owner + ": " + self.held[0].cardInfo() + ", ???")

    def cardList(self):
        #all the cards on one line
        line = ""
        for c in self.held:
            line = line + c.cardInfo() + ", "
        print(line[:-2])

    def showHand(self):
        #everything
        print(self.owner + ": ", end="")
        self.cardList()
        print("That makes " + str(self.tally()))

    def tally(self):
        #works out 2 totals and uses the big one if its allowed
        low = 0
        high = 0
        usedAce = False
        for c in self.held:
            if c.rank > 10:
                low += 10
                high += 10
            elif c.rank == 1 and usedAce == False:
                low += 1
                high += 11
                usedAce = True
            else:
                low += c.rank
                high += c.rank
        if high > 21:
            return low
        return high


# states: 0 deal 1 player 2 dealer 3 win 4 lose 5 push 6 ask 99 stop
class Game:
    def __init__(self):
        self.state = 0
        self.score = [0, 0, 0]
        self.deck = deck()
        self.deck.shuffle()

    def run(self):
        #the game
        while self.state != 99:
            if self.state == 0:
                if len(self.deck.pile) < 26:   #was 4 then 10 but it still crashed sometimes
                    self.deck = deck()
                    self.deck.shuffle()
                    print("(new deck)")
                self.p1 = hand()
                self.p2 = hand("Dealer")
                self.p1.add(self.deck.draw())
                self.p1.add(self.deck.draw())
                self.p2.add(self.deck.draw())
                self.p2.add(self.deck.draw())
                self.p2.showFirst()
                self.p1.showHand()
                self.state = 1
                if self.p1.tally() == 21:
                    self.p2.showHand()
                    self.state = 3
                    if self.p2.tally() == 21:
                        self.state = 5
            elif self.state == 1:
                key = input("Another card? y/n > ").strip().lower()
                if key == "y":
                    self.p1.add(self.deck.draw())
                    self.p1.showHand()
                    if self.p1.tally() == 21: self.state = 3
                    if self.p1.tally() > 21: self.state = 4
                if key == "n":
                    self.state = 2
            elif self.state == 2:
                if self.p2.tally() < 17:
                    self.p2.add(self.deck.draw())
                else:
                    self.p2.showHand()
                    self.state = 5
                    if self.p1.tally() > self.p2.tally(): self.state = 3
                    if self.p1.tally() < self.p2.tally(): self.state = 4
                    if self.p2.tally() > 21: self.state = 3   #has to be last
            elif self.state == 3:
                print("You won this one")
                self.score[0] += 1
                self.state = 6
            elif self.state == 4:
                print("Dealer won this one")
                self.score[1] += 1
                self.state = 6
            elif self.state == 5:
                print("Push")
                self.score[2] += 1
                self.state = 6
            elif self.state == 6:
                print("Won", self.score[0], "/ Lost", self.score[1], "/ Pushed", self.score[2])
                key = input("Another round? y/n > ").strip().lower()
                if key == "y":
                    self.state = 0
                if key == "n":
                    self.state = 99


g = Game()
g.run()
