import random

class Card():
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit
    def card_info(self):
        return f"{self.rank} of {self.suit}"
    def worth(self):
        if self.rank in "JQK":
            return 10
        if self.rank == "A":
            return 11
        return int(self.rank)

class Deck():
    def __init__(self):
        self.cards = []
        for suit in ["♣", "♦", "♥", "♠"]:
            for rank in [str(n) for n in range(2, 11)] + list("JQKA"):
                self.cards.append(Card(rank, suit)
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        return self.cards.pop()

class Hand():
    def __init__(self, owner):
        self.owner = owner
        self.cards = []
    def add(self, c):
        self.cards.append(c)
    def show_first(self):
        print(self.owner, "->", self.cards[0].card_info(), "+ one face down")
    def show_hand(self):
        print(self.owner, "->", " / ".join(c.card_info() for c in self.cards), "->", self.tally())
    def tally(self):
        pts = sum([c.worth() for c in self.cards])
        aces = len([c for c in self.cards if c.rank == "A"])
        if pts > 21:
            pts = pts - 10 * aces
        return pts

deck = Deck()
deck.shuffle()
w = l = d = 0
done = False

while not done:
    print("~~~ new hand ~~~")
    player = Hand("Player")
    dealer = Hand("Dealer")
    for x in range(2):
        player.add(deck.draw())
        dealer.add(deck.draw())
    dealer.show_first()
    player.show_hand()

    # player
    while player.tally() < 21:
        if input("h to hit, anything else to stand: ") == "h":
            player.add(deck.draw())
            player.show_hand()
        else:
            break

    # dealer
    while dealer.tally() < 17:
        dealer.add(deck.draw())
    dealer.show_hand()

    if player.tally() > 21:
        l += 1
        print("Too many! House wins")
    elif player.tally() == dealer.tally():
        d += 1
        print("Nobody wins, its a push")
    elif player.tally() > dealer.tally() or dealer.tally() > 21:
        w += 1
        print("Winner winner! You beat the house")
    else:
        l += 1
        print("House wins")
    print(f"record {w}-{l}-{d} (W-L-D)")
    done = input("q to quit: ") == "q"
