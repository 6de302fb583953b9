# Lab: blackjack with classes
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

    def value(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "Ace" else 10


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.pile = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the pack in a random order."""
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        """Take the top card off."""
        return self.pile.pop()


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
        """Print the first card."""
        first = self.pile[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        """Print the cards with a label each."""
        for label, item in zip(["dealt", "dealt", "extra", "extra"], self.pile):
            print("  " + label + " - " + item.cardInfo())

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("Total:" + " " + str(self.tally()))

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.pile:
            if item.value() == 11:
                has_ace = True
                total += 1
            else:
                total += item.value()
        if has_ace and total <= 11:
            total += 10
        return total


def makeDeck():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def dealCards(pack):
    """Make both starting hands."""
    dealer = hand("Dealer")
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    player = hand()
    player.add(pack.draw())
    player.add(pack.draw())
    return player, dealer


def display(player, dealer):
    """Show what the player may see."""
    print("Dealing...")
    dealer.showFirst()
    player.showHand()


def get_choice(question, allowed):
    """Ask, and start over if the answer is no good."""
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Invalid input!")
        return get_choice(question, allowed)
    return answer


def hit_wanted():
    """True for a hit and False for a stand."""
    return get_choice("[d]raw or [k]eep? ", ["d", "k"]) == "d"


def again():
    """Find out if there is another round."""
    return get_choice("(p)lay again or e(x)it? ", ["p", "x"]) == "p"


def hit_or_stand(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and hit_wanted():
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, player, dealer):
    """The dealer draws to 17 unless the player is bust."""
    if player.tally() <= 21:
        while dealer.tally() < 17:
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


def scoreboard(score):
    """Print the results so far."""
    print("Won {}, lost {}, drawn {}".format(score[WIN], score[LOSS], score[DRAW]))


def run_round(pack):
    """Play a round and return its result."""
    player, dealer = dealCards(pack)
    display(player, dealer)
    hit_or_stand(pack, player)
    dealer_turn(pack, player, dealer)
    return wrap_up(player, dealer)


class Casino:
    """Keeps the deck and the score between rounds."""

    def __init__(self):
        """Open the table."""
        self.score = {WIN: 0, LOSS: 0, DRAW: 0}
        self.pack = makeDeck()

    def play(self):
        """One round, with a new deck when the old one is thin."""
        if len(self.pack.pile) < 26:
            self.pack = makeDeck()
        self.score[run_round(self.pack)] += 1
        scoreboard(self.score)


def main():
    """Start a table and play at it."""
    table = Casino()
    table.play()
    while again():
        table.play()


if __name__ == "__main__":
    main()
