import random, os

class card:
    def __init__(self, suit, rank):
        """init"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """card as text"""
        return "|" + self.rank + " " + self.suit + "|"

class deck:
    def __init__(self):
        """init"""
        self.cards = []
        for s in ["♣", "♦", "♥", "♠"]:
            for r in ["A", "K", "Q", "J"] + [str(i) for i in range(2, 11)]:
                self.cards.append(card(s, r))

    def shuffle(self):
        """swap two cards lots of times"""
        for i in range(1000):
            a = random.randrange(len(self.cards))
            b = random.randrange(len(self.cards))
            self.cards[a], self.cards[b] = self.cards[b], self.cards[a]

    def draw(self):
        """take a card off the end"""
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        """init"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """put card in hand"""
        self.cards.append(card)

    def showFirst(self):
        """one up one down"""
        print(self.owner.ljust(8), self.cards[0].cardInfo(), "|###|")

    def cardList(self):
        """cards in a row"""
        print(" ".join(map(card.cardInfo, self.cards)), end=" ")

    def showHand(self):
        """row with name and total"""
        print(self.owner.ljust(8), end=" ")
        self.cardList()
        print("(" + str(self.tally()) + ")")

    def tally(self):
        """best total"""
        others = [c.rank for c in self.cards if c.rank != "A"]
        aces = len(self.cards) - len(others)
        total = aces
        for r in others:
            total += int(r) if r.isnumeric() else 10
        if aces and total <= 11:
            total += 10
        return total

class Game:
    def __init__(self):
        """init"""
        self.wins = 0
        self.losses = 0
        self.draws = 0
        self.busted = False

    def deal(self):
        """start of a round"""
        self.deck = deck()
        self.deck.shuffle()
        self.player = hand()
        self.dealer = hand("Dealer")
        for i in range(2):
            self.player.add(self.deck.draw())
            self.dealer.add(self.deck.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def moves(self):
        """hit or stand"""
        actions = {"h": True, "s": False}
        while self.player.tally() < 21 and actions[input("[h]it / [s]tand >> ")]:
            self.player.add(self.deck.draw())
            self.player.showHand()
        if self.player.tally() > 21:
            self.busted = True

    def dealerMoves(self):
        """dealer goes to 17"""
        while self.player.tally() < 21 and self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        self.dealer.showHand()

    def finish(self):
        """result and score"""
        p = self.player.tally()
        d = self.dealer.tally()
        if self.busted:
            print(">>> BUST, you lose <<<")
            self.losses += 1
        elif d > 21 or p > d:
            print(">>> you win <<<")
            self.wins += 1
        elif p < d:
            print(">>> you lose <<<")
            self.losses += 1
        else:
            print(">>> push <<<")
            self.draws += 1
        print(f"W:{self.wins} L:{self.losses} D:{self.draws}")

g = Game()
while True:
    g.deal()
    g.moves()
    g.dealerMoves()
    g.finish()
    if input("[d]eal again / [q]uit >> ") == "q":
        break
