# Blackjack lab
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        # save the suit and rank
        self.suit = suit
        self.rank = rank
        if rank == "Ace":
            self.value = 11
        elif rank in ["Jack", "Queen", "King"]:
            self.value = 10
        else:
            self.value = int(rank)

    def cardInfo(self):
        # the name of the card
        return str(self.rank) + " of " + str(self.suit)


class deck:
    def __init__(self):
        # make the 52 cards
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # shuffle them up
        random.shuffle(self.cards)

    def draw(self):
        # take one card out
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # starts off empty
        self.name = owner
        self.cards = []

    def add(self, card):
        # add a card to the hand
        self.cards.append(card)

    def showFirst(self):
        # print just the first one
        print(self.cards[0].cardInfo())

    def cardList(self):
        # print all the cards
        for c in self.cards:
            print("[" + c.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # print everything about the hand
        print(self.name + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        # count the points
        total = 0
        for c in self.cards:
            total += c.value
        for c in self.cards:
            if c.value == 11 and total > 21:
                total -= 10
        return total


def menu(text):
    # keeps asking until it gets 1 or 2
    pick = input(text).strip()
    while pick != "1" and pick != "2":
        print("Enter 1 or 2 please")
        pick = input(text).strip()
    return int(pick)


def dealerPlays(dealer, cards):
    # the dealer has to get to 17
    count = dealer.tally()
    while count < 17:
        nextCard = cards.draw()
        print("Dealer takes the", nextCard.cardInfo())
        dealer.add(nextCard)
        if nextCard.rank == "Ace":
            count += 11
        else:
            count = dealer.tally()
    dealer.showHand()


def userPlays(user, cards):
    # hit or stand loop
    while user.tally() < 21 and menu("1) Hit  2) Stand > ") == 1:
        user.add(cards.draw())
        user.showHand()


def oneGame():
    # plays a game and gives back the winner
    cards = deck()
    cards.shuffle()
    user = hand("Player")
    dealer = hand("Dealer")
    for who in [dealer, dealer, user, user]:
        who.add(cards.draw())
    print("Dealer has this face up:")
    dealer.showFirst()
    user.showHand()
    if user.tally() == 21 and dealer.tally() == 21:
        dealer.showHand()
        return "Nobody"
    userPlays(user, cards)
    if user.tally() >= 21:
        return "Player" if user.tally() == 21 else "Dealer"
    dealerPlays(dealer, cards)
    if dealer.tally() == user.tally():
        return "Nobody"
    if user.tally() < dealer.tally() <= 21:
        return "Dealer"
    return "Player"


def main():
    # runs the games and keeps a list of the winners
    winners = []
    while True:
        winners.append(oneGame())
        if winners[-1] == "Nobody":
            print("*** Tie game ***")
        else:
            print("***", winners[-1], "takes the round ***")
        print("Player wins:", winners.count("Player"), " Dealer wins:", winners.count("Dealer"), " Ties:", winners.count("Nobody"))
        if menu("1) Deal again  2) Quit > ") == 2:
            break


main()
