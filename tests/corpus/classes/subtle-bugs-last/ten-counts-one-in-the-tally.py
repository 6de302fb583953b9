"""Blackjack lab."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = "Ace"
RANKS = [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"] + [ACE]


class card:
    def __init__(self, suit, rank):
        # remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # return the name of this card
        return f"{self.rank} of {self.suit}"

    def value(self):
        # return the points for this card
        first = str(self.rank)[0]
        if first == "A":
            return 11
        if first in "JQK":
            return 10
        return int(first)


class deck:
    def __init__(self):
        # build the cards
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # mix up the cards
        random.shuffle(self.cards)

    def draw(self):
        # hand out one card
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # start with nothing
        self.owner = owner
        self.cards = []

    def add(self, card):
        # take a card
        self.cards.append(card)

    def showFirst(self):
        # print the face-up card
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        # print the cards held
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        # print owner, cards and value
        print(f"-- {self.owner} --")
        self.cardList()
        print("Count:" + " " + str(self.tally()))

    def tally(self):
        # work out what the hand is worth
        total = 0
        aces = 0
        for item in self.cards:
            total += item.value()
            if item.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def deal(pack):
    # give out the starting cards
    dealer = hand("Croupier")
    player = hand("Guest")
    player.add(pack.draw())
    player.add(pack.draw())
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    # show what the player may see
    player.showHand()
    print()
    dealer.showFirst()


def wants_card():
    # ask whether to take a card
    while True:
        answer = input("Will you draw or stay? [d/s] ").strip().lower()
        if answer in ("d", "s"):
            return answer == "d"
        print("I did not understand that.")


def player_turn(pack, player, dealer):
    # let the player take cards
    while player.tally() < 21:
        if not wants_card():
            break
        drawn = pack.draw()
        print("Here is the", drawn.cardInfo())
        player.add(drawn)
        print("Count:", player.tally())


def dealer_turn(pack, dealer):
    # play for the dealer
    while dealer.tally() <= 16:
        extra = pack.draw()
        dealer.add(extra)
        print("The croupier draws.", extra.cardInfo())


def natural(held):
    # tell whether this is a blackjack
    return len(held.cards) == 2 and held.tally() == 21


def decide(player, dealer):
    # find out who won
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        print("Over 21. You lost.")
        return "loss"
    if natural(player) and not natural(dealer):
        print("Blackjack, you won.")
        return "win"
    if theirs > 21:
        print("The croupier is over 21. You won.")
        return "win"
    if mine > theirs:
        print("Congratulations, you won.")
        return "win"
    if mine < theirs:
        print("Sorry, you lost.")
        return "loss"
    print("Nobody wins, a tie.")
    return "draw"


def show_score(score):
    # print the running score
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"You have {wins} wins, {losses} losses and {draws} ties.")


def record(score, result):
    # put the result in the score
    score[result] += 1


def go_on():
    # ask about another round
    answer = ""
    while answer not in ["y", "n"]:
        answer = input("Keep playing? [y/n] ").lower()
    return answer == "y"


def play_round(pack, score):
    # play a single round
    print("The croupier deals.")
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player, dealer)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(pack, dealer)
    dealer.showHand()
    result = decide(player, dealer)
    record(score, result)
    show_score(score)


def main():
    # keep playing until the player stops
    score = dict(win=0, loss=0, draw=0)
    pack = deck()
    pack.shuffle()
    running = True
    while running:
        if len(pack.cards) < 26:
            pack = deck()
            pack.shuffle()
        play_round(pack, score)
        running = go_on()


if __name__ == "__main__":
    main()
