# speedrun blackjack
# you can type ahead: "hs" hits then stands. a number like 17 hits until you have that much.
import random
import time


class card:
    def __init__(self, suit, rank):
        # short strings
        self.s = suit
        self.r = rank

    def cardInfo(self):
        # 10H, AS
        return f"{self.r}{self.s}"


class deck:
    def __init__(self):
        # 52
        self.c = [card(s, r) for s in "CDHS" for r in [*"A23456789", "10", *"JQK"]]

    def shuffle(self):
        # builtin
        random.shuffle(self.c)

    def draw(self):
        # end is fastest
        return self.c.pop()


class hand:
    def __init__(self, owner="Player"):
        # empty
        self.o = owner
        self.c = []

    def add(self, card):
        # returns itself so you can chain .add().add()
        self.c.append(card)
        return self

    def showFirst(self):
        # no newline, my hand goes next to it
        print(f"{self.o}:{self.c[0].cardInfo()},**", end="  ")

    def cardList(self):
        # csv
        return ",".join(x.cardInfo() for x in self.c)

    def showHand(self):
        # compact
        print(f"{self.o}:{self.cardList()}={self.tally()}")

    def tally(self):
        # aces low then +10
        t = sum(10 if x.r in ("J", "Q", "K") else 1 if x.r == "A" else int(x.r) for x in self.c)
        return t + 10 * (t < 12 and any(x.r == "A" for x in self.c))


def moves(p):
    # yields once for every hit and ends on a stand
    while True:
        line = input("h/s/target> ").lower().strip()
        if line.isdecimal() and 12 <= int(line) <= 21:
            while p.tally() < int(line):
                yield
            return
        if line.strip("hs"):
            line = {"hit": "h", "stand": "s"}.get(line, "")
        for ch in line:
            if ch == "s":
                return
            yield


def run():
    # one round -> "+", "-" or "="
    d = deck()
    d.shuffle()
    p = hand("me").add(d.draw()).add(d.draw())
    q = hand("dlr").add(d.draw()).add(d.draw())
    q.showFirst()
    p.showHand()
    if p.tally() < 21:
        for _ in moves(p):
            p.add(d.draw()).showHand()
            if p.tally() >= 21:
                break
        while p.tally() <= 21 and q.tally() < 17:
            q.add(d.draw())
    q.showHand()
    a, b = p.tally(), q.tally()
    return "-" if a > 21 or a < b < 22 else "=" if a == b else "+"


def main():
    # score is written like chess players do, +wins -losses =draws
    log = ""
    print("score is +wins -losses =draws")
    while True:
        t0 = time.time()
        log += run()
        word = {"+": "W (you)", "-": "L (dealer wins)", "=": "tie"}[log[-1]]
        print(word, *(k + str(log.count(k)) for k in "+-="), f"[{time.time() - t0:.1f}s]")
        if input("enter=next q=quit> ").lower().strip() == "q":
            break


if __name__ == "__main__":
    main()
