import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        if self.rank == 11:
            name = "Jack"
        elif self.rank == 12:
            name = "Queen"
        elif self.rank == 13:
            name = "King"
        elif self.rank == 14:
            name = "Ace"
        else:
            name = str(self.rank)
        return name + " of " + self.suit

class deck:
    def __init__(self):
        self.cards = []
        for s in ["Diamonds", "Clubs", "Hearts", "Spades"]:
            n = 2
            while n <= 14:
                self.cards.append(card(s, n))
                n = n + 1

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop(0)

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("Dealer shows one card:", self.cards[0].cardInfo())

    def cardList(self):
        for c in self.cards:
            print(c.cardInfo(), end="  ")
        print()

    def showHand(self):
        print(self.owner, "hand:", end=" ")
        self.cardList()
        print(self.owner, "tally:", self.tally())

    def tally(self):
        t = 0
        for c in self.cards:
            if c.rank == 14:
                if t + 11 > 21:
                    t = t + 1
                else:
                    t = t + 11
            elif c.rank > 10:
                t = t + 10
            else:
                t = t + c.rank
        return t

def whoWon(me, dealer):
    # TODO milestone 5
    pass

def main():
    print("dealing new cards")
    myDeck = deck()
    myDeck.shuffle()
    me = hand()
    dealer = hand("Dealer")
    dealer.add(myDeck.draw())
    dealer.add(myDeck.draw())
    me.add(myDeck.draw())
    me.add(myDeck.draw())
    dealer.showFirst()
    me.showHand()
    move = input("[H]it [S]tand: ")
    while move == "h":
        me.add(myDeck.draw())
        me.showHand()
        move = input("[H]it [S]tand: ")
    while dealer.tally() < 17:
        print("Dealer draws a card.")
        dealer.add(myDeck.draw())
    dealer.showHand()
    whoWon(me, dealer)
    #if me.tally() > dealer.tally()
    #    print("win")

if __name__ == "__main__":
    main()
