# Blackjack - programming lab
import random

NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    # makes a card
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # the card as text
    def cardInfo(self):
        return "%s of %s" % (NAMES.get(self.rank, self.rank), self.suit)


class deck:
    # makes all 52 cards
    def __init__(self):
        self.pile = []
        for suit in ("Clubs", "Diamonds", "Hearts", "Spades"):
            self.pile += [card(suit, number) for number in range(1, 14)]

    # shuffles them
    def shuffle(self):
        random.shuffle(self.pile)

    # takes one off the pile
    def draw(self):
        return self.pile.pop()


class hand:
    # makes an empty hand
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # adds a card
    def add(self, card):
        self.cards.append(card)

    # prints card number one
    def showFirst(self):
        print("%s's up card: %s" % (self.owner, self.cards[0].cardInfo()))

    # prints all the cards
    def cardList(self):
        print(" + ".join([each.cardInfo() for each in self.cards]))

    # prints everything
    def showHand(self):
        print("%s's cards:" % self.owner)
        self.cardList()
        print("= %d" % self.tally())

    # is there an ace in here
    def hasAce(self):
        return any(each.rank == 1 for each in self.cards)

    # value of the hand
    def tally(self):
        points = sum(min(each.rank, 10) for each in self.cards)
        if self.hasAce() and points <= 11:
            points += 10
        return points


# yes or no questions
def yesNo(text):
    reply = ""
    while reply not in ("Y", "N"):
        reply = input(text + " [Y/N] ").strip().upper()
    return reply == "Y"


# the player's go, gives back their final points
def playerGo(cards, me):
    points = me.tally()
    while points < 21 and yesNo("Do you want another card?"):
        me.add(cards.draw())
        points = me.tally()
        if points > 21 and me.hasAce():
            points -= 10
        print("You got the %s. That makes %d." % (me.cards[-1].cardInfo(), points))
    return points


# the dealer's go
def dealerGo(cards, house):
    while house.tally() <= 16:
        house.add(cards.draw())


# one round, gives back W, L or D
def oneRound():
    cards = deck()
    cards.shuffle()
    me = hand()
    house = hand("Dealer")
    for who in [house, me, house, me]:
        who.add(cards.draw())
    house.showFirst()
    me.showHand()
    points = playerGo(cards, me)
    if points > 21:
        print("Bust! Dealer wins.")
        return "L"
    if points != 21:
        dealerGo(cards, house)
    house.showHand()
    if points == house.tally():
        print("Push.")
        return "D"
    if points > house.tally() or house.tally() > 21:
        print("Player wins.")
        return "W"
    print("Dealer wins.")
    return "L"


# the main loop
def main():
    results = ""
    playing = True
    while playing:
        results += oneRound()
        print("So far: %d wins, %d losses, %d draws" % tuple(results.count(k) for k in "WLD"))
        playing = yesNo("Play another round?")


if __name__ == "__main__":
    main()
