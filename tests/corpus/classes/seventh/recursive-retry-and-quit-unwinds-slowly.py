# We just did recursion in lecture so I used it everywhere I could

import random


class card:
    def __init__(self, suit, rank):
        # keep the pair together
        self.pair = (rank, suit)

    def cardInfo(self):
        # rank first, then suit
        return " of ".join(str(part) for part in self.pair)


class deck:
    def __init__(self):
        # numbers stay numbers, pictures are words
        ranks = ["Ace", *range(2, 11), "Jack", "Queen", "King"]
        suits = ["Hearts", "Clubs", "Diamonds", "Spades"]
        self.cards = [card(suit, rank) for suit in suits for rank in ranks]

    def shuffle(self):
        # the library does it in place
        random.shuffle(self.cards)

    def draw(self):
        # head and tail
        head, *self.cards = self.cards
        return head


def best(ranks, so_far):
    # base case: no cards left. For an ace try 11 and fall back to 1
    if not ranks:
        return so_far
    first, rest = ranks[0], ranks[1:]
    if first == "Ace":
        high = best(rest, so_far + 11)
        return high if high <= 21 else best(rest, so_far + 1)
    if first in ("Jack", "Queen", "King"):
        return best(rest, so_far + 10)
    return best(rest, so_far + int(first))


class hand:
    def __init__(self, owner="Player"):
        # empty to begin with
        self.owner = owner
        self.cards = []

    def add(self, card):
        # one longer
        self.cards = self.cards + [card]

    def showFirst(self):
        # just the head
        print(self.owner, "has", self.cards[0].cardInfo(), "and a mystery card")

    def cardList(self):
        # one bullet per card
        for item in self.cards:
            print(" *", item.cardInfo())

    def showHand(self):
        # heading, bullets, sum
        print(self.owner, "has")
        self.cardList()
        print(" sum:", self.tally())

    def tally(self):
        # see best() above
        return best([item.pair[0] for item in self.cards], 0)


def get_move():
    # h or s, otherwise ask again
    typed = input("hit (h) or stand (s)?\n")
    if typed in ("h", "s"):
        return typed
    print("I don't know that one")
    get_move()


def player_step(pile, player):
    # base case: 21 or more, or standing
    player.showHand()
    if player.tally() < 21 and get_move().startswith("h"):
        player.add(pile.draw())
        player_step(pile, player)


def dealer_step(pile, dealer):
    # base case: 17 or more
    if dealer.tally() < 17:
        dealer.add(pile.draw())
        dealer_step(pile, dealer)


def judge(mine, theirs):
    # returns the message and what to add to wins, losses, draws
    if mine > 21:
        return "Too many, you lose", 0, 1, 0
    if theirs > 21 or theirs < mine:
        return "You win this one", 1, 0, 0
    if theirs > mine:
        return "You lose this one", 0, 1, 0
    return "This one is a draw", 0, 0, 1


def play(wins, losses, draws):
    # one round, and then the rest of the rounds
    pile = deck()
    pile.shuffle()
    player, dealer = hand(), hand("Dealer")
    for who in (dealer, player, dealer, player):
        who.add(pile.draw())
    dealer.showFirst()
    player_step(pile, player)
    if player.tally() < 21:
        dealer_step(pile, dealer)
    dealer.showHand()
    message, won, lost, drew = judge(player.tally(), dealer.tally())
    wins, losses, draws = wins + won, losses + lost, draws + drew
    print(message)
    print("wins", wins, "/ losses", losses, "/ draws", draws)
    while input("more (m) or quit (q)?\n") != "q":
        play(wins, losses, draws)


if __name__ == "__main__":
    play(0, 0, 0)
