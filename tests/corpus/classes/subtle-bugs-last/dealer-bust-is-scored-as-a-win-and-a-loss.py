# Blackjack (21)
import random

SUITS = ["黑桃", "红心", "方块", "梅花"]
ACE = 1
RANKS = range(1, 14)


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        names = {1: "A", 11: "J", 12: "Q", 13: "K"}
        return f"{names.get(self.rank, self.rank)} {self.suit}"

    def value(self):
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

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
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("点数:" + " " + str(self.tally()))

    def tally(self):
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def main():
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


def play_round(pack, score):
    print("开始发牌")
    player, dealer = deal(pack)
    dealer.showFirst()
    player.showHand()
    player_turn(pack, player, dealer)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(pack, dealer)
    dealer.showHand()
    decide(player, dealer)
    record(score, player, dealer)
    show_score(score)


def go_on():
    while True:
        answer = input("再来一局? (y/n) ").strip().lower()
        if answer == "y":
            return True
        if answer == "n":
            return False
        print("请重新输入。")


def record(score, player, dealer):
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        score["loss"] += 1
        return
    if theirs > 21 or mine > theirs:
        score["win"] += 1
    if theirs > mine:
        score["loss"] += 1
    if theirs == mine:
        score["draw"] += 1


def show_score(score):
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"胜: {wins} 负: {losses} 平: {draws}")


def decide(player, dealer):
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        print("爆牌，你输了。")
        return "loss"
    if natural(player) and not natural(dealer):
        print("黑杰克！你赢了。")
        return "win"
    if theirs > 21:
        print("庄家爆牌，你赢了！")
        return "win"
    if mine > theirs:
        print("你赢了！")
        return "win"
    if mine < theirs:
        print("你输了。")
        return "loss"
    print("平局。")
    return "draw"


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def dealer_turn(pack, dealer):
    while True:
        if dealer.tally() >= 17:
            break
        dealer.add(pack.draw())


def player_turn(pack, player, dealer):
    playing = player.tally() < 21
    while playing:
        if wants_card():
            player.add(pack.draw())
            player.showHand()
            playing = player.tally() < 21
        else:
            playing = False


def wants_card():
    answer = input("要牌(h) 还是 停牌(s)? ").lower()
    while answer != "h" and answer != "s":
        print("请重新输入。")
        answer = input("要牌(h) 还是 停牌(s)? ").lower()
    return answer == "h"


def deal(pack):
    player, dealer = hand("玩家"), hand("庄家")
    for seat in (dealer, dealer, player, player):
        seat.add(pack.draw())
    return player, dealer


if __name__ == "__main__":
    main()
