# Blackjack
import random

SUITS = ["♠", "♥", "♦", "♣"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You beat the dealer.", "The house wins this round.", "That is a push."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank and suit as one string."""
        return "".join([self.rank, self.suit])

    def points(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "A" else 10


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.pile = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix up the order."""
        random.shuffle(self.pile)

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
        """Put a card at the end of the hand."""
        self.pile = self.pile + [card]

    def showFirst(self):
        """Print just the face-up card."""
        print(self.owner, "is showing", self.pile[0].cardInfo())

    def cardList(self):
        """Print the cards one under another."""
        for item in self.pile:
            print("   " + item.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("worth", self.tally())

    def tally(self):
        """Add up the hand, lowering aces while it is too big."""
        values = [item.points() for item in self.pile]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def shuffled_deck():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack):
    """Make both starting hands."""
    dealer = hand("House")
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    player = hand()
    player.add(pack.draw())
    player.add(pack.draw())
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
        print("Sorry, try again.")
        return ask_key(question, allowed)
    return answer


def again():
    """False when the player has had enough."""
    answer = ask_key("Keep going? [y/n] ", ("y", "n"))
    return answer != "n"


def hit_or_stand(pack, player):
    """Hit until standing, 21 or bust."""
    while player.tally() < 21:
        if ask_key("Your move - h to hit, s to stay: ", ["h", "s"]) == "s":
            break
        drawn = pack.draw()
        player.add(drawn)
        print("New card ->", drawn.cardInfo())
        print("worth", player.tally())


def house_plays(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer hits...")
        dealer.add(pack.draw())


def outcome(player, dealer):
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
    result = outcome(player, dealer)
    print(MESSAGES[result])
    return result


def scoreboard(score):
    """Print the results so far."""
    print("Score - wins {}, losses {}, pushes {}".format(score[WIN], score[LOSS], score[DRAW]))


def playHand(pack):
    """Play a round and return its result."""
    player, dealer = deal(pack)
    show_start(player, dealer)
    hit_or_stand(pack, player)
    house_plays(pack, player, dealer)
    return wrap_up(player, dealer)


def top_up(pack):
    """Fill the deck when it is running low."""
    if len(pack.pile) < 20:
        pack.pile.extend(deck().pile)
        pack.shuffle()
        print("(the deck is refilled)")


def main():
    """Play with one deck that gets topped up."""
    pack = shuffled_deck()
    score = {WIN: 0, LOSS: 0, DRAW: 0}
    more = True
    while more:
        top_up(pack)
        score[playHand(pack)] += 1
        scoreboard(score)
        more = again()


if __name__ == "__main__":
    main()
