# Blackjack lab - I found the box characters on a website
from random import shuffle


class card:
    def __init__(self, suit, rank):
        # store both parts
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # short name, like K♠
        return f"{self.rank}{self.suit}"


class deck:
    def __init__(self):
        # every rank in every suit
        ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
        self.pile = [card(suit, rank) for suit in "♠♥♦♣" for rank in ranks]

    def shuffle(self):
        # random order
        shuffle(self.pile)

    def draw(self):
        # front of the list is the top
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # empty hand
        self.owner = owner
        self.held = []

    def add(self, card):
        # one more card
        self.held.append(card)

    def showFirst(self):
        # second card stays covered
        print(f"{self.owner:<7}│ {self.held[0].cardInfo()} ░░")

    def cardList(self):
        # all the cards on one line
        print(" ".join(c.cardInfo() for c in self.held).ljust(24), end="")

    def showHand(self):
        # one row of a table
        print(f"{self.owner:<7}│ ", end="")
        self.cardList()
        print("│", self.tally())

    def tally(self):
        # aces are 1, then one gets 10 more if it fits
        points = 0
        for c in self.held:
            if c.rank == "A":
                points += 1
            elif c.rank.isdigit():
                points += int(c.rank)
            else:
                points += 10
        if points <= 11 and any(c.rank == "A" for c in self.held):
            points += 10
        return points


def print_table(message, wins, losses, draws):
    # the result goes on top and the score underneath
    print("┌──────────────────────────┐")
    print(f"│{message:^26}│")
    print("├────────┬────────┬────────┤")
    print("│  WINS  │ LOSSES │ DRAWS  │")
    print("├────────┼────────┼────────┤")
    print(f"│{wins:^8}│{losses:^8}│{draws:^8}│")
    print("└────────┴────────┴────────┘")


def play_round():
    # plays one hand and gives back who won
    shoe = deck()
    shoe.shuffle()
    dealer, player = hand("Dealer"), hand()
    for who in (dealer, dealer, player, player):
        who.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    if dealer.tally() == 21:
        dealer.showHand()
        return "NONE (TIE)" if player.tally() == 21 else "DEALER"
    while player.tally() < 21:
        key = input("[ H ] hit   [ S ] stand  ► ").upper()
        if key == "H":
            player.add(shoe.draw())
            player.showHand()
        elif key == "S":
            break
    if player.tally() >= 21:
        return "PLAYER" if player.tally() == 21 else "DEALER"
    while dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()
    if dealer.tally() == player.tally():
        return "NONE (TIE)"
    return "DEALER" if player.tally() < dealer.tally() <= 21 else "PLAYER"


def main():
    # keeps a list of all the winners
    winners = []
    key = ""
    while key != "Q":
        winners.append(play_round())
        print_table("WINNER: " + winners[-1], winners.count("PLAYER"),
                    winners.count("DEALER"), winners.count("NONE (TIE)"))
        key = input("[ N ] next hand   [ Q ] quit  ► ").upper()


main()
