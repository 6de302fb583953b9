#blackjack!!
import random

class card:
    def __init__(self, suit, rank):
        #what the card is
        self.suit = suit
        self.rank = rank

    def cardinfo(self):
        #card name
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        #fills the deck up
        self.cards = []
        self.build()

    def build(self):
        #goes through every suit
        for s in "Hearts,Spades,Diamonds,Clubs".split(","):
            for r in "2,3,4,5,6,7,8,9,10,J,Q,K,A".split(","):
                self.cards.append(card(s, r))

    def shuffle(self):
        #mix
        random.shuffle(self.cards)

    def deal(self):
        #hands out a card
        return self.cards.pop()

class player:
    def __init__(self, name):
        #a person at the table
        self.name = name
        self.hand = []
        self.won = 0

    def hit(self, deck):
        #takes a card off the deck
        self.hand.append(deck.deal())
        return self

    def peek(self):
        #only one card
        print(f"{self.name} flips over a {self.hand[0].cardinfo()}")

    def show(self):
        #all cards and points
        print(f"{self.name} has", " + ".join([c.cardinfo() for c in self.hand]), "for", self.total())

    def total(self):
        #points
        pts = 0
        for c in self.hand:
            if c.rank in ("J", "Q", "K"):
                pts += 10
            elif c.rank == "A":
                pts += 11 if pts < 11 else 1
            else:
                pts += int(c.rank)
        return pts

you = player(input("whats your name? "))
dealer = player("Dealer")
ties = 0
playing = True

while playing:
    d = deck()
    d.shuffle()
    you.hand = []
    dealer.hand = []
    you.hit(d).hit(d)
    dealer.hit(d).hit(d)
    dealer.peek()
    you.show()

    #your turn
    while you.total() < 21:
        if input("hit or stand?? ").lower().startswith("h"):
            you.hit(d).show()
        else:
            break

    #dealers turn
    if dealer.total() < 17:
        dealer.hit(d)
    dealer.show()

    if you.total() > 21 or you.total() < dealer.total() <= 21:
        print("aw you lost :(")
        dealer.won += 1
    elif you.total() == dealer.total():
        print("its a tie :|")
        ties += 1
    else:
        print("yay you won :)")
        you.won += 1

    print(f"wins {you.won} / losses {dealer.won} / ties {ties}")
    playing = input("go again?? ").lower().startswith("y")
print("byeee")
