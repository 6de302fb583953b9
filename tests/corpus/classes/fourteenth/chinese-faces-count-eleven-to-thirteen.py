# 21点 实验
import random

huase = ['黑桃', '红桃', '梅花', '方块']
mingzi = {1: 'A', 11: 'J', 12: 'Q', 13: 'K'}


class card:
    def __init__(self, suit, rank):
        # 花色和点数
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # 返回牌的名字
        return self.suit + str(mingzi.get(self.rank, self.rank))


class deck:
    def __init__(self):
        # 生成52张牌（不要大小王）
        self.pai = [card(i, j) for i in huase for j in range(1, 14)]

    def shuffle(self):
        # 洗牌
        random.shuffle(self.pai)

    def draw(self):
        # 发一张牌
        return self.pai.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # 初始化手牌
        self.owner = owner
        self.pai = []

    def add(self, card):
        # 加一张牌
        self.pai.append(card)

    def showFirst(self):
        # 只显示第一张
        print(self.owner + '的明牌：' + self.pai[0].cardInfo())

    def cardList(self):
        # 显示全部
        print('、'.join(i.cardInfo() for i in self.pai))

    def showHand(self):
        # 显示名字、手牌、点数
        print(self.owner + '的手牌：', end='')
        self.cardList()
        print('点数：%d' % self.tally())

    def tally(self):
        # 计算点数
        a = [i.rank for i in self.pai]
        ans = sum(a)
        if a.count(1) > 0 and ans + 10 <= 21:
            ans += 10
        return ans


def wanjia(d, p):
    # 玩家回合
    while p.tally() < 21:
        s = input('是否要牌？(y/n)：')
        if s in ('n', 'N'):
            break
        if s in ('y', 'Y'):
            p.add(d.draw())
            p.showHand()


def zhuangjia(d, z):
    # 庄家回合
    if z.tally() < 17:
        print('庄家要牌')
        z.add(d.draw())


def panduan(x, y):
    # 判断输赢
    if x > 21:
        return '负', '爆牌了，你输了！'
    if y > 21:
        return '胜', '庄家爆牌，你赢了！'
    if x == y:
        return '平', '平局！'
    return ('胜', '你赢了！') if x > y else ('负', '你输了！')


def main():
    # 主函数
    cnt = {'胜': 0, '负': 0, '平': 0}
    while 1:
        d = deck()
        d.shuffle()
        p, z = hand('玩家'), hand('庄家')
        for i in (p, z, p, z):
            i.add(d.draw())
        z.showFirst()
        p.showHand()
        wanjia(d, p)
        if p.tally() < 21:
            zhuangjia(d, z)
        z.showHand()
        k, msg = panduan(p.tally(), z.tally())
        cnt[k] += 1
        print(msg)
        print('胜：%d  负：%d  平：%d' % (cnt['胜'], cnt['负'], cnt['平']))
        if input('再来一局？(y/n)：') in ('n', 'N'):
            break


if __name__ == '__main__':
    main()
