import os
import random
import time


def say(text):
    # prints with a little wait so it feels like a game
    print(text)
    time.sleep(0.15)


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return "<" + self.rank + " " + self.suit + ">"


class deck:
    def __init__(self):
        ranks = ["Ace"] + list("23456789") + ["10", "Jack", "Queen", "King"]
        spades = [card("Spades", r) for r in ranks]
        hearts = [card("Hearts", r) for r in ranks]
        clubs = [card("Clubs", r) for r in ranks]
        diamonds = [card("Diamonds", r) for r in ranks]
        self.pile = spades + hearts + clubs + diamonds

    def shuffle(self):
        self.pile = random.sample(self.pile, k=len(self.pile))

    def draw(self):
        return self.pile.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.pile = []

    def add(self, card):
        self.pile.append(card)

    def showFirst(self):
        say(self.owner + " slides one card forward: " + self.pile[0].cardInfo())

    def cardList(self):
        say(" ".join(x.cardInfo() for x in self.pile))

    def showHand(self):
        say(self.owner + ":")
        self.cardList()
        say("Count: " + str(self.tally()))

    def tally(self):
        n = 0
        soft = 0
        for x in self.pile:
            try:
                n += int(x.rank)
            except:
                n += 10
                if x.rank == "Ace":
                    n += 1
                    soft += 1
        for i in range(soft):
            n = n - 10 if n > 21 else n
        return n


def getMove():
    # makes sure its a or b
    move = input("What do ya do, partner?  A) Hit  B) Stand\n> ").upper()
    if move == "A" or move == "B":
        return move
    else:
        say("Speak up!")
        getMove()


def myTurn(d, me):
    # keeps calling itself while you hit
    me.showHand()
    if me.tally() < 21 and getMove() == "A":
        me.add(d.draw())
        myTurn(d, me)


def dealerTurn(d, dealer):
    # same idea for the dealer
    if dealer.tally() < 17:
        say("The dealer takes another.")
        dealer.add(d.draw())
        dealerTurn(d, dealer)


def main():
    # the saloon
    wins = 0
    losses = 0
    draws = 0
    if os.name == "nt":
        os.system("cls")
    else:
        print("\033[2J\033[H", end="")
    say("You push open the doors of the saloon and sit down...")
    input("(press Enter)")
    d = deck()
    d.shuffle()
    me = hand("Stranger")
    dealer = hand("Dealer")
    me.add(d.draw()); me.add(d.draw())
    dealer.add(d.draw()); dealer.add(d.draw())
    dealer.showFirst()
    myTurn(d, me)
    if me.tally() > 21:
        say("Busted! The dealer grins. You lose.")
        losses += 1
    else:
        dealerTurn(d, dealer)
        dealer.showHand()
        if dealer.tally() == me.tally():
            say("A standoff. Its a draw.")
            draws += 1
        elif me.tally() < dealer.tally() < 22:
            say("Tough luck. You lose.")
            losses += 1
        else:
            say("Yeehaw! You win.")
            wins += 1
    say(f"Wins: {wins}  Losses: {losses}  Draws: {draws}")
    if input("A) Another hand  B) Ride off\n> ").upper() == "A":
        main()
    say("So long, partner.")


main()
