"""A console game of Blackjack against the dealer."""
import random

SUITS = ["Clubs♣", "Hearts♥", "Spades♠", "Diamonds♦"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Jack", "Queen", "King"]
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

    def worth(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "Ace" else 10


class deck:
    """A pack of cards."""

    def __init__(self):
        """Build the full pack."""
        self.contents = []
        for suit in SUITS:
            for rank in RANKS:
                self.contents.append(card(suit, rank))

    def shuffle(self):
        """Put the pack in a random order."""
        self.contents = random.sample(self.contents, len(self.contents))

    def draw(self):
        """Take the top card off."""
        return self.contents.pop()


class hand:
    """The cards somebody holds."""

    def __init__(self, owner="Player"):
        """Start with nothing in the hand."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Put a card at the end of the hand."""
        self.contents = self.contents + [card]

    def showFirst(self):
        """Print just the face-up card."""
        print(self.owner, "has face up:", self.contents[0].cardInfo())

    def cardList(self):
        """Print the cards one under another."""
        for item in self.contents:
            print("   " + item.cardInfo())

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("Points:" + " " + str(self.tally()))

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.contents:
            if item.worth() == 11:
                has_ace = True
                total += 1
            else:
                total += item.worth()
        if has_ace and total <= 11:
            total += 10
        return total


def shuffled_deck():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def start_hands(pack):
    """Two cards each, turn about."""
    player = hand()
    dealer = hand("The dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see."""
    print("===== NEW ROUND =====")
    dealer.showFirst()
    player.showHand()


def readAnswer(question, allowed):
    """Get a proper answer."""
    answer = input(question).lower()
    while answer not in allowed:
        print("Please use one of the choices.")
        answer = input(question).lower()
    return answer


def hit_wanted():
    """True for a hit and False for a stand."""
    return readAnswer("Another card? (y/n) ", ["y", "n"]) == "y"


def keep_playing():
    """Find out if there is another round."""
    return readAnswer("(p)lay again or e(x)it? ", ["p", "x"]) == "p"


def house_plays(pack, player, dealer):
    """The dealer draws to 17 unless the player is bust."""
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def outcome(player, dealer):
    """Compare the two hands."""
    dealer_blackjack = dealer.tally() == 21 and len(dealer.contents) == 2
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


def one_round(pack):
    """A round with the five-card Charlie rule."""
    player, dealer = start_hands(pack)
    show_table(player, dealer)
    while player.tally() < 21 and hit_wanted():
        player.add(pack.draw())
        player.showHand()
        if len(player.contents) == 5:
            print("Five-card Charlie! You win.")
            return WIN
    house_plays(pack, player, dealer)
    return wrap_up(player, dealer)


def main():
    """Keep a list of results and count them up."""
    results = []
    while not results or keep_playing():
        results.append(one_round(shuffled_deck()))
        print("Won {}, lost {}, drawn {}".format(
            results.count(WIN), results.count(LOSS), results.count(DRAW)))


if __name__ == "__main__":
    main()
