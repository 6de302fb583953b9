import random

GREEN = "\033[92m"
RED = "\033[91m"
YELLOW = "\033[93m"
PLAIN = "\033[0m"
SYMBOLS = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}
BACK = ["┌─────┐", "│░░░░░│", "│░░░░░│", "└─────┘"]


class card:
    def __init__(self, suit, rank):
        # set up one card
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # the card in words
        return self.rank + " of " + self.suit

    def picture(self):
        # the card as four lines
        return ["┌─────┐", "│" + self.rank.ljust(5) + "│", "│  " + SYMBOLS[self.suit] + "  │", "└─────┘"]


class deck:
    def __init__(self):
        # set up the deck
        self.cards = []
        for suit in SYMBOLS:
            for rank in list("A23456789") + ["10"] + list("JQK"):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # mix
        random.shuffle(self.cards)

    def draw(self):
        # take one
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # set up a hand
        self.owner = owner
        self.cards = []

    def add(self, card):
        # new card
        self.cards.append(card)

    def showFirst(self):
        # first card in words
        print(self.cards[0].cardInfo())

    def cardList(self):
        # all cards in words
        print(", ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        # plain version of the hand
        print(self.owner)
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        # hand value
        total = 0
        for c in self.cards:
            total += {"A": 1, "J": 10, "Q": 10, "K": 10}.get(c.rank) or int(c.rank)
        if total <= 11 and [c for c in self.cards if c.rank == "A"]:
            total += 10
        return total


def paint(title, pictures):
    # print pictures next to each other
    print(title)
    for pieces in zip(*pictures):
        print(" ".join(pieces))


def show_table(player, dealer, hide):
    # push the old table off the screen and draw the new one
    print("\n" * 20)
    if hide:
        paint("DEALER", [dealer.cards[0].picture(), BACK])
    else:
        paint(f"DEALER ({dealer.tally()})", [c.picture() for c in dealer.cards])
    paint(f"YOU ({player.tally()})", [c.picture() for c in player.cards])


def banner(colour, text):
    # the result in a box of stars
    print(colour + "*" * 24 + "\n*" + text.center(22) + "*\n" + "*" * 24 + PLAIN)


def play():
    # one round, returns the two totals
    pack = deck()
    pack.shuffle()
    player = hand("You")
    dealer = hand("Dealer")
    for i in range(4):
        (dealer if i % 2 else player).add(pack.draw())
    stood = False
    while player.tally() < 21 and not stood:
        show_table(player, dealer, True)
        key = input("[A] hit   [D] stand\n").lower()
        if key == "a":
            player.add(pack.draw())
        stood = key == "d"
    if stood or (player.tally() == 21 and len(player.cards) > 2):
        while dealer.tally() < 17:
            dealer.add(pack.draw())
    show_table(player, dealer, False)
    return player.tally(), dealer.tally()


def main():
    # play and keep score
    wins = losses = draws = 0
    key = ""
    while key != "e":
        mine, theirs = play()
        if mine == theirs:
            draws += 1
            banner(YELLOW, "D R A W")
        elif mine > 21 or mine < theirs <= 21:
            losses += 1
            banner(RED, "YOU LOSE")
        else:
            wins += 1
            banner(GREEN, "YOU WIN")
        print(f"{GREEN}Wins {wins} {RED}Losses {losses} {YELLOW}Draws {draws}{PLAIN}")
        key = input("[E] exit   [any other key] new round\n").lower()


if __name__ == "__main__":
    main()
