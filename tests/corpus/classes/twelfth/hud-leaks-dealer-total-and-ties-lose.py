import random, sys

# ---------- SETTINGS ----------
GOAL = 21
DEALER_LIMIT = 17
ICONS = {"S":"♠", "H":"♥", "D":"♦", "C":"♣"}
save = {"wins":0, "losses":0}

# ---------- OBJECTS ----------
class card:
    def __init__(self, suit, rank):
        self.suit = suit; self.rank = rank

    def cardInfo(self):
        return "[" + self.rank + ICONS.get(self.suit, self.suit) + "]"

class deck:
    def __init__(self):
        self.queue = []
        for icon in ICONS:
            self.queue += [card(icon, n) for n in list("A23456789") + ["10"] + list("JQK")]

    def shuffle(self):
        for times in range(3): # extra random
            random.shuffle(self.queue)

    def draw(self):
        return self.queue.pop(0)

class hand:
    def __init__(self, owner="Player"):
        self.tag = owner; self.items = []

    def add(self, card):
        self.items.append(card)

    def showFirst(self):
        print(self.items[0].cardInfo(), "[??]")

    def cardList(self):
        print(*[i.cardInfo() for i in self.items])

    def showHand(self):
        print(self.tag, "(" + str(len(self.items)) + " cards)")
        self.cardList()
        print("Score:", self.tally())

    def tally(self):
        pts = 0
        # aces sorted to the end
        for i in sorted(self.items, key=lambda i: i.rank == "A"):
            if i.rank in ("J","Q","K"): pts += 10
            elif i.rank != "A": pts += int(i.rank)
            elif pts <= 10: pts += 11
            else: pts += 1
        return pts

# ---------- GAME ----------
def drawHUD(player, dealer):
    # redraws the screen every turn
    print("_" * 32)
    print("Dealer - score:", dealer.tally())
    dealer.showFirst()
    player.showHand()

def gameOver(won):
    # end screen
    print("YOU WIN!" if won else "YOU LOSE!")
    save["wins" if won else "losses"] += 1
    print("Wins:", save["wins"], " Losses:", save["losses"])
    if input("Press Enter to play again or Q to quit ").lower() == "q":
        sys.exit()

def level():
    # one round
    cards = deck(); cards.shuffle()
    player = hand(); dealer = hand("Dealer")
    for who in (player, dealer, player, dealer):
        who.add(cards.draw())
    while True:
        drawHUD(player, dealer)
        if player.tally() > GOAL: return False
        if player.tally() == GOAL: break
        button = input("[H] Hit   [S] Stand ").lower()
        if button == "h": player.add(cards.draw())
        if button == "s": break
    if dealer.tally() < DEALER_LIMIT and player.tally() != GOAL:
        dealer.add(cards.draw())
    dealer.showHand()
    return dealer.tally() > GOAL or player.tally() > dealer.tally()

if __name__ == "__main__":
    while True:
        gameOver(level())
