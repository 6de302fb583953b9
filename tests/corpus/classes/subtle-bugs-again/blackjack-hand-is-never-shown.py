# Blackjack
import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Jack", "Queen", "King"]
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
        return " of ".join([self.rank, self.suit])

    def points(self):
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
        """Hand out one card."""
        top = self.contents[0]
        del self.contents[0]
        return top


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
        """Print the first card."""
        first = self.contents[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        """Print each card in brackets."""
        for item in self.contents:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("Tally:" + " " + str(self.tally()))

    def tally(self):
        """Add up the hand, lowering aces while it is too big."""
        values = [item.points() for item in self.contents]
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


def deal(pack):
    """Give out the first four cards."""
    player, dealer = hand(), hand("House")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def opening(player, dealer):
    """Show what the player may see."""
    print("* * *")
    dealer.showFirst()
    player.showHand()


def ask_key(question, allowed):
    """Ask, and start over if the answer is no good."""
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Pardon?")
        return ask_key(question, allowed)
    return answer


def wants_card():
    """True for a hit and False for a stand."""
    return ask_key("Type hit or stand: ", ["hit", "stand"]) == "hit"


def keep_playing():
    """Find out if there is another round."""
    return ask_key("Play again? (y/n) ", ["y", "n"]) == "y"


def playerMoves(pack, player):
    """Offer one card, then offer again."""
    if player.tally() >= 21 or not wants_card():
        return
    drawn = pack.draw()
    print("You draw", drawn.cardInfo())
    player.add(drawn)
    player.showHand()
    playerMoves(pack, player)


def house_plays(pack, player, dealer):
    """The dealer draws to 17 unless the player is bust."""
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def outcome(player, dealer):
    """Work out how the round ended for the player."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.contents) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def wrap_up(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = outcome(player, dealer)
    print(MESSAGES[result])
    return result


def play_round(pack):
    """Check for a blackjack, otherwise play the round out."""
    player, dealer = deal(pack)
    if player.tally() == 21:
        print("Blackjack!")
    else:
        opening(player, dealer)
        playerMoves(pack, player)
        house_plays(pack, player, dealer)
    return wrap_up(player, dealer)


def main():
    """Keep a list of results and count them up."""
    results = []
    while not results or keep_playing():
        results.append(play_round(new_pack()))
        print("Wins: {} Losses: {} Draws: {}".format(
            results.count(WIN), results.count(LOSS), results.count(DRAW)))


if __name__ == "__main__":
    main()
