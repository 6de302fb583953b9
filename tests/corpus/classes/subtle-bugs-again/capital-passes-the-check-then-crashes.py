# Lab: blackjack with classes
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
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the pack in a random order."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Hand out one card."""
        top = self.cards[0]
        del self.cards[0]
        return top


class hand:
    """The cards somebody holds."""

    def __init__(self, owner="Player"):
        """Start with nothing in the hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card at the end of the hand."""
        self.cards = self.cards + [card]

    def showFirst(self):
        """Print just the face-up card."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards one under another."""
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.cards:
            if item.value() == 11:
                has_ace = True
                total += 1
            else:
                total += item.value()
        if has_ace and total <= 11:
            total += 10
        return total


def new_pack():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def deal_hands(pack):
    """Give out the first four cards."""
    player, dealer = hand(), hand("House")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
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
        print("Sorry, try again.")


def wants_card():
    """Turn the player's key into True or False."""
    moves = {"h": True, "s": False}
    key = input("Hit or stand? (h/s) ")
    while key.lower() not in moves:
        print("Sorry, try again.")
        key = input("Hit or stand? (h/s) ")
    return moves[key]


def play_again():
    """Find out if there is another round."""
    return ask("(p)lay again or e(x)it? ", ["p", "x"]) == "p"


def take_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def dealerMoves(pack, player, dealer):
    """The dealer draws to 17 unless the player is bust."""
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def findWinner(player, dealer):
    """Compare the two hands."""
    dealer_blackjack = dealer.tally() == 21 and len(dealer.cards) == 2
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
    result = findWinner(player, dealer)
    print(MESSAGES[result])
    return result


def print_score(score):
    """Print the results so far."""
    print("Wins: {} Losses: {} Draws: {}".format(score[WIN], score[LOSS], score[DRAW]))


def run_round(pack):
    """Play a round and return its result."""
    player, dealer = deal_hands(pack)
    show_table(player, dealer)
    take_turn(pack, player)
    dealerMoves(pack, player, dealer)
    return announce(player, dealer)


class Casino:
    """Keeps the deck and the score between rounds."""

    def __init__(self):
        """Open the table."""
        self.score = {WIN: 0, LOSS: 0, DRAW: 0}
        self.pack = new_pack()

    def play(self):
        """One round, with a new deck when the old one is thin."""
        if len(self.pack.cards) < 26:
            self.pack = new_pack()
        self.score[run_round(self.pack)] += 1
        print_score(self.score)


def main():
    """Start a table and play at it."""
    table = Casino()
    table.play()
    while play_again():
        table.play()


if __name__ == "__main__":
    main()
