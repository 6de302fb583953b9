# Blackjack lab
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    def __init__(self, suit, rank):
        # save the suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # the name of the card
        return f"{NAMES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        # make the 52 cards
        self.cards = [card(suit, rank) for suit in SUITS for rank in range(1, 14)]

    def shuffle(self):
        # shuffle them up
        random.shuffle(self.cards)

    def draw(self):
        # take one card out
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # starts off empty
        self.owner = owner
        self.cards = []

    def add(self, card):
        # add a card to the hand
        self.cards.append(card)

    def showFirst(self):
        # print just the first one
        print(self.cards[0].cardInfo())

    def cardList(self):
        # print all the cards
        print(", ".join(one_card.cardInfo() for one_card in self.cards))

    def showHand(self):
        # print everything about the hand
        print(f"-- {self.owner} --")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        # count the points
        values = []
        for one_card in self.cards:
            if one_card.rank == 1:
                values.append(11)
            else:
                values.append(10 if one_card.rank > 10 else one_card.rank)
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def askMove():
    # gets h or s
    move = input("Do you want another card? h to hit, s to stand: ").lower()
    if move == "h" or move == "s":
        return move
    print("That is not an option")
    return askMove()


def keepAsking(player, stack):
    # the player's turn, gives back True for a bust
    if player.tally() < 21 and askMove() == "h":
        player.add(stack.draw())
        player.showHand()
        if player.tally() > 21:
            return True
        keepAsking(player, stack)
    return False


def dealerHits(dealer, stack):
    # the dealer's turn, gives back the final total
    if dealer.tally() > 16:
        dealer.showHand()
        return dealer.tally()
    dealer.add(stack.draw())
    return dealerHits(dealer, stack)


def whoWon(player, dealer, stack):
    # plays both turns and picks the winner
    if player.tally() == 21 and dealer.tally() == 21:
        dealer.showHand()
        return "tied"
    if keepAsking(player, stack):
        return "lost"
    if player.tally() == 21:
        return "won"
    dealerTotal = dealerHits(dealer, stack)
    if dealerTotal > 21 or dealerTotal < player.tally() <= 21:
        return "won"
    if dealerTotal == player.tally():
        return "tied"
    return "lost"


def startGame():
    # sets up one game
    stack = deck()
    stack.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for i in range(2):
        dealer.add(stack.draw())
        player.add(stack.draw())
    print("The dealer lets you see:")
    dealer.showFirst()
    player.showHand()
    return whoWon(player, dealer, stack)


games = {"won": 0, "lost": 0, "tied": 0}
while True:
    ending = startGame()
    print("You " + ending + " that one")
    games[ending] += 1
    print("won:", games["won"], "lost:", games["lost"], "tied:", games["tied"])
    if input("Do you want another game? y or n: ").lower() == "n":
        break
