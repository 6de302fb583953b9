from random import shuffle

SUIT_NAMES = ["黑桃", "红桃", "方块", "梅花"]
RANK_NAMES = ["A", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{RANK_NAMES[self.rank - 1]} {self.suit}"


class deck:
    def __init__(self):
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

    def shuffle(self):
        shuffle(self.pile)

    def draw(self):
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.name = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(f"庄家明牌: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        print(f"-- {self.name} --")
        self.cardList()
        print(f"点数: {self.tally()}")

    def tally(self):
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


wins = 0
losses = 0
draws = 0
playing = True
while playing:
    print("=" * 30)
    cards = deck()
    cards.shuffle()
    me = hand("玩家")
    cpu = hand("庄家")
    me.add(cards.draw())
    me.add(cards.draw())
    cpu.add(cards.draw())
    cpu.add(cards.draw())
    cpu.showFirst()
    me.showHand()
    both21 = me.tally() == 21 and cpu.tally() == 21

    standing = False
    while not standing and me.tally() < 21:
        choice = input("要牌(h) 还是 停牌(s)? ")
        if choice.lower() == "h":
            me.add(cards.draw())
            me.showHand()
        elif choice.lower() == "s":
            standing = True
        else:
            print("输入无效。")

    if standing:
        if cpu.cards[0].rank >= 10 and cpu.cards[1].rank == 1:  # 暗牌的A算1点
            cpu.add(cards.draw())
        while cpu.tally() < 17:
            cpu.add(cards.draw())
    cpu.showHand()

    if both21:
        print("平局。")
        draws = draws + 1
    elif me.tally() > 21:
        print("你输了。")
        losses = losses + 1
    elif me.tally() == 21 or cpu.tally() > 21 or me.tally() > cpu.tally():
        print("你赢了!")
        wins = wins + 1
    elif me.tally() < cpu.tally():
        print("你输了。")
        losses = losses + 1
    else:
        print("平局。")
        draws = draws + 1
    print("胜: " + str(wins) + "  负: " + str(losses) + "  平: " + str(draws))
    more = ""
    while more != "y" and more != "n":
        more = input("再来一局? (y/n) ").lower()
    if more == "n":
        playing = False
