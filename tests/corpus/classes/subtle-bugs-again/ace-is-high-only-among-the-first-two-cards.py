"""A console game of Blackjack against the dealer."""
import random

SUITS = ["♠", "♥", "♦", "♣"]
RANKS = ["A"] + [str(number) for number in range(2, 11)] + ["J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = [">>> YOU WIN", ">>> YOU LOSE", ">>> DRAW"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of this card."""
        return self.rank + self.suit

    def worth(self):
        """How much the card is worth at most."""
        if self.rank == "A":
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
        """Swap each place with a random earlier one."""
        for place in range(len(self.contents) - 1, 0, -1):
            other = random.randint(0, place)
            self.contents[place], self.contents[other] = self.contents[other], self.contents[place]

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
        print(self.owner, "shows", self.contents[0].cardInfo())

    def cardList(self):
        """Print each card in brackets."""
        for item in self.contents:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """Count the hand; a dealt ace may be 11."""
        values = [item.worth() for item in self.contents]
        total = sum(1 if points == 11 else points for points in values)
        if 11 in values[:2] and total + 10 <= 21:
            total += 10
        return total


def shuffled_deck():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def dealCards(pack):
    """Two cards each, turn about."""
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_start(player, dealer):
    """Show what the player may see."""
    print("* * *")
    dealer.showFirst()
    player.showHand()


def ask_key(question, allowed):
    """Ask, and start over if the answer is no good."""
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Please use one of the choices.")
        return ask_key(question, allowed)
    return answer


def askHit():
    """True for a hit and False for a stand."""
    return ask_key("Type hit or stand: ", ["hit", "stand"]) == "hit"


def play_again():
    """False when the player has had enough."""
    answer = ask_key("(p)lay again or e(x)it? ", ("p", "x"))
    return answer != "x"


def take_turn(pack, player):
    """Offer one card, then offer again."""
    if player.tally() >= 21 or not askHit():
        return
    drawn = pack.draw()
    print("Out comes", drawn.cardInfo())
    player.add(drawn)
    player.showHand()
    take_turn(pack, player)


def play_dealer(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("The dealer takes one.")
        dealer.add(pack.draw())


def who_won(player, dealer):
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
    result = who_won(player, dealer)
    print(MESSAGES[result])
    return result


def show_score(score):
    """Print the results so far."""
    print("So far: {} wins, {} losses, {} ties".format(score[WIN], score[LOSS], score[DRAW]))


def run_round(pack):
    """Play a round and return its result."""
    player, dealer = dealCards(pack)
    show_start(player, dealer)
    take_turn(pack, player)
    play_dealer(pack, player, dealer)
    return wrap_up(player, dealer)


def main():
    """Play until the player quits."""
    score = [0, 0, 0]
    playing = True
    while playing:
        score[run_round(shuffled_deck())] += 1
        show_score(score)
        playing = play_again()


main()
