# challenge from the TA: no while loops at all
import random
import sys

sys.setrecursionlimit(50000)  # a round is one call deep, so allow plenty


class card:
    def __init__(self, suit, rank):
        # a card is just its name
        self.name = str(rank) + " of " + str(suit)

    def cardInfo(self):
        # give the name
        return self.name


class deck:
    def __init__(self):
        # a tuple, never changed, only replaced
        self.rest = tuple(card(suit, rank) for suit in ("Spades", "Hearts", "Clubs", "Diamonds")
                          for rank in ("Ace", *range(2, 11), "Jack", "Queen", "King"))

    def shuffle(self):
        # replace with a mixed tuple
        self.rest = tuple(random.sample(self.rest, k=len(self.rest)))

    def draw(self):
        # head and tail
        head, self.rest = self.rest[0], self.rest[1:]
        return head


def best(cards, so_far=0):
    # try the ace as 11, and fall back to 1
    if not cards:
        return so_far
    word = cards[0].name.split()[0]
    if word != "Ace":
        return best(cards[1:], so_far + (int(word) if word.isdigit() else 10))
    high = best(cards[1:], so_far + 11)
    return high if high <= 21 else best(cards[1:], so_far + 1)


def nest(cards):
    # (a (b (c)))
    if not cards:
        return ""
    return " (" + cards[0].cardInfo() + nest(cards[1:]) + ")"


class hand:
    def __init__(self, owner="Player"):
        # empty tuple
        self.owner, self.cards = owner, ()

    def add(self, card):
        # longer tuple
        self.cards += (card,)

    def showFirst(self):
        # head only
        print(self.owner + nest(self.cards[:1]))

    def cardList(self):
        # everything, nested
        print(nest(self.cards), end="")

    def showHand(self):
        # owner, cards, value
        print(self.owner, end="")
        self.cardList()
        print(" evaluates to", self.tally())

    def tally(self):
        # see best()
        return best(self.cards)


def truth(claim):
    # the player says if a statement is true or false
    answer = input(claim + " True or False? ").strip().lower()
    return answer[0] == "t" if answer in ("t", "f", "true", "false") else truth(claim)


def plus(old, pack):
    # a NEW hand with one more card. the old hand is left alone
    new = hand(old.owner)
    for kept in old.cards + (pack.draw(),):
        new.add(kept)
    return new


def player_turn(mine, pack):
    # base case: 21, bust, or stand
    mine.showHand()
    if mine.tally() >= 21 or not truth("I want another card."):
        return mine
    return player_turn(plus(mine, pack), pack)


def dealer_turn(theirs, pack):
    # base case: 17
    return theirs if theirs.tally() >= 17 else dealer_turn(plus(theirs, pack), pack)


def one_round(pack):
    # returns the two finished totals
    mine = plus(plus(hand(), pack), pack)
    theirs = plus(plus(hand("Dealer"), pack), pack)
    theirs.showFirst()
    if 21 in (mine.tally(), theirs.tally()):
        mine.showHand()
    else:
        mine = player_turn(mine, pack)
        theirs = dealer_turn(theirs, pack) if mine.tally() <= 21 else theirs
    theirs.showHand()
    return mine.tally(), theirs.tally()


def session(wins, losses, draws):
    # the score lives in the parameters
    pack = deck()
    pack.shuffle()
    mine, theirs = one_round(pack)
    lost = mine > 21 or mine < theirs <= 21
    tied = mine == theirs
    print("Therefore", "you lose." if lost else "it is a draw." if tied else "you win.", "QED")
    score = (wins + (not lost and not tied), losses + lost, draws + tied)
    print("(wins, losses, draws) =", score)
    if truth("I want to play again."):
        session(*score)


if __name__ == "__main__":
    session(0, 0, 0)
