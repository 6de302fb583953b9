# Blackjack lab
import random

RANK_VALUE = {"A": 11, "K": 10, "Q": 10, "J": 10}
for number in range(2, 11):
    RANK_VALUE[str(number)] = number


class card:
    def __init__(self, suit, rank):
        # constructor
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # card as a string
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        # constructor
        self.cards = [card(s, r) for r in RANK_VALUE for s in ["Spades", "Clubs", "Diamonds", "Hearts"]]

    def shuffle(self):
        # uses the random module
        random.shuffle(self.cards)

    def draw(self):
        # pop removes and returns
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # constructor
        self.owner = owner
        self.cards = []

    def add(self, card):
        # card goes in the list
        self.cards.append(card)

    def showFirst(self):
        # index 0 only
        print(self.owner, "starts with", self.cards[0].cardInfo())

    def cardList(self):
        # loop over the cards
        for c in self.cards:
            print("(" + c.cardInfo() + ")", end=" ")

    def showHand(self):
        # everything on a line
        print(self.owner, end=" ")
        self.cardList()
        print("score", self.tally())

    def tally(self):
        # aces shrink when over 21
        score = sum(RANK_VALUE[c.rank] for c in self.cards)
        for c in self.cards:
            if c.rank == "A" and score > 21:
                score -= 10
        return score


def final_score(h):
    # a bust hand is worth 0, blackjack is the best
    if h.tally() > 21:
        return 0
    if h.tally() == 21 and len(h.cards) == 2:
        return 22
    return h.tally()


def phase_one(cards, player, dealer):
    # dealing
    print("\nPHASE 1: THE DEAL")
    for i in range(2):
        player.add(cards.draw())
        dealer.add(cards.draw())
    player.showHand()
    dealer.showFirst()


def phase_two(cards, player):
    # player
    print("\nPHASE 2: YOUR TURN")
    while player.tally() < 21:
        pick = input("Enter H to hit or S to stand: ").upper()
        if pick == "S":
            break
        if pick == "H":
            player.add(cards.draw())
            player.showHand()


def phase_three(cards, dealer):
    # dealer
    print("\nPHASE 3: DEALER'S TURN")
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()


def phase_four(player, dealer, board):
    # best final score wins
    print("\nPHASE 4: RESULT")
    if final_score(player) > final_score(dealer):
        print("Player wins")
        board[0] += 1
    elif final_score(player) < final_score(dealer):
        print("Dealer wins")
        board[1] += 1
    else:
        print("Draw")
        board[2] += 1
    print("Wins\tLosses\tDraws")
    print(*board, sep="\t")


board = [0, 0, 0]
pick = "Y"
while pick != "N":
    cards = deck()
    cards.shuffle()
    player, dealer = hand(), hand("Dealer")
    phase_one(cards, player, dealer)
    phase_two(cards, player)
    phase_three(cards, dealer)
    phase_four(player, dealer, board)
    pick = input("Enter Y to play again or N to stop: ").upper()
