# ブラックジャック 第6週の課題
import random

kachi = 0
make = 0
hikiwake = 0

class card:
    def __init__(self, suit, rank):
        # マークと数字を覚える
        self.mark = suit
        self.suuji = rank

    def cardInfo(self):
        # 「ハートのA」のような文字列を返す
        return self.mark + "の" + str(self.suuji)

class deck:
    def __init__(self):
        # 52枚作る
        self.yama = []
        for m in ["スペード", "ハート", "ダイヤ", "クラブ"]:
            for s in ["A", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"]:
                self.yama.append(card(m, s))

    def shuffle(self):
        # 山札を混ぜる
        random.shuffle(self.yama)

    def draw(self):
        # 一枚引く
        return self.yama.pop(0)

class hand:
    def __init__(self, owner="Player"):
        # 最初は手札なし
        self.namae = owner
        self.tefuda = []

    def add(self, card):
        # 手札に加える
        self.tefuda.append(card)

    def showFirst(self):
        # 一枚目だけ見せる
        print(self.namae + "の一枚目：" + self.tefuda[0].cardInfo())

    def cardList(self):
        # 全部見せる
        for c in self.tefuda:
            print("「" + c.cardInfo() + "」", end="")
        print()

    def showHand(self):
        # 名前、手札、合計
        print("【" + self.namae + "】")
        self.cardList()
        print("合計は" + str(self.tally()) + "点です")

    def tally(self):
        # Aはまず1点で数えて、余裕があれば10点足す
        goukei = 0
        ace = False
        for c in self.tefuda:
            if c.suuji == "A":
                goukei += 1
                ace = True
            elif c.suuji in ["J", "Q", "K"]:
                goukei += 10
            else:
                goukei += int(c.suuji)
        if ace and goukei <= 11:
            goukei += 10
        return goukei

def hantei(p, d):
    # 勝ち負けを決める
    global kachi, make, hikiwake
    if p > 21:
        print("バースト！あなたの負けです")
        make += 1
    elif p == 21:
        print("21！あなたの勝ちです")
        kachi += 1
    elif d > 21 or p > d:
        print("あなたの勝ちです")
        kachi += 1
    elif p == d:
        print("引き分けです")
        hikiwake += 1
    else:
        print("あなたの負けです")
        make += 1

def game():
    # 一回分のゲーム
    yama = deck()
    yama.shuffle()
    watashi = hand("あなた")
    oya = hand("ディーラー")
    oya.add(yama.draw())
    oya.add(yama.draw())
    watashi.add(yama.draw())
    watashi.add(yama.draw())
    oya.showFirst()
    watashi.showHand()
    while watashi.tally() < 21:
        kotae = input("もう一枚引きますか？ (y/n)：")
        if kotae == "y":
            watashi.add(yama.draw())
            watashi.showHand()
        elif kotae == "n":
            # 17未満ならディーラーも引く
            if oya.tally() < 17:
                oya.add(yama.draw())
            break
    oya.showHand()
    hantei(watashi.tally(), oya.tally())

while True:
    game()
    print(f"成績：{kachi}勝 {make}敗 {hikiwake}分")
    if input("続けるなら c、やめるなら q：") == "q":
        print("お疲れさまでした")
        break
