"""ブラックジャック。山をいくつかに分けて混ぜ、最初の一枚は捨てる。"""

import random
import unicodedata

MARKS = ["スペード", "ハート", "ダイヤ", "クラブ"]
LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}


class card:
    """トランプ一枚。"""

    def __init__(self, suit, rank):
        """マークと数字を覚える。"""
        self.mark = suit
        self.number = rank

    def cardInfo(self):
        """カードの名前を返す。"""
        return f"{self.mark}の{LETTERS.get(self.number, self.number)}"


class deck:
    """山札。"""

    def __init__(self):
        """52枚のカードを作る。"""
        self.stock = [card(mark, number) for mark in MARKS for number in range(1, 14)]

    def shuffle(self):
        """八つの山にでたらめに配って重ねる。これを六回くり返す。"""
        for _ in range(6):
            piles = [[] for _ in range(8)]
            for item in self.stock:
                random.choice(piles).append(item)
            self.stock = sum(piles, [])

    def draw(self):
        """一枚引いて返す。"""
        return self.stock.pop()


class hand:
    """手札。"""

    def __init__(self, owner="Player"):
        """空の手札を作る。"""
        self.owner = owner
        self.held = []

    def add(self, card):
        """カードを加える。"""
        self.held.append(card)

    def showFirst(self):
        """一枚目だけ表示する。"""
        print(f"{self.owner}の一枚目: {self.held[0].cardInfo()}")

    def cardList(self):
        """全部のカードを表示する。"""
        print("、".join(item.cardInfo() for item in self.held))

    def showHand(self):
        """持ち主、カード、合計を表示する。"""
        print(f"【{self.owner}】")
        self.cardList()
        print(f"合計: {self.tally()}")

    def tally(self):
        """合計点を返す。"""
        points = [min(item.number, 10) for item in self.held]
        # エースは21を超えないときだけ11点
        bonus = 10 if 1 in points and sum(points) <= 11 else 0
        return sum(points) + bonus


def read_key(message, keys):
    """正しいキーが入るまで聞く。全角でもよい。"""
    while True:
        key = unicodedata.normalize("NFKC", input(message)).strip().lower()
        if key in keys:
            return key
        print("もう一度入力してください。")


def prepare():
    """混ぜて、一枚捨てて、二枚ずつ配る。"""
    stock = deck()
    stock.shuffle()
    stock.draw()  # バーンカード
    you, dealer = hand("あなた"), hand("ディーラー")
    for seat in (you, you, dealer, dealer):
        seat.add(stock.draw())
    return stock, you, dealer


def your_turn(stock, you):
    """プレイヤーの番。"""
    you.showHand()
    while you.tally() < 21:
        if read_key("ヒット(h) / スタンド(s): ", ("h", "s")) == "s":
            break
        you.add(stock.draw())
        you.showHand()


def dealers_turn(stock, dealer):
    """ディーラーは17以上になるまで引く。"""
    while dealer.tally() < 17:
        dealer.add(stock.draw())
    dealer.showHand()


def judgement(you, dealer):
    """勝ち負けを一文字で返す。"""
    if you.tally() > 21:
        return "敗"
    if you.tally() == 21:
        return "分" if dealer.tally() == 21 and len(dealer.held) == 2 else "勝"
    if you.tally() == dealer.tally():
        return "分"
    return "敗" if you.tally() < dealer.tally() <= 21 else "勝"


def main():
    """やめるまで遊ぶ。"""
    messages = {"勝": "あなたの勝ちです！", "敗": "あなたの負けです。", "分": "引き分けです。"}
    record = []
    while True:
        stock, you, dealer = prepare()
        dealer.showFirst()
        your_turn(stock, you)
        dealers_turn(stock, dealer)
        record.append(judgement(you, dealer))
        print(messages[record[-1]])
        print("成績:", *(f"{record.count(kind)}{kind}" for kind in messages))
        if read_key("続けますか？ (y/n): ", ("y", "n")) == "n":
            break
    print("ありがとうございました。")


if __name__ == "__main__":
    main()
