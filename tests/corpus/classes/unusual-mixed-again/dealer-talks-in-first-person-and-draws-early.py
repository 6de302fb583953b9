import random

# The computer is the dealer and talks to you, so "I" is always the dealer.


class card:
    def __init__(self, suit, rank):
        # rank is a number, 14 is the ace
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # the way you would say it out loud
        faces = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
        return "the %s of %s" % (faces.get(self.rank, self.rank), self.suit)


class deck:
    def __init__(self):
        # new box of cards
        self.left = []
        for suit in ["Hearts", "Clubs", "Diamonds", "Spades"]:
            for rank in range(2, 15):
                self.left.append(card(suit, rank))

    def shuffle(self):
        # sort by a random number
        self.left.sort(key=lambda unused: random.random())

    def draw(self):
        # my dealer pulls from the middle
        return self.left.pop(len(self.left) // 2)


class hand:
    def __init__(self, owner="Player"):
        # nothing held
        self.owner = owner
        self.held = ()

    def add(self, card):
        # tuples can't append so make a longer one
        self.held = self.held + (card,)

    def showFirst(self):
        # gives text so it can go in a sentence
        return self.held[0].cardInfo()

    def cardList(self):
        # gives "a, b and c"
        names = [one.cardInfo() for one in self.held]
        return " and ".join(", ".join(names).rsplit(", ", 1))

    def showHand(self):
        # one whole sentence
        print(self.owner, "is holding", self.cardList() + ", which makes", str(self.tally()) + ".")

    def tally(self):
        # sorted puts the aces last, and leave room for the other aces
        total = 0
        ranks = sorted(one.rank for one in self.held)
        for place, rank in enumerate(ranks, 1):
            if rank < 14:
                total += min(rank, 10)
            else:
                total += 11 if total + 11 + len(ranks) - place <= 21 else 1
        return total


def agrees(question):
    # yes or no, with complaining
    reply = input(question + " ").lower().strip()
    while reply not in ("y", "yes", "sure", "n", "no", "nope"):
        reply = input("I only understand yes or no. " + question + " ").lower().strip()
    return reply[0] != "n"


def my_hand(cards):
    # the dealer finishes face down before you even start
    mine = hand("Dealer")
    while mine.tally() < 17:
        mine.add(cards.draw())
    print("\nI've sorted out my own hand. All you get to see is " + mine.showFirst() + ".")
    return mine


def your_hand(cards):
    # the question is about stopping, so no means another card
    yours = hand()
    yours.add(cards.draw())
    yours.add(cards.draw())
    yours.showHand()
    while yours.tally() < 21 and not agrees("Are you happy to stand on that?"):
        yours.add(cards.draw())
        yours.showHand()
    return yours


def strength(who):
    # a two card 21 is a bit better than other ones
    if who.tally() > 21:
        return 0
    return 22 if who.tally() == 21 and len(who.held) == 2 else who.tally()


def gloat(yours, mine):
    # says the result and gives back whose point it is
    if strength(yours) == 0 or strength(mine) > strength(yours):
        print("I win this one. Don't feel bad.")
        return "me"
    if strength(mine) < strength(yours):
        print("I lose. Well played.")
        return "you"
    print("Neither of us wins that one.")
    return "nobody"


def main():
    # keep going until they have had enough
    points = []
    while not points or not agrees("Have you had enough of me?"):
        cards = deck()
        cards.shuffle()
        mine = my_hand(cards)
        yours = your_hand(cards)
        mine.showHand()
        points.append(gloat(yours, mine))
        print("So far I've beaten you %d time(s), you've beaten me %d, and we've tied %d."
              % (points.count("me"), points.count("you"), points.count("nobody")))
    print("Come back soon.")


main()
