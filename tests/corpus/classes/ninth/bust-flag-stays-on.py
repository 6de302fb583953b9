# Lab - Blackjack
# sometimes it says the dealer busted when he didnt, i think its the random

import random

class card :
    def __init__ (self, suit, rank) :
        # card stuff
        self.data = [rank, suit]

    def cardInfo (self) :
        # gives back the name
        return " of ".join(self.data)

class deck :
    def __init__ (self) :
        # 4 x 13
        self.cards = [card(s, r) for s in ["Diamonds","Clubs","Hearts","Spades"] for r in ["2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"]]

    def shuffle (self) :
        # mix them up
        random.shuffle(self.cards)

    def draw (self) :
        # get a card
        return self.cards.pop()

class hand :
    def __init__ (self, owner="Player") :
        # hand stuff
        self.who = owner
        self.cards = []

    def add (self, card) :
        # put card in the list
        self.cards.append(card)

    def showFirst (self) :
        # card number 0
        print (self.who, "face up card ->", self.cards[0].cardInfo())

    def cardList (self) :
        # loop and print
        for thing in self.cards :
            print ("*", thing.cardInfo())

    def showHand (self) :
        # name then cards then score
        print ("---", self.who, "---")
        self.cardList()
        print ("total ->", self.tally())

    def tally (self) :
        # add up the cards
        num = 0
        ace = False
        for thing in self.cards :
            if thing.data[0].isdigit() :
                num += int(thing.data[0])
            elif thing.data[0] == "Ace" :
                num += 11
                ace = True
            else :
                num += 10
        if ace and num > 21 :
            num -= 10
        return num

player_bust = False
dealer_bust = False
W = 0
L = 0
D = 0

def hitting (p, dk) :
    # keeps asking until stand
    global player_bust
    while p.tally() != 21 :
        inp = input ("hit (h) or stand (s) -> ")
        if inp == "s" :
            return
        if inp == "h" :
            p.add(dk.draw())
            p.showHand()
        if p.tally() > 21 :
            player_bust = True
            return

def dealing (dl, dk) :
    # the dealer goes to 17
    global dealer_bust
    while dl.tally() < 17 :
        dl.add(dk.draw())
    if dl.tally() > 21 :
        dealer_bust = True

def results (p, dl) :
    # says who won
    global W, L, D, player_bust
    if player_bust :
        print ("you busted!! you lose")
        L += 1
        player_bust = False  # fixes losing every time
    elif dealer_bust :
        print ("dealer busted!! you win")
        W += 1
    elif p.tally() == dl.tally() :
        print ("push")
        D += 1
    elif p.tally() > dl.tally() :
        print ("you win")
        W += 1
    else :
        print ("you lose")
        L += 1
    print ("wins", W, " losses", L, " draws", D)

def main () :
    # runs it
    while 1 :
        dk = deck()
        dk.shuffle()
        p = hand()
        dl = hand("Dealer")
        for i in (1, 2) :
            p.add(dk.draw())
            dl.add(dk.draw())
        dl.showFirst()
        p.showHand()
        hitting(p, dk)
        if p.tally() < 21 :
            dealing(dl, dk)
        dl.showHand()
        results(p, dl)
        if input ("enter to play again or q to quit -> ") == "q" :
            quit()

main()
