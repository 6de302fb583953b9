"""二十一点"""
import random


class card:
    def __init__(self, suit, rank):
        """保存花色和点数"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """返回牌名"""
        return self.suit + self.rank


class deck:
    def __init__(self):
        """生成一副牌"""
        self.cards = []
        for suit in ("黑桃", "红桃", "梅花", "方块"):
            for rank in list("A23456789JQK") + ["10"]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """洗牌"""
        random.shuffle(self.cards)

    def draw(self):
        """摸一张"""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """空手牌"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """加一张"""
        self.cards.append(card)

    def showFirst(self):
        """只亮第一张"""
        print(self.owner + "的明牌是" + self.cards[0].cardInfo())

    def cardList(self):
        """亮出所有牌"""
        print("、".join([pai.cardInfo() for pai in self.cards]), end="")

    def showHand(self):
        """显示名字、牌和点数"""
        print(self.owner + "的牌是", end="")
        self.cardList()
        print("，共" + str(self.tally()) + "点")

    def tally(self):
        """计算点数"""
        total, aces = 0, 0
        for pai in self.cards:
            if pai.rank == "A":
                aces += 1
                total += 1
            elif pai.rank in ("J", "Q", "K"):
                total += 10
            else:
                total += int(pai.rank)
        return total + 10 if aces > 0 and total < 12 else total


class Game:
    def __init__(self):
        """战绩清零"""
        self.win = 0
        self.lose = 0
        self.tie = 0

    def start(self):
        """发牌"""
        self.cards = deck()
        self.cards.shuffle()
        self.player = hand("闲家（你）")
        self.banker = hand("庄家")
        for _ in range(2):
            self.player.add(self.cards.draw())
            self.banker.add(self.cards.draw())
        self.banker.showFirst()
        self.player.showHand()

    def turns(self):
        """玩家先要牌，停牌后庄家补到17"""
        while self.player.tally() < 21:
            key = input("要牌请按1，停牌请按0：")
            if key == "1":
                self.player.add(self.cards.draw())
                self.player.showHand()
            elif key == "0":
                while self.banker.tally() < 17:
                    self.banker.add(self.cards.draw())
                break
        self.banker.showHand()

    def settle(self):
        """结算"""
        mine, other = self.player.tally(), self.banker.tally()
        if mine > 21 or mine < other <= 21:
            self.lose += 1
            print("爆牌啦～庄家赢" if mine > 21 else "哎呀～庄家赢")
        elif mine == other:
            self.tie += 1
            print("不分胜负～和局")
        else:
            self.win += 1
            print("666～你赢啦")
        print("战绩：胜%d局，平%d局，负%d局。" % (self.win, self.tie, self.lose))


if __name__ == "__main__":
    game = Game()
    while True:
        game.start()
        game.turns()
        game.settle()
        if input("再来一局请按1，退出请按0：") == "0":
            break
