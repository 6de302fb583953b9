import random

class card:
    def __init__(self, suit, rank):
        """store suit and rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """string for the card"""
        return self.rank + " of " + self.suit

class deck:
    SUITS = ["Hearts", "Clubs", "Diamonds", "Spades"]
    RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]

    def __init__(self):
        """fill the deck"""
        self.cards = []
        for s in self.SUITS:
            for r in self.RANKS:
                self.cards.append(card(s, r))

    def shuffle(self):
        """randomise the deck"""
        random.shuffle(self.cards)

    def draw(self):
        """hand out one card"""
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        """no cards yet"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """one more card"""
        self.cards.append(card)

    def showFirst(self):
        """card number one only"""
        print(self.owner, "is showing", self.cards[0].cardInfo())

    def cardList(self):
        """print all cards"""
        for c in self.cards:
            print(">", c.cardInfo())

    def showHand(self):
        """print the lot"""
        print(self.owner)
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """count points"""
        nums = [min(deck.RANKS.index(c.rank) + 1, 10) for c in self.cards]
        if 1 in nums and sum(nums) < 12:
            return sum(nums) + 10
        return sum(nums)

def setup():
    """make the deck and both hands"""
    d = deck()
    d.shuffle()
    player, dealer = hand(), hand("Dealer")
    for i in range(2):
        player.add(d.draw())
        dealer.add(d.draw())
    return d, player, dealer

def playerGo(d, player):
    """twist until stick"""
    player.showHand()
    while player.tally() < 21:
        answer = input("Twist or stick? ").lower()
        if answer == "twist":
            player.add(d.draw())
            player.showHand()
        elif answer == "stick"
            return
        else:
            print("Please type twist or stick")

def dealerGo(d, dealer):
    """dealer goes up to 17"""
    while dealer.tally() <= 17:
        dealer.add(d.draw())

def winner(p, d):
    """who won"""
    if p > 21:
        return "Dealer"
    if d > 21 or p > d:
        return "Player"
    if d > p:
        return "Dealer"
    return "Nobody"

def main():
    """loop the rounds"""
    while True:
        scores = {"Player": 0, "Dealer": 0, "Nobody": 0}
        d, player, dealer = setup()
        dealer.showFirst()
        playerGo(d, player)
        if player.tally() < 21:
            dealerGo(d, dealer)
        dealer.showHand()
        who = winner(player.tally(), dealer.tally())
        print(who, "wins")
        scores[who] += 1
        print("Wins", scores["Player"], "Losses", scores["Dealer"], "Draws", scores["Nobody"])
        if input("Another go? (y/n) ").lower() == "n":
            break

main()
