# Blackjack v3
# v1 basic game, v2 betting + double down, v3 splitting (player has a LIST of hands now)
import random

bankroll = 200
stats = {"won": 0, "lost": 0, "drawn": 0}


class card:
    def __init__(self, suit, rank):
        # suit is a word, rank is A 2..10 J Q K
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # text version
        return self.rank + " of " + self.suit

    def value(self):
        # aces are 1 here, tally upgrades them
        order = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
        return min(10, order.index(self.rank) + 1)


class deck:
    def __init__(self):
        # 4 x 13
        self.cards = []
        for s in ["Hearts", "Clubs", "Diamonds", "Spades"]:
            for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
                self.cards.append(card(s, r))

    def shuffle(self):
        # built in shuffle
        random.shuffle(self.cards)

    def draw(self):
        # top = front of list
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # every hand has its own bet because of splits
        self.owner = owner
        self.cards = []
        self.bet = 0

    def add(self, card):
        # add to the end
        self.cards.append(card)

    def showFirst(self):
        # for the dealer
        print(self.owner + " up card:", self.cards[0].cardInfo())

    def cardList(self):
        # all of them
        print([c.cardInfo() for c in self.cards])

    def showHand(self):
        # full display
        print(self.owner, end=" ")
        self.cardList()
        print("tally:", self.tally())

    def tally(self):
        # hard total, then upgrade an ace if there is room
        hard = sum(c.value() for c in self.cards)
        for c in self.cards:
            if c.rank == "A" and hard + 10 < 21:
                hard += 10
        return hard


def get_bet():
    while True:
        raw = input(f"bankroll {bankroll}, bet? ")
        if raw.isdecimal() and 0 < int(raw) <= bankroll:
            return int(raw)
        print("invalid bet")


def play_hands(d, hands):
    # the list can grow while we loop, thats on purpose
    for h in hands:
        h.showHand()
        while h.tally() < 21:
            spare = bankroll - sum(x.bet for x in hands)
            can_double = len(h.cards) == 2 and spare >= h.bet
            can_split = can_double and h.cards[0].rank == h.cards[1].rank
            cmd = input("(h)it (s)tand" + " (d)ouble" * can_double + " s(p)lit" * can_split + ": ").lower()
            if cmd == "s":
                break
            elif cmd == "h":
                h.add(d.draw())
                h.showHand()
            elif cmd == "d" and can_double:
                h.bet *= 2
                h.add(d.draw())
                h.showHand()
                break
            elif cmd == "p" and can_split:
                h2 = hand("Player (split)")
                h2.bet = h.bet
                h2.add(h.cards.pop())
                h.add(d.draw())
                h2.add(d.draw())
                hands.append(h2)
                h.showHand()


def settle(h, dealer):
    global bankroll
    if h.tally() > 21 or h.tally() < dealer.tally() <= 21:
        print("you lose")
        stats["lost"] += 1
        bankroll -= h.bet
    elif h.tally() == dealer.tally():
        print("push")
        stats["drawn"] += 1
    else:
        print("you win")
        stats["won"] += 1
        bankroll += h.bet * 1.5 if h.tally() == 21 and len(h.cards) == 2 else h.bet


def play_round():
    d = deck()
    d.shuffle()
    # player = hand()
    player = [hand()]
    player[0].bet = get_bet()
    dealer = hand("Dealer")
    for i in range(2):
        player[0].add(d.draw())
        dealer.add(d.draw())
    dealer.showFirst()
    play_hands(d, player)
    if player.tally() < 21:
        while dealer.tally() < 17:
            dealer.add(d.draw())
    dealer.showHand()
    # settle(player, dealer)
    for h in player:
        settle(h, dealer)


def main():
    while bankroll >= 1:
        play_round()
        print("won:", stats["won"], "lost:", stats["lost"], "drawn:", stats["drawn"])
        if bankroll >= 1 and input("next hand? (y/n) ").lower() == "n":
            break
    print("final bankroll", bankroll)


if __name__ == "__main__":
    main()
