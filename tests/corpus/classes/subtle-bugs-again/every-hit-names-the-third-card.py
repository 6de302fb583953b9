"""A console game of Blackjack against the dealer."""
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You win!", "You lose.", "It's a draw."]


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
        """Build the full pack."""
        self.pile = []
        for suit in SUITS:
            for rank in RANKS:
                self.pile.append(card(suit, rank))

    def shuffle(self):
        """Mix up the order."""
        random.shuffle(self.pile)

    def draw(self):
        """Remove the first card and return it."""
        return self.pile.pop(0)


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
        print(self.owner, "turns over", self.pile[0].cardInfo())

    def cardList(self):
        """Print the cards one under another."""
        for item in self.pile:
            print("   " + item.cardInfo())

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("Points:" + " " + str(self.tally()))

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
    """Give out the first four cards."""
    player, dealer = hand(), hand("Dealer")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def display(player, dealer):
    """Show what the player may see."""
    print("Dealing...")
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Ask, and start over if the answer is no good."""
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("That is not an option.")
        return ask(question, allowed)
    return answer


def hit_wanted():
    """True for a hit and False for a stand."""
    return ask("Type hit or stand: ", ["hit", "stand"]) == "hit"


def go_on():
    """Find out if there is another round."""
    return ask("Keep going? [y/n] ", ["y", "n"]) == "y"


def player_turn(pack, player):
    """Deal extra cards on request."""
    while player.tally() < 21 and hit_wanted():
        player.add(pack.draw())
        # the new card comes after the two dealt ones
        print("Out comes", player.pile[2].cardInfo())


def house_plays(pack, player, dealer):
    """The dealer draws to 17 unless the player is bust."""
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def outcome(player, dealer):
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


def wrap_up(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = outcome(player, dealer)
    print(MESSAGES[result])
    return result


def print_score(score):
    """Print the results so far."""
    print("Score - wins {}, losses {}, pushes {}".format(score[WIN], score[LOSS], score[DRAW]))


def play_round(pack):
    """Play a round and return its result."""
    player, dealer = start_hands(pack)
    display(player, dealer)
    player_turn(pack, player)
    house_plays(pack, player, dealer)
    return wrap_up(player, dealer)


class Casino:
    """Keeps the deck and the score between rounds."""

    def __init__(self):
        """Open the table."""
        self.score = {WIN: 0, LOSS: 0, DRAW: 0}
        self.pack = new_pack()

    def play(self):
        """One round, with a new deck when the old one is thin."""
        if len(self.pack.pile) < 26:
            self.pack = new_pack()
        self.score[play_round(self.pack)] += 1
        print_score(self.score)


def main():
    """Start a table and play at it."""
    table = Casino()
    table.play()
    while go_on():
        table.play()


if __name__ == "__main__":
    main()
