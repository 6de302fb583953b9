"""
FULL blackjack: split, double down, insurance, shop for card backs

STATUS: classes work, you can hit and stand. Ran out of time on the engine,
splitting made everything a list of hands and I had to redo it. Sorry!
"""
import random
import json

CONFIG = {"max_splits": 3, "insurance_pays": 2, "save_file": "profile.json"}


class card:
    NAMES = [None, None, "Two", "Three", "Four", "Five", "Six", "Seven", "Eight",
             "Nine", "Ten", "Jack", "Queen", "King", "Ace"]

    def __init__(self, suit, rank):
        """rank goes 2..14"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Full name in words"""
        return card.NAMES[self.rank] + " of " + self.suit


class deck:
    def __init__(self):
        """Standard 52"""
        self.remaining = []
        for suit in ["Clubs", "Hearts", "Spades", "Diamonds"]:
            self.remaining.extend(card(suit, n) for n in range(2, 15))

    def shuffle(self):
        """Sort by a random key"""
        self.remaining.sort(key=lambda c: random.random())

    def draw(self):
        """Top card"""
        return self.remaining.pop()


class hand:
    def __init__(self, owner="Player"):
        """done/doubled are for the split logic"""
        self.owner = owner
        self.cards = []
        self.done = False
        self.doubled = False

    def add(self, card):
        """Add a card"""
        self.cards.append(card)

    def showFirst(self):
        """Dealer's face up card"""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """All cards joined with plus signs"""
        print(" + ".join(map(card.cardInfo, self.cards)))

    def showHand(self):
        """Name, cards, value"""
        print(self.owner, end=": ")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        """Value of the hand"""
        # TODO soft hands (needs to return both values?)
        return sum(11 if c.rank == 14 else min(c.rank, 10) for c in self.cards)

    def canSplit(self):
        return len(self.cards) == 2 and self.cards[0].rank == self.cards[1].rank


class Engine:
    def __init__(self):
        self.deck = deck()
        self.deck.shuffle()
        self.hands = [hand()]
        self.dealer = hand("Dealer")

    def deal(self):
        """Opening cards"""
        for h in self.hands + [self.dealer]:
            h.add(self.deck.draw())
            h.add(self.deck.draw())
        self.dealer.showFirst()

    def playHand(self, h):
        """Menu for one of the player's hands"""
        h.showHand()
        while not h.done:
            option = input("[H]it [S]tand [D]ouble s[P]lit: ").lower()
            if option == "h":
                h.add(self.deck.draw())
                h.showHand()
                if h.tally() > 21:
                    print("Bust! You lose.")
                    h.done = True
            elif option == "s":
                h.done = True
            elif option == "d" or option == "p":
                print("Coming soon")
                # if h.canSplit():
                #     new = hand()
                #     new.add(h.cards.pop())
                #     self.hands.append(new)
            else:
                print("Not an option")

    def offerInsurance(self):
        pass

    def playDealer(self):
        # TODO only if at least one hand is alive
        pass

    def payOut(self):
        # TODO loop over self.hands, doubled pays x2
        print("(results not implemented yet)")


def loadProfile():
    pass


def main():
    engine = Engine()
    engine.deal()
    for h in engine.hands:
        engine.playHand(h)
    engine.playDealer()
    engine.payOut()


if __name__ == "__main__":
    main()
