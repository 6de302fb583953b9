# blackjack but make it vibes
import random as rng

class card:
    def __init__(self, suit, rank):
        # its a card lol
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # card name but fancy
        return f"{self.rank}{self.suit}"

class deck:
    def __init__(self):
        # the whole squad, all 52
        self.stash = [card(s, r) for s in "♠♥♦♣" for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]

    def shuffle(self):
        # mix it upppp
        rng.shuffle(self.stash)

    def draw(self):
        # yoink a card off the top
        return self.stash.pop()

class hand:
    def __init__(self, owner="Player"):
        # u start with nothing
        self.who = owner
        self.stuff = []

    def add(self, card):
        # gimme
        self.stuff.append(card)

    def showFirst(self):
        # just a peek at the first one
        print(f"{self.who} flexin a {self.stuff[0].cardInfo()} 👀")

    def cardList(self):
        # spill all the cards
        print(" ".join([c.cardInfo() for c in self.stuff]))

    def showHand(self):
        # name + cards + number
        print(f"{self.who} rockin:", end=" ")
        self.cardList()
        print(f"  thats {self.tally()} fr")

    def tally(self):
        # quick maths, aces shrink if ur over
        n = 0
        aces = 0
        for c in self.stuff:
            if c.rank == "A":
                n += 11
                aces += 1
            elif c.rank in ["J", "Q", "K"]:
                n += 10
            else:
                n += int(c.rank)
        if n > 21:
            n -= 10 * aces
        return n

def cook(d, me):
    # ur turn
    while me.tally() < 21:
        vibe = input("yo u tryna [y]eet another card or [c]hill?? ")
        if vibe == "y":
            me.add(d.draw())
            me.showHand()
        elif vibe == "c":
            break
        else:
            print("bruh what")

def opp_turn(d, opp):
    # dealer does his thing
    while opp.tally() < 17:
        opp.add(d.draw())

def run_it(dubs, Ls, mids):
    # one round then go again
    d = deck()
    d.shuffle()
    me, opp = hand("u"), hand("dealer")
    for h in (me, opp, me, opp):
        h.add(d.draw())
    opp.showFirst()
    me.showHand()
    if me.tally() < 21:
        cook(d, me)
        opp_turn(d, opp)
    opp.showHand()
    if me.tally() > 21:
        print("ur cooked 💀 hold this L")
        Ls += 1
    elif opp.tally() > 21:
        print("dealer fumbled lmaooo ez dub")
        Ls += 1
    elif me.tally() > opp.tally():
        print("sheeesh big dub 🔥")
        dubs += 1
    elif me.tally() < opp.tally():
        print("dealer clapped u, thats an L")
        Ls += 1
    else:
        print("samesies. mid")
        mids += 1
    print(f"dubs: {dubs} // Ls: {Ls} // mids: {mids}")
    return dubs, Ls, mids

score = (0, 0, 0)
while True:
    score = run_it(*score)
    again = input("run it back? (yea/nah) ")
    if again == "yea" or "y":
        print("bet\n")
    else:
        print("aight peace ✌")
        break
