import random


class card:
    def __init__(self, suit, rank):
        self.info = (rank, suit)

    def cardInfo(self):
        return "%s of %s" % self.info


class deck:
    def __init__(self):
        self.all = []
        for suit in ["Spades♠", "Hearts♥", "Clubs♣", "Diamonds♦"]:
            for rank in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
                self.all.append(card(suit, rank))

    def shuffle(self):
        for i in range(len(self.all) - 1, 0, -1):
            j = random.randint(0, i)
            self.all[i], self.all[j] = self.all[j], self.all[i]

    def draw(self):
        return self.all.pop(-1)


class hand:
    def __init__(self, owner="Player"):
        self.label = "Your" if owner == "Player" else owner
        self.mine = []

    def add(self, card):
        self.mine.append(card)

    def showFirst(self):
        return self.mine[0].cardInfo()

    def cardList(self):
        return " / ".join([k.cardInfo() for k in self.mine])

    def showHand(self):
        print(self.label, "hand:", self.cardList())
        print(self.label, "tally:", self.tally())

    def tally(self):
        total = 0
        aces = 0
        for k in self.mine:
            if k.info[0] == "Ace":
                aces += 1
            elif type(k.info[0]) == str:
                total += 10
            else:
                total += k.info[0]
        # aces last like the sheet says
        if aces and total + 11 + (aces - 1) <= 21:
            return total + 10 + aces
        return total + aces


def startHand(name, shoe):
    # two cards to begin with
    h = hand(name)
    h.add(shoe.draw())
    h.add(shoe.draw())
    return h


def whoWon(p, d):
    # 0 win, 1 loss, 2 draw
    if p.tally() > 21:
        print("You went bust so the dealer wins")
        return 1
    if p.tally() == 21 and len(p.mine) == 2 and not (d.tally() == 21 and len(d.mine) == 2):
        print("Blackjack! You win")
        return 0
    if d.tally() > 21:
        print("Dealer went bust so you win")
        return 0
    if p.tally() == d.tally():
        print("Draw at", p.tally())
        return 2
    if p.tally() > d.tally():
        print("You win", p.tally(), "to", d.tally())
        return 0
    print("Dealer wins", d.tally(), "to", p.tally())
    return 1


def main():
    stats = [0, 0, 0]
    key = "c"
    while key != "q":
        print("\ndealing new cards")
        shoe = deck()
        shoe.shuffle()
        d = startHand("Dealer", shoe)
        p = startHand("Player", shoe)
        # dealer goes now in secret
        while d.tally() < 17:
            d.add(shoe.draw())
        key = ""
        while key != "s":
            print("Dealer shows one card:", d.showFirst())
            p.showHand()
            if p.tally() >= 21:
                break
            key = input("[H]it [S]tand: ").lower()[:1]
            if key == "h":
                p.add(shoe.draw())
        d.showHand()
        stats[whoWon(p, d)] += 1
        print("Wins: %d Losses: %d Draws: %d" % tuple(stats))
        key = input("[Q]uit or [C]ontinue: ").lower()[:1]


if __name__ == "__main__":
    main()
