#!/usr/bin/env python3
import random
import sys
import time


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank}_of_{self.suit}"


class deck:
    def __init__(self):
        self.buf = [card(s, r)
                    for s in ("spades", "hearts", "diamonds", "clubs")
                    for r in ("2", "3", "4", "5", "6", "7", "8", "9", "10",
                              "jack", "queen", "king", "ace")]

    def shuffle(self):
        random.shuffle(self.buf)

    def draw(self):
        return self.buf.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.buf = []

    def add(self, card):
        self.buf.append(card)

    def showFirst(self):
        print(f"{self.owner}.cards=[{self.buf[0].cardInfo()}, <REDACTED>]")

    def cardList(self):
        print("[" + ", ".join(c.cardInfo() for c in self.buf) + "]", end=" ")

    def showHand(self):
        print(f"{self.owner}.cards=", end="")
        self.cardList()
        print(f"tally={self.tally()}")

    def tally(self):
        n = sum(1 if c.rank == "ace" else int(c.rank) if c.rank.isdigit() else 10
                for c in self.buf)
        if n <= 11 and any(c.rank == "ace" for c in self.buf):
            n += 10
        return n


def log(level, msg):
    # looks like a real server
    print(time.strftime("[%H:%M:%S]"), f"[{level}]", msg)


def shell(*commands):
    # fake prompt, only takes the listed commands
    while True:
        cmd = input(f"({'|'.join(commands)}) guest@casino:~$ ").strip().lower()
        if cmd in commands:
            return cmd
        log("WARN", f"{cmd!r}: command not found")


def spawn(src, name):
    # new hand with 2 cards
    proc = hand(name)
    proc.add(src.draw())
    proc.add(src.draw())
    return proc


def resolve(p, d):
    # -> (result code, reason, stats key)
    if p > 21:
        return "DEALER_WIN", "player_overflow", "losses"
    if d > 21:
        return "PLAYER_WIN", "dealer_overflow", "wins"
    if p == d:
        return "PUSH", f"{p}=={d}", "draws"
    if p > d:
        return "PLAYER_WIN", f"{p}>{d}", "wins"
    return "DEALER_WIN", f"{p}<{d}", "losses"


def main():
    stats = {"wins": 0, "losses": 0, "draws": 0}
    while True:
        src = deck()
        src.shuffle()
        log("INFO", "deck randomised")
        dealer = spawn(src, "dealer")
        player = spawn(src, "player")
        dealer.showFirst()
        player.showHand()
        while player.tally() < 21 and shell("hit", "stand") == "hit":
            player.add(src.draw())
            player.showHand()
        while player.tally() < 21 and dealer.tally() < 17:
            dealer.add(src.draw())
        dealer.showHand()
        code, reason, key = resolve(player.tally(), dealer.tally())
        stats[key] += 1
        log("INFO", f"result={code} reason={reason}")
        log("INFO", stats)
        if shell("deal", "exit") == "exit":
            sys.exit(0)


if __name__ == "__main__":
    main()
