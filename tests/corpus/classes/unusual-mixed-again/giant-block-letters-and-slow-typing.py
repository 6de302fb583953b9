# ARCADE BLACKJACK
import random
import sys
import time

FONT = {
    "W": ["#   #", "#   #", "# # #", "## ##", "#   #"],
    "I": ["###", " # ", " # ", " # ", "###"],
    "N": ["#   #", "##  #", "# # #", "#  ##", "#   #"],
    "L": ["#   ", "#   ", "#   ", "#   ", "####"],
    "O": [" ### ", "#   #", "#   #", "#   #", " ### "],
    "S": [" ###", "#   ", " ## ", "   #", "### "],
    "E": ["####", "#   ", "### ", "#   ", "####"],
    "T": ["#####", "  #  ", "  #  ", "  #  ", "  #  "],
}
COLOURS = {"WIN": "\033[92m", "LOSE": "\033[91m", "TIE": "\033[93m"}


def slow(text):
    """type it out letter by letter"""
    for letter in text + "\n":
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(0.004)


def banner(word):
    """big coloured letters"""
    for row in range(5):
        print(COLOURS[word] + "  ".join(FONT[letter][row] for letter in word) + "\033[0m")


class card:
    def __init__(self, suit, rank):
        """set up a card"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """red or black on a white background"""
        ink = "31" if self.suit in "♥♦" else "30"
        return "\033[47;" + ink + "m " + self.rank + self.suit + " \033[0m"


class deck:
    def __init__(self):
        """set up 52"""
        self.cards = [card(s, r) for s in "♥♦♣♠" for r in list("A23456789JQK") + ["10"]]

    def shuffle(self):
        """mix them"""
        random.shuffle(self.cards)

    def draw(self):
        """deal one"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """set up a hand"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """get a card"""
        self.cards.append(card)

    def showFirst(self):
        """blue back for the hidden one"""
        slow(self.cards[0].cardInfo() + " \033[44m    \033[0m")

    def cardList(self):
        """all cards"""
        slow(" ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        """name, cards, points"""
        slow(self.owner)
        self.cardList()
        slow("PTS %03d" % self.tally())

    def tally(self):
        """points"""
        pts = 0
        for c in self.cards:
            pts += 1 if c.rank == "A" else int(c.rank) if c.rank.isdigit() else 10
        return pts + 10 if pts < 12 and any(c.rank == "A" for c in self.cards) else pts


def spinner():
    """pretend shuffling takes a while"""
    for frame in "|/-\\":
        print("\rSHUFFLING " + frame, end="", flush=True)
        time.sleep(0.05)
    print("\r           ")


def stage():
    """one round"""
    spinner()
    cards = deck()
    cards.shuffle()
    you, cpu = hand("YOU"), hand("CPU")
    for who in (cpu, cpu, you, you):
        who.add(cards.draw())
    slow("CPU")
    cpu.showFirst()
    you.showHand()
    button = "B" if cpu.tally() == 21 else ""
    while you.tally() < 21 and button != "B":
        button = input("(A) HIT  (B) STAND ").upper().strip()
        if button == "A":
            you.add(cards.draw())
            you.showHand()
    while you.tally() < 21 and cpu.tally() < 17:
        cpu.add(cards.draw())
    cpu.showHand()
    if you.tally() > 21 or you.tally() < cpu.tally() <= 21:
        return "LOSE"
    return "TIE" if you.tally() == cpu.tally() else "WIN"


def main():
    """attract mode, then the stages"""
    initials = (input("ENTER YOUR INITIALS ").upper() + "AAA")[:3]
    totals = {"WIN": 0, "LOSE": 0, "TIE": 0}
    streak = best = 0
    while True:
        word = stage()
        banner(word)
        totals[word] += 1
        streak = streak + 1 if word == "WIN" else 0
        best = max(best, streak)
        print("WINS  LOSSES  TIES  COMBO  HI-COMBO")
        print("%04d  %06d  %04d  %05d  %08d" % (*totals.values(), streak, best))
        if input("CONTINUE? (A) YES  (B) NO ").upper().strip() == "B":
            slow("GAME OVER " + initials)
            return


if __name__ == "__main__":
    main()
