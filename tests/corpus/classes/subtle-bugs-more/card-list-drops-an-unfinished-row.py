import random

SUITS = ["♠", "♥", "♦", "♣"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + self.suit

    def points(self):
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("Dealer's up card is", self.cards[0].cardInfo())

    def cardList(self):
        for left, right in zip(self.cards[::2], self.cards[1::2]):
            print("   " + left.cardInfo() + "   " + right.cardInfo())

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        total = 0
        aces = 0
        for held in self.cards:
            total += held.points()
            if held.rank == RANKS[0]:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def ask(question, allowed):
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("Try again.")
        answer = input(question).strip().lower()
    return answer


def deal(pack):
    player, dealer = hand("You"), hand("Computer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    while player.tally() < 21:
        if ask("1) Hit  2) Stand > ", ["1", "2"]) == "2":
            break
        drawn = pack.draw()
        player.add(drawn)
        print("You got the", drawn.cardInfo(), "- Tally:", player.tally())


def dealer_turn(pack, dealer):
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(cards):
    return len(cards.cards) == 2 and cards.tally() == 21


def judge(player, dealer):
    mine, theirs = player.tally(), dealer.tally()
    if natural(player) and natural(dealer):
        return "draw"
    if mine > 21:
        return "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    if mine == theirs:
        return "draw"
    return "loss"


def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    words = {"win": "You win!", "loss": "You lose.", "draw": "It's a draw."}
    while True:
        pack = deck()
        pack.shuffle()
        player, dealer = deal(pack)
        dealer.showFirst()
        player.showHand()
        player_turn(pack, player)
        if player.tally() < 21:
            dealer_turn(pack, dealer)
        dealer.showHand()
        result = judge(player, dealer)
        print(words[result])
        score[result] += 1
        print("W:", score["win"], "L:", score["loss"], "D:", score["draw"])
        if ask("1) New round  2) Quit > ", ["1", "2"]) == "2":
            break


if __name__ == "__main__":
    main()
