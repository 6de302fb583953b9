# ブラックジャック課題
import random

MARKS = ["スペード", "ハート", "ダイヤ", "クラブ"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
ZENKAKU = str.maketrans("0123456789", "０１２３４５６７８９")


class card:
    def __init__(self, suit, rank):
        # マークと数字を保存する
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # 例：ハートのQ
        return self.suit + "の" + self.rank


class deck:
    def __init__(self):
        # 52枚を作る
        self.cards = [card(mark, rank) for mark in MARKS for rank in RANKS]

    def shuffle(self):
        # 山札を混ぜる
        random.shuffle(self.cards)

    def draw(self):
        # 一枚引く
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # 最初は空
        self.owner = owner
        self.cards = []

    def add(self, card):
        # 手札に加える
        self.cards.append(card)

    def showFirst(self):
        # 一枚目だけ見せる
        print(f"【{self.owner}】「{self.cards[0].cardInfo()}」「？？？」")

    def cardList(self):
        # 全部見せる
        print("".join(f"「{fuda.cardInfo()}」" for fuda in self.cards))

    def showHand(self):
        # 名前、手札、合計の順
        print(f"【{self.owner}】", end="")
        self.cardList()
        print(f"　合計{self.tally()}点")

    def tally(self):
        # Aは1で数えて、余裕があれば10を足す
        points = [min(10, RANKS.index(fuda.rank) + 1) for fuda in self.cards]
        if 1 in points and sum(points) <= 11:
            points.append(10)
        return sum(points)


def ask(text):
    # yかnが来るまで聞く
    answer = ""
    while answer not in ["y", "n"]:
        answer = input(text + "（y／n）：").lower()
    return answer == "y"


def judge(player, dealer):
    # 勝敗を一文字で返す
    if player > 21:
        return "敗"
    if dealer > 21 or dealer < player:
        return "勝"
    return "分" if player == dealer else "敗"


def play():
    # 一回戦
    yama = deck()
    yama.shuffle()
    player = hand("あなた")
    dealer = hand("ディーラー")
    for _ in range(2):
        dealer.add(yama.draw())
        player.add(yama.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and ask("もう一枚引きますか？"):
        player.add(yama.draw())
        player.showHand()
    if player.tally() < 21:
        while dealer.tally() < 17:
            dealer.add(yama.draw())
    dealer.showHand()
    return judge(player.tally(), dealer.tally())


def main():
    # 成績は全角で表示する
    messages = {"勝": "○　あなたの勝ちです！", "敗": "●　あなたの負けです…", "分": "△　引き分けです。"}
    record = ""
    while record == "" or ask("続けますか？"):
        record += play()
        print(messages[record[-1]])
        line = f"{len(record)}戦" + "".join(f"{record.count(kanji)}{kanji}" for kanji in "勝敗分")
        print("通算成績：" + line.translate(ZENKAKU))


if __name__ == "__main__":
    main()
