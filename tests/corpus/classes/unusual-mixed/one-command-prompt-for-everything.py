# Blackjack that works like the terminal: there is one prompt and you type commands.
from random import shuffle


class Card:
    def __init__(self, suit, rank):
        # suit is a word, rank is a word or a number in a string
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # looks like a file name, e.g. queen.hearts
        return "{}.{}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        # every rank in every suit
        self.stack = []
        for suit in ("clubs", "diamonds", "hearts", "spades"):
            for rank in [str(n) for n in range(2, 11)] + ["jack", "queen", "king", "ace"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        # random does the work
        shuffle(self.stack)

    def draw(self):
        # from the front
        return self.stack.pop(0)


class Hand:
    def __init__(self, owner="Player"):
        # nothing held yet
        self.owner = owner
        self.held = []

    def add(self, card):
        # newest card goes last
        self.held += [card]

    def showFirst(self):
        # returns the text so it can go in a sentence
        return self.held[0].cardInfo()

    def cardList(self):
        # same here
        return "  ".join(c.cardInfo() for c in self.held)

    def showHand(self):
        # all on one line
        print("{}/  {}  total={}".format(self.owner, self.cardList(), self.tally()))

    def tally(self):
        # aces start at 11 and come down when needed
        values = []
        for c in self.held:
            values.append(11 if c.rank == "ace" else int(c.rank) if c.rank.isdigit() else 10)
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


class Shell:
    def __init__(self):
        # live is True while a round is being played
        self.live = False
        self.results = []

    def do_deal(self):
        # starts a round
        self.deck, self.me, self.dealer = Deck(), Hand(), Hand("Dealer")
        self.deck.shuffle()
        for who in (self.dealer, self.dealer, self.me, self.me):
            who.add(self.deck.draw())
        self.live = True
        self.do_look()
        if self.me.tally() == 21:
            self.finish("draw" if self.dealer.tally() == 21 else "win")

    def do_look(self):
        # shows the table again
        print("Dealer/  " + self.dealer.showFirst() + "  (hidden)")
        self.me.showHand()

    def do_hit(self):
        # one more card, 21 wins on the spot
        self.me.add(self.deck.draw())
        self.me.showHand()
        if self.me.tally() >= 21:
            self.finish("win" if self.me.tally() == 21 else "loss")

    def do_stand(self):
        # dealer plays and the totals are compared
        while self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        mine, theirs = self.me.tally(), self.dealer.tally()
        if theirs > 21 or mine > theirs:
            self.finish("win")
        else:
            self.finish("draw" if mine == theirs else "loss")

    def do_score(self):
        # counts up the list of results
        print("wins={} losses={} draws={}".format(*map(self.results.count, ("win", "loss", "draw"))))

    def finish(self, result):
        # closes the round
        self.live = False
        self.results.append(result)
        self.dealer.showHand()
        print("[round finished] your result: " + result)
        self.do_score()
        print("Another round? Type deal, or exit to leave.")

    def run(self):
        # reads commands until exit
        self.do_deal()
        while True:
            allowed = ["hit", "stand", "look", "score"] if self.live else ["deal", "score"]
            print("commands:", ", ".join(allowed + ["exit"]))
            command = input("blackjack$ ").strip().lower()
            if command == "exit":
                return
            if command in allowed:
                getattr(self, "do_" + command)()
            else:
                print(command + ": command not found")


if __name__ == "__main__":
    Shell().run()
