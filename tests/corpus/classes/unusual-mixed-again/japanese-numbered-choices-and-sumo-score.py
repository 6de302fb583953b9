# ブラックジャック（星取表つき）
import random
import unicodedata

MARKS = ["スペード", "ハート", "ダイヤ", "クラブ"]
FACES = {1: "エース", 11: "ジャック", 12: "クイーン", 13: "キング"}


class card:
    def __init__(self, suit, rank):
        # マークと数字を覚える
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # 「ハートの7」の形で返す
        return f"{self.suit}の{FACES.get(self.rank, self.rank)}"


class deck:
    def __init__(self):
        # 0〜51の番号だけを持つ。カードは引くときに作る
        self.numbers = list(range(52))

    def shuffle(self):
        # 番号をまぜる
        random.shuffle(self.numbers)

    def draw(self):
        # 番号からカードを作って返す
        mark, rank = divmod(self.numbers.pop(), 13)
        return card(MARKS[mark], rank + 1)


class hand:
    def __init__(self, owner="Player"):
        # 手札は空
        self.owner = owner
        self.tefuda = []

    def add(self, card):
        # 一枚加える
        self.tefuda.append(card)

    def showFirst(self):
        # 一枚目だけ見せる
        print(f"【{self.owner}】「{self.tefuda[0].cardInfo()}」「？」")

    def cardList(self):
        # 全部見せる
        print("".join(f"「{fuda.cardInfo()}」" for fuda in self.tefuda))

    def showHand(self):
        # 名前、カード、合計
        print(f"【{self.owner}】", end="")
        self.cardList()
        print(f"　合計{self.tally()}点")

    def tally(self):
        # エースは入るなら11
        ten = [min(fuda.rank, 10) for fuda in self.tefuda]
        return sum(ten) + (10 if 1 in ten and sum(ten) <= 11 else 0)


def erabu(ichi, zero):
    # 全角の数字でも答えられる
    while True:
        kotae = unicodedata.normalize("NFKC", input(f"1:{ichi}　0:{zero} ＞")).strip()
        if kotae in ("0", "1"):
            return kotae == "1"
        print("もう一度入力してください。")


def shoubu(yama, anata, oya):
    # 一回の勝負。親も一枚ずつ交代で引く
    while anata.tally() < 21 and erabu("もう一枚", "勝負する"):
        anata.add(yama.draw())
        anata.showHand()
        if oya.tally() < 17:
            oya.add(yama.draw())
    while anata.tally() <= 21 and oya.tally() < 17:
        oya.add(yama.draw())


def hantei(jibun, aite):
    # 白星、黒星、引き分け
    if jibun > 21 or jibun < aite <= 21:
        return "●"
    return "△" if jibun == aite else "○"


def main():
    # やめるまで続ける
    hoshi = ""
    while hoshi == "" or erabu("次の取組へ", "やめる"):
        print(f"\n―― {len(hoshi) + 1}日目 ――")
        yama, anata, oya = deck(), hand("あなた"), hand("親")
        yama.shuffle()
        for hito in (oya, anata, oya, anata):
            hito.add(yama.draw())
        oya.showFirst()
        anata.showHand()
        if anata.tally() != 21 and oya.tally() != 21:
            shoubu(yama, anata, oya)
        oya.showHand()
        hoshi += hantei(anata.tally(), oya.tally())
        print({"○": "あなたの勝ち！", "●": "あなたの負け…", "△": "引き分け。"}[hoshi[-1]])
        print(hoshi[-15:], "{}勝{}敗{}分".format(*map(hoshi.count, "○●△")))


if __name__ == "__main__":
    main()
