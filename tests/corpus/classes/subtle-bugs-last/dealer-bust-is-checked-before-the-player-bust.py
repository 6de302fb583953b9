# Lab: classes and Blackjack
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 14
RANKS = range(2, 15)


class card:
    def __init__(self, suit, rank):
        # remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # return the name of this card
        names = {14: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        # return the points for this card
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        # build the cards
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # mix up the cards
        mixed = []
        while self.cards:
            mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        self.cards = mixed

    def draw(self):
        # hand out one card
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # start with nothing
        self.owner = owner
        self.cards = []

    def add(self, card):
        # take a card
        self.cards = self.cards + [card]

    def showFirst(self):
        # print the face-up card
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        # print the cards held
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        # print owner, cards and value
        print(self.owner + ":")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        # work out what the hand is worth
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def deal(pack):
    # give out the starting cards
    player = hand("Player")
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    # show what the player may see
    dealer.showFirst()
    player.showHand()


def wants_card():
    # ask whether to take a card
    while True:
        answer = input("1) Hit  2) Stand > ").strip().lower()
        if answer in ("1", "2"):
            return answer == "1"
        print("Invalid choice.")


def player_turn(pack, player, dealer):
    # let the player take cards
    while player.tally() < 21 and wants_card():
        drawn = pack.draw()
        player.add(drawn)
        print("Dealt to you:", drawn.cardInfo())
        player.showHand()


def dealer_turn(pack, dealer):
    # play for the dealer
    while dealer.tally() <= 16:
        extra = pack.draw()
        dealer.add(extra)
        print("Dealer hits...", extra.cardInfo())


def natural(held):
    # tell whether this is a blackjack
    return len(held.cards) == 2 and held.tally() == 21


def decide(player, dealer):
    # find out who won
    if dealer.tally() > 21:
        print("Result: dealer bust, you win")
        return "win"
    elif player.tally() > 21:
        print("Result: you bust, dealer wins")
        return "loss"
    elif player.tally() > dealer.tally():
        print("Result: you win")
        return "win"
    elif player.tally() < dealer.tally():
        print("Result: dealer wins")
        return "loss"
    else:
        print("Result: push")
        return "draw"


def show_score(score):
    # print the running score
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"W {wins} - L {losses} - D {draws}")


def record(score, result):
    # put the result in the score
    score[result] += 1


def go_on():
    # ask about another round
    while True:
        answer = input("1) Next hand  2) Exit > ").strip().lower()
        if answer == "1":
            return True
        if answer == "2":
            return False
        print("Invalid choice.")


def play_round(pack, score):
    # play a single round
    print("===== next hand =====")
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player, dealer)
    if not natural(player):
        dealer_turn(pack, dealer)
    dealer.showHand()
    result = decide(player, dealer)
    record(score, result)
    show_score(score)


def main():
    # keep playing until the player stops
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        pack = deck()
        pack.shuffle()
        play_round(pack, score)
        if not go_on():
            break


if __name__ == "__main__":
    main()
