# ブラックジャック（成績は ○●△ の星取表で表示します）
import random
import unicodedata


class card:
    def __init__(self, suit, rank):
        # マークと数字（1〜13）
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # 例：ハートのQ
        letters = {1: "A", 11: "J", 12: "Q", 13: "K"}
        return self.suit + "の" + letters.get(self.rank, str(self.rank))


class deck:
    marks = ["スペード", "ハート", "ダイヤ", "クラブ"]

    def __init__(self):
        # 山札は 0〜51 の番号だけを持つ
        self.numbers = list(range(52))

    def shuffle(self):
        # 番号をまぜる
        random.shuffle(self.numbers)

    def draw(self):
        # 引いたときに初めてカードを作る
        mark, number = divmod(self.numbers.pop(), 13)
        return card(deck.marks[mark], number + 1)


class hand:
    def __init__(self, owner="Player"):
        # 最初は手札なし
        self.owner = owner
        self.tefuda = []

    def add(self, card):
        # 一枚加える
        self.tefuda.append(card)

    def showFirst(self):
        # 一枚目だけ見せる
        print("【" + self.owner + "】「" + self.tefuda[0].cardInfo() + "」「？」")

    def cardList(self):
        # 全部のカード
        return "".join("「" + c.cardInfo() + "」" for c in self.tefuda)

    def showHand(self):
        # 名前、カード、合計
        print("【" + self.owner + "】" + self.cardList() + "合計" + str(self.tally()) + "点")

    def tally(self):
        # Aは1点、余裕があれば11点
        goukei = 0
        for c in self.tefuda:
            goukei += c.rank if c.rank < 10 else 10
        if goukei <= 11 and [c for c in self.tefuda if c.rank == 1]:
            goukei += 10
        return goukei


def erabu(question):
    # 全角の１、２でも答えられる
    while True:
        kotae = unicodedata.normalize("NFKC", input(question)).strip()
        if kotae == "1" or kotae == "2":
            return kotae == "1"
        print("１か２を入力してください。")


def shoubu(yama, you, dealer):
    # 一回の勝負。○は勝ち、●は負け、△は引き分け
    if you.tally() == 21:
        return "△" if dealer.tally() == 21 else "○"
    while erabu("１：もう一枚　２：勝負する → "):
        you.add(yama.draw())
        you.showHand()
        if you.tally() >= 21:
            return "○" if you.tally() == 21 else "●"
    while dealer.tally() < 17:
        dealer.add(yama.draw())
    if dealer.tally() > 21 or dealer.tally() < you.tally():
        return "○"
    return "△" if dealer.tally() == you.tally() else "●"


def main():
    # やめるまで続ける
    hoshi = ""
    print("今日の運勢：" + random.choice(["大吉", "中吉", "小吉", "凶"]))
    while hoshi == "" or erabu("１：続ける　２：やめる → "):
        print("―― 第" + str(len(hoshi) + 1) + "戦 ――")
        yama, you, dealer = deck(), hand("あなた"), hand("ディーラー")
        yama.shuffle()
        for hito in [you, you, dealer, dealer]:
            hito.add(yama.draw())
        dealer.showFirst()
        you.showHand()
        hoshi += shoubu(yama, you, dealer)
        dealer.showHand()
        print({"○": "あなたの勝ち！", "●": "あなたの負け…", "△": "引き分け"}[hoshi[-1]])
        print(hoshi[-15:], f"{hoshi.count('○')}勝{hoshi.count('●')}敗{hoshi.count('△')}分")


if __name__ == "__main__":
    main()
