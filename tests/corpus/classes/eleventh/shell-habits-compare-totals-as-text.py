#!/usr/bin/env python3
#
# blackjack.py - lab 6
# usage: ./blackjack.py
#
import random, sys

GRN="\033[32m"; RED="\033[31m"; YEL="\033[33m"; NC="\033[0m"

class card:
    def __init__(self, suit, rank):
        self.line=f"{rank}:{suit}"     # colon delimited, cut it up later
    def cardInfo(self):
        return self.line.replace(":"," of ")

class deck:
    def __init__(self):
        self.lines=[]
        for s in "spades hearts diamonds clubs".split():
            for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
                self.lines.append(card(s,r))
    def shuffle(self):
        # shuf
        random.shuffle(self.lines)
    def draw(self):
        # shift
        out=self.lines[0]; self.lines=self.lines[1:]
        return out

class hand:
    def __init__(self, owner="Player"):
        self.owner=owner; self.lines=[]
    def add(self, card):
        self.lines.append(card)
    def showFirst(self):
        # head -1
        print(f"[{self.owner}] {self.lines[0].cardInfo()}")
    def cardList(self):
        # cat
        for l in self.lines: print("  "+l.cardInfo())
    def showHand(self):
        print(f"[{self.owner}]"); self.cardList(); print("  total="+self.tally())
    def tally(self):
        n=0; a=0
        for l in self.lines:
            f1=l.line.split(":")[0]
            if f1=="A": n+=11; a+=1
            elif f1 in "JQK": n+=10
            else: n+=int(f1)
        while n>21 and a>0: n-=10; a-=1
        return f"{n}"

W=0; L=0; D=0
while 1:
    DECK=deck(); DECK.shuffle()
    ME=hand(); DLR=hand("Dealer")
    for H in DLR,DLR,ME,ME: H.add(DECK.draw())
    DLR.showFirst(); ME.showHand()

    # skip straight to the end on a dealt 21
    if ME.tally()!="21" and DLR.tally()!="21":
        while int(ME.tally())<21:
            REPLY=input("hit? [y/N] ")
            if REPLY.lower() not in ("y","yes"): break
            ME.add(DECK.draw()); ME.showHand()
        while int(ME.tally())<=21 and DLR.tally()<"17":
            DLR.add(DECK.draw())
    DLR.showHand()

    P=int(ME.tally()); Q=int(DLR.tally())
    if P>21:
        print(f"{RED}bust, you lose{NC}"); L+=1
    elif Q>21:
        print(f"{GRN}dealer bust, you win{NC}"); W+=1
    elif P>Q:
        print(f"{GRN}you win{NC}"); W+=1
    elif P<Q:
        print(f"{RED}you lose{NC}"); L+=1
    else:
        print(f"{YEL}push{NC}"); D+=1
    print(f"wins={W} losses={L} draws={D}")

    REPLY=input("again? [Y/n] ")
    if REPLY=="n" or "N": sys.exit(0)
