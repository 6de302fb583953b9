# Blackjack (21)
import random

SUITS = ["♠", "♥", "♦", "♣"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank}{self.suit}"

    def value(self):
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        for c in self.cards:
            print("[" + c.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(self.owner)
        if self.tally() == 21:
            print("* * * * *")
        else:
            self.cardList()
        print("合計:", self.tally())

    def tally(self):
        values = [c.value() for c in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def main():
    score = dict(win=0, loss=0, draw=0)
    myDeck = deck()
    myDeck.shuffle()
    running = True
    while running:
        if len(myDeck.cards) < 26:
            myDeck = deck()
            myDeck.shuffle()
        playGame(myDeck, score)
        running = keepGoing()


def playGame(myDeck, score):
    print("カードを配ります")
    me, dealer = dealCards(myDeck)
    dealer.showFirst()
    me.showHand()
    playerGo(myDeck, me, dealer)
    if me.tally() <= 21 and not natural(me):
        dealerGo(myDeck, dealer)
    dealer.showHand()
    result = whoWon(me, dealer)
    score[result] += 1
    printScore(score)


def keepGoing():
    while True:
        choice = input("続けますか？ (y/n) ").strip().lower()
        if choice == "y":
            return True
        if choice == "n":
            return False
        print("もう一度入力してください。")


def printScore(score):
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"{wins}勝 {losses}敗 {draws}分")


def whoWon(me, dealer):
    mine, theirs = me.tally(), dealer.tally()
    if mine > 21:
        print("バースト、あなたの負け。")
        return "loss"
    if natural(me) and not natural(dealer):
        print("ブラックジャック！あなたの勝ち。")
        return "win"
    if theirs > 21:
        print("ディーラーがバースト、あなたの勝ち！")
        return "win"
    if mine > theirs:
        print("あなたの勝ち！")
        return "win"
    if mine < theirs:
        print("あなたの負け。")
        return "loss"
    print("引き分け。")
    return "draw"


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def dealerGo(myDeck, dealer):
    while dealer.tally() < 17:
        print("ディーラーが引きます。")
        dealer.add(myDeck.draw())


def playerGo(myDeck, me, dealer):
    while me.tally() < 21 and hitOrStand():
        drawn = myDeck.draw()
        me.add(drawn)
        print("引いたカード:", drawn.cardInfo())
        me.showHand()


def hitOrStand():
    choice = input("1:ヒット 2:スタンド > ").lower()
    while choice != "1" and choice != "2":
        print("もう一度入力してください。")
        choice = input("1:ヒット 2:スタンド > ").lower()
    return choice == "1"


def dealCards(myDeck):
    dealer = hand("ディーラー")
    me = hand("プレイヤー")
    me.add(myDeck.draw())
    me.add(myDeck.draw())
    dealer.add(myDeck.draw())
    dealer.add(myDeck.draw())
    return me, dealer


if __name__ == "__main__":
    main()
