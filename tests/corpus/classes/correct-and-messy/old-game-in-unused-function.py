import random


class Card:
    def __init__(self, suit, rank):
        """rank is 1 to 13"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """turns the number into a word"""
        words = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{words.get(self.rank, self.rank)} of {self.suit}"


class Deck:
    def __init__(self):
        """a full pack"""
        suits = ["Hearts", "Spades", "Diamonds", "Clubs"]
        self.stack = [Card(s, n) for s in suits for n in range(1, 14)]

    def shuffle(self):
        """mixes the pack"""
        self.stack = random.sample(self.stack, len(self.stack))

    def draw(self):
        """gives one card"""
        return self.stack.pop()


class Hand:
    def __init__(self, owner="Player"):
        """starts empty"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """keeps a card"""
        self.cards.append(card)

    def showFirst(self):
        """face up card"""
        print(f"{self.owner}'s first card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """each card in brackets"""
        for item in self.cards:
            print(f"[{item.cardInfo()}]", end=" ")

    def showHand(self):
        """whole hand on a line"""
        print(self.owner, end=": ")
        self.cardList()
        print("=", self.tally())

    def tally(self):
        """best value"""
        low = sum(min(item.rank, 10) for item in self.cards)
        if low < 12 and any(item.rank == 1 for item in self.cards):
            return low + 10
        return low


def game():
    """first try, DONT USE"""
    pack = Deck()
    you = Hand()
    dealer = Hand("Dealer")
    you.add(pack.draw())
    dealer.add(pack.draw())
    dealer.showHand()
    while input("another card? yes/no") == "yes":
        you.add(pack.draw())
    while dealer.tally() < 15:
        dealer.add(pack.draw())
    if you.tally() > dealer.tally():
        print("You win")
    else:
        print("You lose")


def game2(score):
    """the one that works"""
    pack = Deck()
    pack.shuffle()
    you = Hand()
    dealer = Hand("Dealer")
    for seat in (dealer, dealer, you, you):
        seat.add(pack.draw())
    dealer.showFirst()
    you.showHand()
    if dealer.tally() == 21:
        dealer.showHand()
        return finish(score, "Draws" if you.tally() == 21 else "Losses")
    while you.tally() < 21:
        pick = input("1) Hit  2) Stand > ")
        if pick == "1":
            you.add(pack.draw())
            you.showHand()
        elif pick == "2":
            while dealer.tally() < 17:
                dealer.add(pack.draw())
            dealer.showHand()
            if dealer.tally() == you.tally():
                return finish(score, "Draws")
            return finish(score, "Losses" if you.tally() < dealer.tally() < 22 else "Wins")
    finish(score, "Wins" if you.tally() == 21 else "Losses")


def finish(score, key):
    """says who won and counts it"""
    print({"Wins": "You won!", "Losses": "The dealer won.", "Draws": "It is a draw."}[key])
    score[key] += 1
    print(score)


# game()
board = {"Wins": 0, "Losses": 0, "Draws": 0}
game2(board)
while input("1) Play again  2) Quit > ") != "2":
    game2(board)
