"""ブラックジャック（日本語版）"""

import random
import unicodedata

MARKS = ("スペード", "ハート", "ダイヤ", "クラブ")
LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
KACHI, MAKE, HIKIWAKE = "あなたの勝ちです！", "あなたの負けです…", "引き分けです。"


class card:
    """トランプ1枚。"""

    def __init__(self, suit, rank):
        """マークと数字を覚える。"""
        self.mark = suit
        self.number = rank

    def cardInfo(self):
        """「ハートのQ」のような文字列を返す。"""
        return f"{self.mark}の{LETTERS.get(self.number, self.number)}"


class deck:
    """山札。引いたカードは添字を進めて取り除く。"""

    def __init__(self):
        """52枚を作る。"""
        self.yamafuda = [card(mark, number) for mark in MARKS for number in range(1, 14)]
        self.position = 0

    def shuffle(self):
        """残っているカードだけを混ぜる。"""
        self.yamafuda = self.yamafuda[self.position:]
        self.position = 0
        random.shuffle(self.yamafuda)

    def draw(self):
        """次の1枚を取り出して返す。"""
        drawn = self.yamafuda[self.position]
        self.yamafuda[self.position] = None
        self.position += 1
        return drawn


class hand:
    """手札。"""

    def __init__(self, owner="Player"):
        """空の手札を用意する。"""
        self.owner = owner
        self.tefuda = []

    def add(self, card):
        """手札に1枚加える。"""
        self.tefuda.append(card)

    def showFirst(self):
        """最初のカードだけ表示する。"""
        print(f"【{self.owner}】「{self.tefuda[0].cardInfo()}」「？」")

    def cardList(self):
        """すべてのカードを表示する。"""
        print("".join(f"「{item.cardInfo()}」" for item in self.tefuda))

    def showHand(self):
        """持ち主、カード、合計の順に表示する。"""
        print(f"【{self.owner}】", end="")
        self.cardList()
        print(f"　合計{self.tally()}点")

    def tally(self):
        """合計点を返す。Aは21を超えなければ11点。"""
        numbers = [item.number for item in self.tefuda]
        low = sum(10 if number > 10 else number for number in numbers)
        high = low + 10 if 1 in numbers else low
        return high if high <= 21 else low


def ask_one_or_zero(prompt):
    """1ならTrue、0ならFalseを返す。"""
    while True:
        # 全角の数字も半角に直して受け付ける
        answer = unicodedata.normalize("NFKC", input(prompt)).strip()
        if answer in ("0", "1"):
            return answer == "1"
        print("1か0を入力してください。")


def prepare():
    """山札を混ぜて2枚ずつ配る。"""
    pile = deck()
    pile.shuffle()
    player, dealer = hand("あなた"), hand("ディーラー")
    player.add(pile.draw())
    player.add(pile.draw())
    dealer.add(pile.draw())
    dealer.add(pile.draw())
    return pile, player, dealer


def player_turn(pile, player):
    """やめるかバーストするまでカードを引く。"""
    while ask_one_or_zero("1:もう一枚引く　0:勝負する ＞ "):
        player.add(pile.draw())
        player.showHand()
        if player.tally() > 21:
            print("バースト！")
            break


def dealer_turn(pile, dealer):
    """ディーラーは17点以上になるまで引く。"""
    while dealer.tally() < 17:
        dealer.add(pile.draw())


def compare(mine, theirs):
    """点数から勝敗を決める。"""
    if mine > 21:
        return MAKE
    if mine == 21 or theirs > 21 or mine > theirs:
        return KACHI
    return HIKIWAKE if mine == theirs else MAKE


def play_once():
    """1回勝負して結果を返す。"""
    pile, player, dealer = prepare()
    dealer.showFirst()
    player.showHand()
    # 最初の2枚で両方21なら引き分け、片方だけならその場で決着
    opening = (player.tally(), dealer.tally())
    if 21 not in opening:
        player_turn(pile, player)
        if player.tally() <= 21:
            dealer_turn(pile, dealer)
    dealer.showHand()
    return HIKIWAKE if opening == (21, 21) else compare(player.tally(), dealer.tally())


def main():
    """成績を付けながら繰り返す。"""
    record = {KACHI: 0, MAKE: 0, HIKIWAKE: 0}
    playing = True
    while playing:
        print(f"\n＝＝ 第{sum(record.values()) + 1}回戦 ＝＝")
        result = play_once()
        record[result] += 1
        print(result)
        print(f"成績：{record[KACHI]}勝{record[MAKE]}敗{record[HIKIWAKE]}分")
        playing = ask_one_or_zero("1:続ける　0:終了 ＞ ")
    print("お疲れさまでした。")


if __name__ == "__main__":
    main()
