"""Blackjack, one card at a time, for the suspense."""

import random

FACES = {"Jack": 10, "Queen": 10, "King": 10, "Ace": 1}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        ranks = [str(number) for number in range(2, 11)] + list(FACES)
        self.cards = []
        for suit in ("Spades♠", "Hearts♥", "Diamonds♦", "Clubs♣"):
            self.cards += [card(suit, rank) for rank in ranks]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("{} shows: {}".format(self.owner, self.cards[0].cardInfo()))

    def cardList(self):
        """Print every card in this hand."""
        print("  ".join([one.cardInfo() for one in self.cards]))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, "hand:", end=" ")
        self.cardList()
        print(self.owner, "tally:", self.tally())

    def tally(self):
        """Return the hand's value."""
        ranks = [one.rank for one in self.cards]
        low = sum(FACES[rank] if rank in FACES else int(rank) for rank in ranks)
        if "Ace" in ranks and low + 10 <= 21:
            return low + 10
        return low


def wait(reason):
    """Hold everything until Enter is pressed."""
    input("   (press Enter " + reason + ")")


def slow_deal(pack, player, dealer):
    """Deal the four cards with a stop before each."""
    wait("for your first card")
    player.add(pack.draw())
    player.showFirst()
    wait("for the dealer's first card")
    dealer.add(pack.draw())
    dealer.showFirst()
    wait("for your second card")
    player.add(pack.draw())
    player.showHand()
    wait("for the dealer's face-down card")
    dealer.add(pack.draw())


def player_moves(pack, player):
    """Ask for moves until a stand, 21 or a bust."""
    while player.tally() < 21:
        move = input("[H]it [S]tand: ").lower()
        if move == "s":
            break
        if move == "h":
            player.add(pack.draw())
            wait("to turn it over")
            player.showHand()


def dealer_moves(pack, dealer):
    """Show the dealer's cards one by one."""
    wait("to flip the hidden card")
    dealer.showHand()
    while dealer.tally() < 17:
        wait("for the dealer's next card")
        dealer.add(pack.draw())
        dealer.showHand()


def verdict(mine, theirs):
    """Say who won and return the score column."""
    wait("for the result")
    if mine <= 21 and (mine > theirs or theirs > 21):
        print("YOU WIN")
        return "Wins"
    if mine == theirs:
        print("IT'S A DRAW")
        return "Draws"
    print("YOU LOSE")
    return "Losses"


def one_round():
    """Run a round from shuffle to verdict."""
    pack, player, dealer = deck(), hand(), hand("Dealer")
    pack.shuffle()
    slow_deal(pack, player, dealer)
    # a two-card 21 on either side ends it right here
    if player.tally() == 21 or dealer.tally() == 21:
        dealer.showHand()
    else:
        player_moves(pack, player)
        if player.tally() < 21:
            dealer_moves(pack, dealer)
    return verdict(player.tally(), dealer.tally())


def main():
    """Play rounds of Blackjack until the player quits."""
    board = {"Wins": 0, "Losses": 0, "Draws": 0}
    while True:
        board[one_round()] += 1
        print("Wins: {Wins} Losses: {Losses} Draws: {Draws}".format(**board))
        if input("[Q]uit or [C]ontinue: ").lower() == "q":
            break


if __name__ == "__main__":
    main()
