"""A console game of Blackjack against the dealer."""
import random

SUITS = ["Clubs♣", "Hearts♥", "Spades♠", "Diamonds♦"]
RANKS = ["Ace"] + [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You beat the dealer.", "The house wins this round.", "That is a push."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of this card."""
        return self.rank + " of " + self.suit

    def value(self):
        """How much the card is worth at most."""
        if self.rank == "Ace":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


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
        """Print the cards one under another."""
        for item in self.pile:
            print("   " + item.cardInfo())

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("worth" + " " + str(self.tally()))

    def tally(self):
        """Add up the hand, lowering aces while it is too big."""
        values = [item.value() for item in self.pile]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def shuffled_deck():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack):
    """Two cards each, turn about."""
    player = hand()
    dealer = hand("House")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_start(player, dealer):
    """Show what the player may see."""
    print("===== NEW ROUND =====")
    dealer.showFirst()
    player.showHand()


def get_choice(question, allowed):
    """Ask, and start over if the answer is no good."""
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("That is not an option.")
        return get_choice(question, allowed)
    return answer


def hit_wanted():
    """True for a hit and False for a stand."""
    return get_choice("Another card? (y/n) ", ["y", "n"]) == "y"


def keep_playing():
    """Find out if there is another round."""
    return get_choice("(p)lay again or e(x)it? ", ["p", "x"]) == "p"


def take_turn(pack, player):
    """Offer one card, then offer again."""
    if player.tally() >= 21 or not hit_wanted():
        return
    drawn = pack.draw()
    print("Out comes", drawn.cardInfo())
    player.add(drawn)
    player.showHand()
    take_turn(pack, player)


def play_dealer(pack, player, dealer):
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


def settle(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = judge(player, dealer)
    print(MESSAGES[result])
    return result


def show_score(score):
    """Print the results so far."""
    print("Score - wins {}, losses {}, pushes {}".format(score[WIN], score[LOSS], score[DRAW]))


def main():
    """The main loop."""
    score = [0, 0, 0]
    playing = True
    while playing:
        pack = shuffled_deck()
        player, dealer = deal(pack)
        show_start(player, dealer)
        if player.tally() == 21:
            print("Twenty-one straight away!")
            score[settle(player, dealer)] += 1
            show_score(score)
            keep_playing()
            continue
        take_turn(pack, player)
        play_dealer(pack, player, dealer)
        score[settle(player, dealer)] += 1
        show_score(score)
        playing = keep_playing()


if __name__ == "__main__":
    main()
