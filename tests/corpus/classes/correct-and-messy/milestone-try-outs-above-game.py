import random

class card:
    def __init__(self, suit, rank):
        """Remember suit and rank."""
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        """Name of the card."""
        return self.rank + " of " + self.suit

# milestone 1
c = card("Spades", "Ace")
print(c.cardInfo())

class deck:
    def __init__(self):
        """Make all 52."""
        self.cards = []
        for s in ["Spades", "Hearts", "Clubs", "Diamonds"]:
            for r in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split():
                self.cards.append(card(s, r))
    def shuffle(self):
        """Mix them up."""
        random.shuffle(self.cards)
    def draw(self):
        """Take the top one."""
        return self.cards.pop()

# milestone 2
d = deck()
d.shuffle()
print(d.draw().cardInfo())
print(len(d.cards), "should be 51")

class hand:
    def __init__(self, owner="Player"):
        """Empty hand."""
        self.owner = owner
        self.cards = []
    def add(self, card):
        """Put a card in."""
        self.cards.append(card)
    def showFirst(self):
        """Only the first card."""
        print(self.owner, "shows", self.cards[0].cardInfo())
    def cardList(self):
        """All the cards."""
        for c in self.cards:
            print("  " + c.cardInfo())
    def showHand(self):
        """Owner, cards, tally."""
        print(self.owner + ":")
        self.cardList()
        print("Tally:", self.tally())
    def tally(self):
        """Add up the hand."""
        total = 0
        ace = False
        for c in self.cards:
            if c.rank == "Ace":
                ace = True
                total += 1
            elif c.rank.isdigit():
                total += int(c.rank)
            else:
                total += 10
        if ace and total <= 11:
            total += 10
        return total

# milestone 3
h = hand()
h.add(d.draw())
h.add(d.draw())
h.showFirst()
h.showHand()

def play():
    """One round, gives back the message."""
    pack = deck()
    pack.shuffle()
    me = hand()
    dealer = hand("Dealer")
    for i in range(2):
        dealer.add(pack.draw())
        me.add(pack.draw())
    dealer.showFirst()
    me.showHand()
    if me.tally() == 21 and dealer.tally() == 21:
        dealer.showHand()
        return "It's a draw"
    while me.tally() < 21:
        move = input("[H]it [S]tand: ").lower()
        if move == "s":
            break
        if move == "h":
            me.add(pack.draw())
            me.showHand()
    if me.tally() > 21:
        return "You lose"
    if me.tally() == 21:
        return "You win"
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    if dealer.tally() > 21 or me.tally() > dealer.tally():
        return "You win"
    if me.tally() == dealer.tally():
        return "It's a draw"
    return "You lose"

def main():
    """Keep playing."""
    results = []
    while True:
        results.append(play())
        print(results[-1])
        print("Wins:", results.count("You win"), "Losses:", results.count("You lose"), "Draws:", results.count("It's a draw"))
        if input("[Q]uit or [C]ontinue: ").lower() == "q":
            break

main()
