import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{NAMES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        self.cards = []
        for rank in range(1, 14):
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        c = self.cards[0]
        del self.cards[0]
        return c


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        for c in self.cards:
            print("[" + c.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        total = sum(min(c.rank, 10) for c in self.cards)
        if total <= 11 and any(c.rank == 1 for c in self.cards):
            return total + 10
        return total


wins = 0
losses = 0
ties = 0
print("~~~ BLACKJACK ~~~")
playing = True
while playing:
    d1 = deck()
    d1.shuffle()
    me = hand()
    dealer = hand("Dealer")
    me.add(d1.draw())
    dealer.add(d1.draw())
    me.add(d1.draw())
    dealer.add(d1.draw())
    print("the dealer is showing")
    dealer.showFirst()
    me.showHand()

    # my turn
    while me.tally() < 21:
        x = input("hit or stand? ").lower().strip()
        if x == "hit" or x == "h":
            me.add(d1.draw())
            me.showHand()
        elif x == "stand" or x == "s":
            break
        else:
            print("type hit or stand")

    p = me.tally()
    if p > 21:
        print("you busted, dealer wins")
        losses += 1
    else:
        # dealers turn
        while dealer.tally() < 17:
            dealer.add(d1.draw())
        dealer.showHand()
        d = dealer.tally()
        if d > 21:
            print("dealer busted, you win")
            wins += 1
        elif p > d:
            print("you win")
            wins += 1
        elif p == d:
            print("its a tie")
            ties += 1
        else:
            print("dealer wins")
            losses += 1

    print("so far:", wins, "wins,", losses, "losses,", ties, "ties")
    x = ""
    while x not in ["yes", "y", "no", "n"]:
        x = input("play again? (yes/no) ").lower().strip()
    playing = x[0] == "y"
print("bye")
