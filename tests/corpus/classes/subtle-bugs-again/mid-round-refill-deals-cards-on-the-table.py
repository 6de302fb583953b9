# Blackjack
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Player wins.", "Dealer wins.", "Push."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank and suit as one string."""
        return "-".join([self.rank, self.suit])

    def points(self):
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
        """Mix up the order."""
        random.shuffle(self.pile)

    def draw(self):
        """Take a card, starting a new pack if this one is used up."""
        if not self.pile:
            self.pile = deck().pile
            self.shuffle()
        return self.pile.pop()


class hand:
    """The cards somebody holds."""

    def __init__(self, owner="Player"):
        """Start with nothing in the hand."""
        self.owner = owner
        self.pile = []

    def add(self, card):
        """Put a card at the end of the hand."""
        self.pile = self.pile + [card]

    def showFirst(self):
        """Print just the face-up card."""
        print(self.owner, "has face up:", self.pile[0].cardInfo())

    def cardList(self):
        """Print all the cards on one line."""
        print(", ".join(item.cardInfo() for item in self.pile))

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Add up the hand, lowering aces while it is too big."""
        values = [item.points() for item in self.pile]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def new_pack():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def start_hands(pack):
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
    print("Dealing...")
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Keep asking until the answer is one we know."""
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("That is not an option.")


def wants_card():
    """True for a hit and False for a stand."""
    return ask("Another card? (y/n) ", ["y", "n"]) == "y"


def go_on():
    """Find out if there is another round."""
    return ask("(p)lay again or e(x)it? ", ["p", "x"]) == "p"


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def house_plays(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer hits...")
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


def announce(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = judge(player, dealer)
    print(MESSAGES[result])
    return result


def scoreboard(score):
    """Print the results so far."""
    print("W {} / L {} / D {}".format(score[WIN], score[LOSS], score[DRAW]))


def run_round(pack):
    """Play a round and return its result."""
    player, dealer = start_hands(pack)
    display(player, dealer)
    player_turn(pack, player)
    house_plays(pack, player, dealer)
    return announce(player, dealer)


def main():
    """One deck lasts the whole game."""
    pack = new_pack()
    score = [0, 0, 0]
    while True:
        score[run_round(pack)] += 1
        scoreboard(score)
        if not go_on():
            print("See you next time.")
            return


main()
