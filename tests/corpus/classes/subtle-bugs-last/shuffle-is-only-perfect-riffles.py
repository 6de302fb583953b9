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
        for _ in range(random.randint(10, 50)):
            half = (len(self.cards) + 1) // 2
            left, right = self.cards[:half], self.cards[half:]
            self.cards[0::2] = left
            self.cards[1::2] = right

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
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # print owner, cards and value
        print(f"-- {self.owner} --")
        self.cardList()
        print("points:" + " " + str(self.tally()))

    def tally(self):
        # work out what the hand is worth
        low = sum(1 if item.rank == ACE else item.value() for item in self.cards)
        if low <= 11 and any(item.rank == ACE for item in self.cards):
            return low + 10
        return low


def main():
    # keep playing until the player stops
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        pack = deck()
        pack.shuffle()
        play_round(pack, score)
        if not go_on():
            break


def play_round(pack, score):
    # play a single round
    print("*** NEW GAME ***")
    player, dealer = deal(pack)
    player.showHand()
    print()
    dealer.showFirst()
    player_turn(pack, player, dealer)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(pack, dealer)
    dealer.showHand()
    result = decide(player, dealer)
    score[result] += 1
    show_score(score)


def go_on():
    # ask about another round
    return input("play again? yes/no ").strip().lower() != "no"


def show_score(score):
    # print the running score
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"wins={wins} losses={losses} ties={draws}")


def decide(player, dealer):
    # find out who won
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        print("BUSTED, COMPUTER WINS")
        return "loss"
    if natural(player) and not natural(dealer):
        print("21!! PLAYER WINS")
        return "win"
    if theirs > 21:
        print("COMPUTER BUSTED, PLAYER WINS")
        return "win"
    if mine > theirs:
        print("PLAYER WINS")
        return "win"
    if mine < theirs:
        print("COMPUTER WINS")
        return "loss"
    print("TIE GAME")
    return "draw"


def natural(held):
    # tell whether this is a blackjack
    return len(held.cards) == 2 and held.tally() == 21


def dealer_turn(pack, dealer):
    # play for the dealer
    while dealer.tally() <= 16:
        extra = pack.draw()
        dealer.add(extra)
        print("computer hits", extra.cardInfo())


def player_turn(pack, player, dealer):
    # let the player take cards
    while player.tally() < 21:
        if not wants_card():
            break
        drawn = pack.draw()
        print("you got", drawn.cardInfo())
        player.add(drawn)
        print("points:", player.tally())


def wants_card():
    # ask whether to take a card
    answer = input("hit or stand? ").lower()
    while answer != "hit" and answer != "stand":
        print("thats not an option")
        answer = input("hit or stand? ").lower()
    return answer == "hit"


def deal(pack):
    # give out the starting cards
    player = hand("Player")
    dealer = hand("Computer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


if __name__ == "__main__":
    main()
