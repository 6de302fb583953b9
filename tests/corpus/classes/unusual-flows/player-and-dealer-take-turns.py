# Blackjack. We go back and forth like in a board game until both are done.
from random import shuffle


class card:
    def __init__(self, suit, rank):
        # rank is a number from 1 to 13
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # swaps the special numbers for their names
        names = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return str(names.get(self.rank, self.rank)) + " of " + self.suit


class deck:
    def __init__(self):
        # makes the full pack
        self.stack = []
        for suit in ["Diamonds", "Clubs", "Hearts", "Spades"]:
            for number in range(1, 14):
                self.stack.append(card(suit, number))

    def shuffle(self):
        # uses the one from random
        shuffle(self.stack)

    def draw(self):
        # gives out one card
        return self.stack.pop()


class hand:
    def __init__(self, owner="Player"):
        # starts with nothing
        self.owner = owner
        self.myCards = []

    def add(self, card):
        # adds to the end
        self.myCards.append(card)

    def showFirst(self):
        # for the dealer at the start
        print(self.owner + " has the " + self.myCards[0].cardInfo() + " face up")

    def cardList(self):
        # prints them all in brackets
        line = ""
        for item in self.myCards:
            line = line + "[" + item.cardInfo() + "] "
        print(line)

    def showHand(self):
        # prints the whole hand
        print(self.owner + ":")
        self.cardList()
        print("which makes " + str(self.tally()))

    def tally(self):
        # counts the hand
        count = 0
        for item in self.myCards:
            count = count + min(item.rank, 10)
        for item in self.myCards:
            if item.rank == 1 and count < 12:
                count = count + 10
        return count


def myGo(pack, player):
    # one go for the player, True means they are finished
    choice = input("Your go. (T)wist for a card or (S)tick? ").upper()
    while choice != "T" and choice != "S":
        choice = input("T or S please: ").upper()
    if choice == "S":
        return True
    player.add(pack.draw())
    player.showHand()
    return player.tally() >= 21


def dealersGo(pack, dealer):
    # one go for the dealer, kept secret. True means finished
    if dealer.tally() < 17:
        dealer.add(pack.draw())
    return dealer.tally() >= 17


def takeTurns(pack, player, dealer):
    # swaps between the two until nobody wants a card
    playerDone = False
    dealerDone = False
    while not (playerDone and dealerDone):
        if not playerDone:
            playerDone = myGo(pack, player)
        if player.tally() >= 21:
            return
        print("The dealer has a go...")
        dealerDone = dealersGo(pack, dealer)


def main():
    # the game
    won = 0
    lost = 0
    drawn = 0
    again = "Y"
    while again != "N":
        pack = deck()
        pack.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for i in range(2):
            dealer.add(pack.draw())
            player.add(pack.draw())
        player.showHand()
        dealer.showFirst()
        blackjack = player.tally() == 21 or dealer.tally() == 21
        if not blackjack:
            takeTurns(pack, player, dealer)
        dealer.showHand()
        if player.tally() > 21:
            print("Bust! You lose.")
            lost += 1
        elif player.tally() == 21 and not blackjack:
            print("Twenty one! You win.")
            won += 1
        elif dealer.tally() > 21 or dealer.tally() < player.tally():
            print("You win.")
            won += 1
        elif dealer.tally() > player.tally():
            print("You lose.")
            lost += 1
        else:
            print("A draw.")
            drawn += 1
        print("Won", won, "Lost", lost, "Drawn", drawn)
        again = input("Another game? Y/N ").upper()


main()
