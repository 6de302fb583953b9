"""Blackjack."""
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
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
        return "-".join([self.rank, self.suit])

    def points(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "A" else 10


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
        """Remove the first card and return it."""
        return self.cards.pop(0)


class hand:
    """The cards somebody holds."""

    def __init__(self, owner="Player"):
        """Start with nothing in the hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card."""
        self.cards.append(card)

    def showFirst(self):
        """Print just the face-up card."""
        print(self.owner, "turns over", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards one under another."""
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.cards:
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


def dealCards(pack):
    """Two cards each, turn about."""
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see."""
    print("* * *")
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Ask, and start over if the answer is no good."""
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Invalid input!")
        return ask(question, allowed)
    return answer


def wants_card():
    """True for a hit and False for a stand."""
    return ask("Hit or stand? (h/s) ", ["h", "s"]) == "h"


def keep_playing():
    """Find out if there is another round."""
    return ask("One more round? yes/no: ", ["yes", "no"]) == "yes"


def hit_or_stand(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def dealerMoves(pack, player, dealer):
    """Draw for the dealer, counting along the way."""
    if player.tally() > 21:
        return
    count = dealer.tally()
    while count < 17:
        drawn = pack.draw()
        dealer.add(drawn)
        print("Dealer turns up", drawn.cardInfo())
        count += drawn.points()


def outcome(player, dealer):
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


def settle(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = outcome(player, dealer)
    print(MESSAGES[result])
    return result


def playHand(pack):
    """Play a round and return its result."""
    player, dealer = dealCards(pack)
    show_table(player, dealer)
    hit_or_stand(pack, player)
    dealerMoves(pack, player, dealer)
    return settle(player, dealer)


def main():
    """Keep a list of results and count them up."""
    results = []
    while not results or keep_playing():
        results.append(playHand(shuffled_deck()))
        print("Wins: {} Losses: {} Draws: {}".format(
            results.count(WIN), results.count(LOSS), results.count(DRAW)))


if __name__ == "__main__":
    main()
