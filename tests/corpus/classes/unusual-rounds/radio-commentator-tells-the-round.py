# Blackjack, live on the radio
import random

NAMES = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split()
WORTH = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return "%s of %s" % (self.rank, self.suit)


class deck:
    def __init__(self):
        self.stack = []
        for s in "Spades Clubs Hearts Diamonds".split():
            self.stack += [card(s, n) for n in NAMES]

    def shuffle(self):
        random.shuffle(self.stack)

    def draw(self):
        return self.stack.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("%s has the %s on view." % (self.owner, self.cards[0].cardInfo()))

    def cardList(self):
        print(" and ".join("the " + c.cardInfo() for c in self.cards), end="")

    def showHand(self):
        print(self.owner, "is holding ", end="")
        self.cardList()
        print(", which makes %d." % self.tally())

    def tally(self):
        values = [WORTH[NAMES.index(c.rank)] for c in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def give(shoe, who):
    # deal a card and talk about it
    before = who.tally()
    new = shoe.draw()
    who.add(new)
    print("Out comes the %s! %s goes from %d to %d." % (new.cardInfo(), who.owner, before, who.tally()))


def challenger(shoe, you):
    # the player decides
    while you.tally() < 21:
        print("The crowd goes quiet...")
        call = input("What's the call, hit or stay? ").lower()
        while call[:1] not in ("h", "s"):
            call = input("Sorry, we didn't catch that. Hit or stay? ").lower()
        if call[0] == "s":
            print("Staying on %d. Will it be enough to win?" % you.tally())
            return
        give(shoe, you)


def match():
    # 0 = win, 1 = loss, 2 = draw
    shoe = deck()
    shoe.shuffle()
    you, dealer = hand(), hand("Dealer")
    for who in [dealer, you] * 2:
        who.add(shoe.draw())
    print("\nAnd we are under way!")
    dealer.showFirst()
    you.showHand()
    if you.tally() == 21:
        dealer.showHand()
        if dealer.tally() == 21:
            print("Unbelievable, two blackjacks! It's a draw.")
            return 2
        print("Blackjack, straight out of the gate! Player wins.")
        return 0
    challenger(shoe, you)
    if you.tally() > 21:
        print("Oh no, that's a bust. The dealer takes it.")
        return 1
    if you.tally() == 21:
        print("Right on the nose! Player wins.")
        return 0
    print("Over to the dealer now.")
    dealer.showHand()
    while dealer.tally() < 17:
        give(shoe, dealer)
    gap = you.tally() - dealer.tally()
    if dealer.tally() > 21:
        print("The dealer has blown it! Player wins.")
        return 0
    if gap > 0:
        print("Player wins it by %d!" % gap)
        return 0
    if gap < 0:
        print("The dealer takes it by %d." % -gap)
        return 1
    print("Nothing between them, it's a draw.")
    return 2


def plural(n, one, many):
    # 1 win but 2 wins
    if n == 0:
        return "no " + many
    return "%d %s" % (n, one if n == 1 else many)


season = [0, 0, 0]
on_air = True
while on_air:
    season[match()] += 1
    print("That leaves our player with %s, %s and %s tonight." % (
        plural(season[0], "win", "wins"), plural(season[1], "loss", "losses"), plural(season[2], "draw", "draws")))
    on_air = input("Shall we play another? (yes/no) ").lower() not in ("n", "no")
print("Good night, listeners.")
