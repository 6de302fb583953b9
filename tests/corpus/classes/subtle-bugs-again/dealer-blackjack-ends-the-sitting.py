# Lab: blackjack with classes
import random

SUITS = ["spades", "clubs", "hearts", "diamonds"]
RANKS = ["ace", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "jack", "queen", "king"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = [">>> YOU WIN", ">>> YOU LOSE", ">>> DRAW"]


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
        """How much the card is worth at most."""
        if self.rank == "ace":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix up the order."""
        random.shuffle(self.contents)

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
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("worth", self.tally())

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.contents:
            if item.points() == 11:
                has_ace = True
                total += 1
            else:
                total += item.points()
        if has_ace and total <= 11:
            total += 10
        return total


def shuffled_deck():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def deal_hands(pack):
    """Give out the first four cards."""
    player, dealer = hand(), hand("Dealer")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see."""
    print("===== NEW ROUND =====")
    dealer.showFirst()
    player.showHand()


def get_choice(question, allowed):
    """Get a proper answer."""
    answer = input(question).lower()
    while answer not in allowed:
        print("Pardon?")
        answer = input(question).lower()
    return answer


def wants_card():
    """True for a hit and False for a stand."""
    return get_choice("1) Hit  2) Stand > ", ["1", "2"]) == "1"


def play_again():
    """False when the player has had enough."""
    answer = get_choice("Play again? (y/n) ", ("y", "n"))
    return answer != "n"


def findWinner(player, dealer):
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
    result = findWinner(player, dealer)
    print(MESSAGES[result])
    return result


def show_score(score):
    """Print the results so far."""
    print("Wins: {} Losses: {} Draws: {}".format(score[WIN], score[LOSS], score[DRAW]))


score = [0, 0, 0]
while True:
    pack = shuffled_deck()
    player, dealer = deal_hands(pack)
    show_table(player, dealer)
    if dealer.tally() == 21:
        # nothing to play for, so stop this round
        score[wrap_up(player, dealer)] += 1
        show_score(score)
        break
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    score[wrap_up(player, dealer)] += 1
    show_score(score)
    if not play_again():
        break
