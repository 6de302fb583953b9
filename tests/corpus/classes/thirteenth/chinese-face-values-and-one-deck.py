# 实验六 21点
import random

huase=['黑桃','红桃','梅花','方块']
dianshu=['A','2','3','4','5','6','7','8','9','10','J','Q','K']

class card:
    def __init__(self,suit,rank):
        #花色和点数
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
        #只显示第一张
        print('%s的明牌：%s'%(self.owner,self.lst[0].cardInfo()))
    def cardList(self):
        #显示所有牌
        print('、'.join(i.cardInfo() for i in self.lst))
    def showHand(self):
        #显示手牌和点数
        print('%s的手牌：'%self.owner,end='')
        self.cardList()
        print('点数：%d'%self.tally())
    def tally(self):
        #计算点数
        s=0
        flag=0
        for i in self.lst:
            s+=dianshu.index(i.rank)+1
            if i.rank=='A':
                flag=1
        if flag==1 and s+10<=21:
            s+=10
        return s

def yiju(d):
    #玩一局，返回0胜 1负 2平
    wj=hand('玩家')
    zj=hand('庄家')
    for i in range(2):
        wj.add(d.draw())
        zj.add(d.draw())
    zj.showFirst()
    wj.showHand()
    while wj.tally()<21:
        a=input('是否要牌？(y/n)：')
        if a=='y' or a=='Y':
            wj.add(d.draw())
            wj.showHand()
        elif a=='n' or a=='N':
            while zj.tally()<17:
                zj.add(d.draw())
            break
        else:
            print('输入有误，请重新输入')
    zj.showHand()
    if wj.tally()>21:
        print('爆牌了，你输了！')
        return 1
    if zj.tally()>21 or wj.tally()>zj.tally():
        print('恭喜，你赢了！')
        return 0
    if wj.tally()<zj.tally():
        print('你输了！')
        return 1
    print('平局')
    return 2

def main():
    #主函数
    d=deck()
    d.shuffle()
    jilu=[0,0,0]
    while 1:
        print('========新的一局========')
        jilu[yiju(d)]+=1
        print('胜：%d 负：%d 平：%d'%tuple(jilu))
        if input('再来一局吗？(y/n)：') in ['n','N']:
            print('游戏结束')
            break

if __name__=='__main__':
    main()
