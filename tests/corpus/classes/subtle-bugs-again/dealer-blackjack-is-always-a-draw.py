"""A console game of Blackjack against the dealer."""
import random

SUITS = ["♠", "♥", "♦", "♣"]
RANKS = ["A"] + [str(number) for number in range(2, 11)] + ["J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Nice, you won that one!", "Bad luck, you lost.", "A tie, nobody wins."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of this card."""
        return self.rank + self.suit

    def value(self):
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
        """Print each card in brackets."""
        for item in self.pile:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("worth", self.tally())

    def tally(self):
        """Add up the hand, lowering aces while it is too big."""
        values = [item.value() for item in self.pile]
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
    player, dealer = hand(), hand("Dealer")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see."""
    print("Fresh hands!")
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Keep asking until the answer is one we know."""
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("That is not an option.")


def askHit():
    """True for a hit and False for a stand."""
    return ask("Hit or stand? (h/s) ", ["h", "s"]) == "h"


def go_on():
    """False when the player has had enough."""
    answer = ask("(p)lay again or e(x)it? ", ("p", "x"))
    return answer != "x"


def take_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and askHit():
        player.add(pack.draw())
        player.showHand()


def dealerMoves(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("The dealer takes one.")
        dealer.add(pack.draw())


def who_won(player, dealer):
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


def announce(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = who_won(player, dealer)
    print(MESSAGES[result])
    return result


def scoreboard(score):
    """Print the results so far."""
    print("Score - wins {}, losses {}, pushes {}".format(score[WIN], score[LOSS], score[DRAW]))


def playHand(pack):
    """Play one round."""
    player, dealer = deal(pack)
    show_table(player, dealer)
    # the rules say a dealer with 21 on two cards is a draw
    if dealer.tally() == 21:
        dealer.showHand()
        print(MESSAGES[DRAW])
        return DRAW
    take_turn(pack, player)
    dealerMoves(pack, player, dealer)
    return announce(player, dealer)


def main():
    """Play until the player quits."""
    score = [0, 0, 0]
    playing = True
    while playing:
        score[playHand(new_pack())] += 1
        scoreboard(score)
        playing = go_on()


main()
