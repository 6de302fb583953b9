import random
import sys


class card:
    def __init__(self, suit, rank):
        # a card is a suit and a rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # like K of Clubs
        return " of ".join([str(self.rank), self.suit])


class deck:
    def __init__(self):
        # one of every card
        self.left = [card(suit, rank) for rank in [*"A23456789", "10", *"JQK"]
                     for suit in ["Clubs", "Hearts", "Spades", "Diamonds"]]

    def shuffle(self):
        # swap each card with a random one
        for i in range(len(self.left)):
            j = random.randint(0, i)
            self.left[i], self.left[j] = self.left[j], self.left[i]

    def draw(self):
        # hand over a card
        return self.left.pop()


class hand:
    def __init__(self, owner="Player"):
        # no cards to start
        self.owner = owner
        self.mine = []

    def add(self, card):
        # pick up a card
        self.mine.append(card)

    def showFirst(self):
        # keep the other one secret
        print(self.owner + ":", self.mine[0].cardInfo(), "| ???")

    def cardList(self):
        # list with bars between
        print(" | ".join(map(card.cardInfo, self.mine)))

    def showHand(self):
        # name, list and points
        print(self.owner + ": ", end="")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        # try both values of each ace and keep the best
        sums = [0]
        for one in self.mine:
            if one.rank == "A":
                sums = [n + 1 for n in sums] + [n + 11 for n in sums]
            else:
                sums = [n + (10 if one.rank in "JQK" else int(one.rank)) for n in sums]
        return max([n for n in sums if n <= 21], default=min(sums))


def ask(text, allowed):
    # repeats until the answer is ok
    answer = input(text).lower().strip()
    while answer not in allowed:
        answer = input("Sorry? " + text).lower().strip()
    return answer


def maybe_quit():
    # double check so nobody quits by accident
    if ask("[C]ontinue or [Q]uit? ", ["c", "q"]) == "q":
        if ask("Are you sure? You will lose your score! [Y]es/[N]o ", ["y", "n"]) == "y":
            sys.exit()
        print("Thought so :)")


def one_round():
    # returns 1, -1 or 0
    shoe = deck()
    shoe.shuffle()
    player, dealer = hand(), hand("Dealer")
    for taker in (dealer, player, dealer, player):
        taker.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() == 21:
        dealer.showHand()
        return int(dealer.tally() != 21)
    while ask("[H]it or [S]tand? ", ["h", "s"]) == "h":
        player.add(shoe.draw())
        player.showHand()
        if player.tally() >= 21:
            return 1 if player.tally() == 21 else -1
    while dealer.tally() <= 16:
        dealer.add(shoe.draw())
    dealer.showHand()
    if dealer.tally() > 21:
        return 1
    return (player.tally() > dealer.tally()) - (player.tally() < dealer.tally())


counts = {1: 0, -1: 0, 0: 0}
while True:
    outcome = one_round()
    counts[outcome] += 1
    print({1: "You win this one.", -1: "You lose this one.", 0: "This one is a push."}[outcome])
    print(f"Wins {counts[1]} / Losses {counts[-1]} / Pushes {counts[0]}")
    maybe_quit()
