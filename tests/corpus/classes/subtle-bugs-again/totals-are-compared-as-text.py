# Blackjack
import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace"] + [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"]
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
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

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
        """Print the first card."""
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        """Print the cards one under another."""
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Value =", self.tally())

    def tally(self):
        """Add up the hand, lowering aces while it is too big."""
        values = [item.value() for item in self.cards]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def fresh_deck():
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


def show_table(player, dealer):
    """Show what the player may see."""
    print("===== NEW ROUND =====")
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Keep asking until the answer is one we know."""
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Sorry, try again.")


def askHit():
    """True for a hit and False for a stand."""
    return ask("[d]raw or [k]eep? ", ["d", "k"]) == "d"


def again():
    """Find out if there is another round."""
    return ask("Play again? (y/n) ", ["y", "n"]) == "y"


def take_turn(pack, player):
    """Offer one card, then offer again."""
    if player.tally() >= 21 or not askHit():
        return
    drawn = pack.draw()
    print("Out comes", drawn.cardInfo())
    player.add(drawn)
    player.showHand()
    take_turn(pack, player)


def dealer_turn(pack, player, dealer):
    """The dealer draws to 17 unless the player is bust."""
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def settle(player, dealer):
    """Show the totals and name the winner."""
    dealer.showHand()
    mine, theirs = str(player.tally()), str(dealer.tally())
    print("That is " + mine + " against " + theirs + ".")
    dealer_blackjack = theirs == "21" and len(dealer.cards) == 2
    if player.tally() > 21:
        result = LOSS
    elif dealer.tally() > 21 or (mine == "21" and not dealer_blackjack):
        result = WIN
    elif mine == theirs:
        result = DRAW
    else:
        result = WIN if mine > theirs else LOSS
    print(MESSAGES[result])
    return result


def playHand(pack):
    """Play a round and return its result."""
    player, dealer = start_hands(pack)
    show_table(player, dealer)
    take_turn(pack, player)
    dealer_turn(pack, player, dealer)
    return settle(player, dealer)


def main():
    """Keep a list of results and count them up."""
    results = []
    while not results or again():
        results.append(playHand(fresh_deck()))
        print("Won {}, lost {}, drawn {}".format(
            results.count(WIN), results.count(LOSS), results.count(DRAW)))


main()
