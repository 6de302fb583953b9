# -*- coding: utf-8 -*-
# 实验八 二十一点
import random

huase = ['黑桃','红心','梅花','方块']
dianshu = ['A','2','3','4','5','6','7','8','9','10','J','Q','K']

class card:
    def __init__(self,suit,rank):
        #初始化花色和点数
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        #返回牌面
        return self.suit+self.rank

class deck:
    def __init__(self):
        #生成一副牌（不含大小王）
        self.pai=[card(i,j) for i in huase for j in dianshu]
    def shuffle(self):
        #洗牌
        random.shuffle(self.pai)
    def draw(self):
        #发一张牌
        return self.pai.pop(0)

class hand:
    def __init__(self,owner="Player"):
        #初始化手牌
        self.owner=owner
        self.lst=[]
    def add(self,card):
        #加一张牌
        self.lst.append(card)
    def showFirst(self):
        #显示明牌
        print('{}的明牌：{}，当前点数：{}'.format(self.owner,self.lst[0].cardInfo(),self.tally()))
    def cardList(self):
        #显示所有牌
        for i in self.lst:
            print(i.cardInfo(),end=' ')
    def showHand(self):
        #显示手牌和点数
        print('{}的手牌：'.format(self.owner),end='')
        self.cardList()
        print('，当前点数：{}'.format(self.tally()))
    def tally(self):
        #计算点数，A可以当1或11
        s=0
        flag=0
        for i in self.lst:
            k=dianshu.index(i.rank)+1
            if k==1:
                flag=1
            s+=k if k<10 else 10
        if flag==1 and s+10<=21:
            s+=10
        return s

def panduan(a,b):
    #判断胜负，a是玩家，b是庄家
    if a>21:
        return 1
    if b>21 or a>b:
        return 0
    if a<b:
        return 1
    return 2

def yiju():
    #进行一局
    d=deck()
    d.shuffle()
    wj=hand('玩家')
    zj=hand('庄家')
    for i in range(2):
        zj.add(d.draw())
        wj.add(d.draw())
    zj.showFirst()
    wj.showHand()
    while wj.tally()<21:
        x=input('是否要牌？(Y/N)：')
        if x in 'Yy':
            wj.add(d.draw())
            wj.showHand()
        elif x in 'Nn':
            break
        else:
            print('输入有误，请重新输入！')
    while wj.tally()<=21:
        if zj.tally()>17:
            break
        zj.add(d.draw())
    zj.showHand()
    return panduan(wj.tally(),zj.tally())

if __name__=='__main__':
    res=[0,0,0]
    while 1:
        print('*'*30)
        r=yiju()
        res[r]+=1
        print(['恭喜，你赢了！','很遗憾，你输了！','平局！'][r])
        print('胜：{} 负：{} 平：{}'.format(*res))
        if input('是否继续游戏？(Y/N)：').upper()=='N':
            break
