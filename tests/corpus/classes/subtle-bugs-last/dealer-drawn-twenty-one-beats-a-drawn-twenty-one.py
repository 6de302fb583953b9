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
        mixed = []
        while self.cards:
            mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        self.cards = mixed

    def draw(self):
        top = self.cards[0]
        self.cards = self.cards[1:]
        return top


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        for c in self.cards:
            print("[" + c.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Очки:" + " " + str(self.tally()))

    def tally(self):
        total = 0
        aces = 0
        for c in self.cards:
            total += c.value()
            if c.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def dealCards(myDeck):
    me = hand("Игрок")
    dealer = hand("Дилер")
    for _ in range(2):
        me.add(myDeck.draw())
        dealer.add(myDeck.draw())
    return me, dealer


def show_table(me, dealer):
    me.showHand()
    print()
    dealer.showFirst()


def hitOrStand():
    choice = input("Ещё карту? (д/н) ").lower().strip()
    if choice == "д":
        return True
    if choice == "н":
        return False
    print("Не понял.")
    return hitOrStand()


def playerGo(myDeck, me, dealer):
    playing = me.tally() < 21
    while playing:
        if hitOrStand():
            me.add(myDeck.draw())
            me.showHand()
            playing = me.tally() < 21
        else:
            playing = False


def dealerGo(myDeck, dealer):
    while dealer.tally() < 17:
        print("Дилер берёт карту.")
        dealer.add(myDeck.draw())


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def whoWon(me, dealer):
    mine, theirs = me.tally(), dealer.tally()
    if mine > 21:
        print("Перебор, вы проиграли.")
        return "loss"
    if natural(me) and not natural(dealer):
        print("Блэкджек! Вы выиграли.")
        return "win"
    if theirs == 21 and not natural(me):
        print("Вы проиграли.")
        return "loss"
    if theirs > 21:
        print("У дилера перебор, вы выиграли!")
        return "win"
    if mine > theirs:
        print("Вы выиграли!")
        return "win"
    if mine < theirs:
        print("Вы проиграли.")
        return "loss"
    print("Ничья.")
    return "draw"


def printScore(score):
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Победы: {wins} Поражения: {losses} Ничьи: {draws}")


def record(score, result):
    score[result] += 1


def keepGoing():
    while True:
        choice = input("Играем дальше? (д/н) ").strip().lower()
        if choice == "д":
            return True
        if choice == "н":
            return False
        print("Не понял.")


def playGame(myDeck, score):
    print("Новая раздача")
    me, dealer = dealCards(myDeck)
    show_table(me, dealer)
    playerGo(myDeck, me, dealer)
    if me.tally() <= 21 and not natural(me):
        dealerGo(myDeck, dealer)
    dealer.showHand()
    result = whoWon(me, dealer)
    record(score, result)
    printScore(score)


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


if __name__ == "__main__":
    main()
