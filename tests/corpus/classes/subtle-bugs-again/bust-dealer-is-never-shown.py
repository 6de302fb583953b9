"""A console game of Blackjack against the dealer."""
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A"] + [str(number) for number in range(2, 11)] + ["J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You win!", "You lose.", "It's a draw."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of this card."""
        return self.rank + "-" + self.suit

    def value(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "A" else 10


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.pile = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Swap each place with a random earlier one."""
        for place in range(len(self.pile) - 1, 0, -1):
            other = random.randint(0, place)
            self.pile[place], self.pile[other] = self.pile[other], self.pile[place]

    def draw(self):
        """Hand out one card."""
        top = self.pile[0]
        del self.pile[0]
        return top


class hand:
    """The cards somebody holds."""

    def __init__(self, owner="Player"):
        """Start with nothing in the hand."""
        self.owner = owner
        self.pile = []

    def add(self, card):
        """Take one more card."""
        self.pile.append(card)

    def showFirst(self):
        """Print just the face-up card."""
        print(self.owner, "shows", self.pile[0].cardInfo())

    def cardList(self):
        """Print each card in brackets."""
        for item in self.pile:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("Tally:" + " " + str(self.tally()))

    def tally(self):
        """Best total for these cards."""
        values = [item.value() for item in self.pile]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def new_pack():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack):
    """Make both starting hands."""
    dealer = hand("The dealer")
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    player = hand()
    player.add(pack.draw())
    player.add(pack.draw())
    return player, dealer


def display(player, dealer):
    """Show what the player may see."""
    print("dealing new cards")
    dealer.showFirst()
    player.showHand()


def get_choice(question, allowed):
    """Get a proper answer."""
    answer = input(question).lower()
    while answer not in allowed:
        print("Invalid input!")
        answer = input(question).lower()
    return answer


def wants_card():
    """True for a hit and False for a stand."""
    return get_choice("Another card? (y/n) ", ["y", "n"]) == "y"


def go_on():
    """Find out if there is another round."""
    return get_choice("Play again? (y/n) ", ["y", "n"]) == "y"


def playerMoves(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def house_plays(pack, player, dealer):
    """The dealer draws to 17 unless the player is bust."""
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def judge(player, dealer):
    """Compare the two hands."""
    dealer_blackjack = dealer.tally() == 21 and len(dealer.pile) == 2
    # a bust loses whatever the dealer has
    if player.tally() > 21:
        result = LOSS
    elif player.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif dealer.tally() > 21 or player.tally() > dealer.tally():
        result = WIN
    elif player.tally() < dealer.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def finish_round(player, dealer):
    """Finish the round; hands only need comparing if the dealer is still in."""
    if dealer.tally() > 21:
        print("The dealer went bust. You win!")
        return WIN
    player.showHand()
    dealer.showHand()
    result = judge(player, dealer)
    print(MESSAGES[result])
    return result


def playHand(pack):
    """Play a round and return its result."""
    player, dealer = deal(pack)
    display(player, dealer)
    playerMoves(pack, player)
    house_plays(pack, player, dealer)
    return finish_round(player, dealer)


def main():
    """Keep a list of results and count them up."""
    results = []
    while not results or go_on():
        results.append(playHand(new_pack()))
        print("Score - wins {}, losses {}, pushes {}".format(
            results.count(WIN), results.count(LOSS), results.count(DRAW)))


main()
