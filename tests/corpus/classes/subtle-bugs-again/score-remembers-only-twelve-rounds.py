# Blackjack
import random

SUITS = ["spades", "clubs", "hearts", "diamonds"]
RANKS = ["ace"] + [str(number) for number in range(2, 11)] + ["jack", "queen", "king"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Player wins.", "Dealer wins.", "Push."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of this card."""
        return self.rank + " of " + self.suit

    def points(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "ace" else 10


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.pile = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the pack in a random order."""
        self.pile = random.sample(self.pile, len(self.pile))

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
        """Put a card at the end of the hand."""
        self.pile = self.pile + [card]

    def showFirst(self):
        """Print the first card."""
        first = self.pile[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        """Print all the cards on one line."""
        print(", ".join(item.cardInfo() for item in self.pile))

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("Points:" + " " + str(self.tally()))

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.pile:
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


def deal(pack):
    """Give out the first four cards."""
    player, dealer = hand(), hand("Dealer")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def display(player, dealer):
    """Show what the player may see."""
    print("dealing new cards")
    dealer.showFirst()
    player.showHand()


def ask_key(question, allowed):
    """Keep asking until the answer is one we know."""
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Invalid input!")


def wants_card():
    """True for a hit and False for a stand."""
    return ask_key("Your move - h to hit, s to stay: ", ["h", "s"]) == "h"


def go_on():
    """False when the player has had enough."""
    answer = ask_key("One more round? yes/no: ", ("yes", "no"))
    return answer != "no"


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def play_dealer(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer hits...")
        dealer.add(pack.draw())


def findWinner(player, dealer):
    """Work out how the round ended for the player."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.pile) == 2 else WIN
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
    print("Score - wins {}, losses {}, pushes {}".format(score[WIN], score[LOSS], score[DRAW]))


def run_round(pack):
    """Play a round and return its result."""
    player, dealer = deal(pack)
    display(player, dealer)
    player_turn(pack, player)
    play_dealer(pack, player, dealer)
    return wrap_up(player, dealer)


def main():
    """Play, showing recent form and the score."""
    history = []
    while True:
        history.append(run_round(shuffled_deck()))
        # keep the form line short
        history = history[-12:]
        print("Form:", "".join("+-="[result] for result in history))
        show_score([history.count(kind) for kind in (WIN, LOSS, DRAW)])
        if not go_on():
            break


if __name__ == "__main__":
    main()
