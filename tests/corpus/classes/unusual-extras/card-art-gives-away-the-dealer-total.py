# Blackjack with picture cards and a felt table
import random

WIDTH = 50
BACK = ["┌─────┐", "│░░░░░│", "│░░░░░│", "│░░░░░│", "└─────┘"]


class card:
    def __init__(self, suit, rank):
        # suit is a symbol so it fits on the picture
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # short name
        return self.rank + self.suit

    def picture(self):
        # five strings, one for each row of the card
        return ["┌─────┐",
                "│" + self.cardInfo().ljust(5) + "│",
                "│  " + self.suit + "  │",
                "│" + self.cardInfo().rjust(5) + "│",
                "└─────┘"]


class deck:
    def __init__(self):
        # make them all
        self.cards = []
        for suit in "♥♠♦♣":
            for rank in list("A23456789") + ["10"] + list("JQK"):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # mix
        random.shuffle(self.cards)

    def draw(self):
        # deal one
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # empty hand
        self.owner = owner
        self.cards = []

    def add(self, card):
        # pick up a card
        self.cards.append(card)

    def showFirst(self):
        # plain text version
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        # plain text version
        print(" ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        # plain text version
        print(self.owner)
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        # aces go in last
        total = 0
        for c in self.cards:
            if c.rank in ("J", "Q", "K"):
                total += 10
            elif c.rank != "A":
                total += int(c.rank)
        aces = len([c for c in self.cards if c.rank == "A"])
        total += aces
        if aces >= 1 and total <= 11:
            total += 10
        return total


def draw_row(who, face_down):
    # a name plate and then the cards side by side
    print(f" {who.owner} total: {who.tally()} ".center(WIDTH, "="))
    pictures = [c.picture() for c in who.cards]
    if face_down:
        pictures[1] = BACK
    for parts in zip(*pictures):
        print(" ".join(parts).center(WIDTH))


def draw_table(dealer, player, face_down):
    # dealer at the top like a real table
    print()
    draw_row(dealer, face_down)
    draw_row(player, False)
    print("=" * WIDTH)


def get_moves(pack, dealer, player):
    # redraw the table after every hit
    while player.tally() < 21:
        draw_table(dealer, player, True)
        pick = input("[H] Hit   [S] Stand  > ").upper().strip()
        if pick == "H":
            player.add(pack.draw())
        if pick == "S":
            while dealer.tally() < 17:
                dealer.add(pack.draw())
            return


def main():
    # game loop
    wins, losses, draws = 0, 0, 0
    pick = ""
    while pick != "Q":
        pack = deck()
        pack.shuffle()
        dealer, player = hand("Dealer"), hand()
        for who in (dealer, dealer, player, player):
            who.add(pack.draw())
        get_moves(pack, dealer, player)
        draw_table(dealer, player, False)
        if player.tally() > 21 or 21 >= dealer.tally() > player.tally():
            print("YOU LOSE".center(WIDTH))
            losses += 1
        elif player.tally() == dealer.tally():
            print("PUSH".center(WIDTH))
            draws += 1
        else:
            print("YOU WIN".center(WIDTH))
            wins += 1
        print(f"Wins: {wins}   Losses: {losses}   Draws: {draws}".center(WIDTH))
        pick = input("[C] Continue   [Q] Quit  > ").upper().strip()


if __name__ == "__main__":
    main()
