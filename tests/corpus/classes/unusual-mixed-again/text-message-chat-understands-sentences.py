# you play by texting the dealer. it looks for keywords so you can write whatever
import random
import re

STOP_WORDS = {"s", "stand", "stay", "stop", "enough", "good", "no", "nah", "n", "done"}
MORE_WORDS = {"h", "hit", "more", "another", "card", "yes", "yeah", "y", "ok", "again"}
BYE_WORDS = {"bye", "gtg", "quit", "q"}


def bubble(text):
    # a grey message bubble
    print(" ." + "-" * (len(text) + 2) + ".")
    print("<  " + text + " |")
    print(" '" + "-" * (len(text) + 2) + "'")


class card:
    def __init__(self, suit, rank):
        # store them
        self.s = suit
        self.r = rank

    def cardInfo(self):
        # all lowercase obviously
        return f"{self.r} of {self.s}"


class deck:
    def __init__(self):
        # make the cards
        ranks = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split()
        self.c = [card(s, r) for s in "hearts spades clubs diamonds".split() for r in ranks]

    def shuffle(self):
        # randomize
        random.shuffle(self.c)

    def draw(self):
        # top card
        return self.c.pop()


class hand:
    def __init__(self, owner="Player"):
        # empty
        self.owner = owner
        self.c = []

    def add(self, card):
        # get a card
        self.c.append(card)

    def showFirst(self):
        # no peeking
        bubble("mine is " + self.c[0].cardInfo() + " + not telling")

    def cardList(self):
        # text for a bubble
        return ", ".join(x.cardInfo() for x in self.c)

    def showHand(self):
        # tags the owner
        bubble(f"@{self.owner} {self.cardList()} so thats {self.tally()}")

    def tally(self):
        # ace is 1 then maybe +10
        t = sum(int(x.r) if x.r.isdigit() else 1 if x.r == "ace" else 10 for x in self.c)
        if t < 12 and "ace" in [x.r for x in self.c]:
            t += 10
        return t


def reply(question):
    # True if the message sounds like a yes. "no more" has both so check no first
    bubble(question)
    while True:
        words = set(re.findall("[a-z]+", input(" " * 30 + "you: ").lower()))
        if words & (STOP_WORDS | BYE_WORDS):
            return False
        if words & MORE_WORDS:
            return True
        bubble("lol what. " + question)


def game(d, u, me):
    # one round. the hands get swapped for empty lists first
    u.c, me.c = [], []
    for who in u, me, u, me:
        who.add(d.draw())
    me.showFirst()
    u.showHand()
    if u.tally() == 21 or me.tally() == 21:
        return
    while u.tally() < 21 and reply("hit or stay?"):
        u.add(d.draw())
        bubble("u got " + u.c[-1].cardInfo())
    while u.tally() < 22 and me.tally() < 17:
        me.add(d.draw())


def main():
    # the conversation
    u, me = hand(), hand("Dealer")
    w = l = t = 0
    while True:
        d = deck()
        d.shuffle()
        game(d, u, me)
        u.showHand()
        me.showHand()
        if u.tally() > 21 or u.tally() < me.tally() < 22:
            l += 1
            bubble(random.choice(["u lost lol", "oof u lost", "mine!! u lost"]))
        elif u.tally() == me.tally():
            t += 1
            bubble("jinx, its a tie")
        else:
            w += 1
            bubble(random.choice(["ugh u won", "ok u won whatever", "u won?? rigged"]))
        bubble(f"ur on {w} dubs {l} Ls n {t} ties btw")
        if not reply("again? or bye"):
            print("(seen)")
            break


main()
