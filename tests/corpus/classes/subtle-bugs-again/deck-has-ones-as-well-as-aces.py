"""Blackjack."""
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You win!", "You lose.", "It's a draw."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of this card."""
        return self.rank + "-" + self.suit

    def points(self):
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
        """Make the number cards, then the picture cards and aces."""
        self.cards = []
        for suit in SUITS:
            for number in range(1, 11):
                self.cards.append(card(suit, str(number)))
            for name in RANKS[-3:] + RANKS[:1]:
                self.cards.append(card(suit, name))

    def shuffle(self):
        """Swap each place with a random earlier one."""
        for place in range(len(self.cards) - 1, 0, -1):
            other = random.randint(0, place)
            self.cards[place], self.cards[other] = self.cards[other], self.cards[place]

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
        """Take one more card."""
        self.cards.append(card)

    def showFirst(self):
        """Print just the face-up card."""
        print(self.owner, "is showing", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards one under another."""
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("Value =" + " " + str(self.tally()))

    def tally(self):
        """Add up the hand, lowering aces while it is too big."""
        values = [item.points() for item in self.cards]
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


def deal(pack):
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


def ask(question, allowed):
    """Get a proper answer."""
    answer = input(question).lower()
    while answer not in allowed:
        print("Sorry, try again.")
        answer = input(question).lower()
    return answer


def play_again():
    """False when the player has had enough."""
    answer = ask("1) Play on  2) Quit > ", ("1", "2"))
    return answer != "2"


def player_turn(pack, player):
    """Hit until standing, 21 or bust."""
    while player.tally() < 21:
        if ask("Hit or stand? (h/s) ", ["h", "s"]) == "s":
            break
        drawn = pack.draw()
        player.add(drawn)
        print("You draw", drawn.cardInfo())
        print("Value =", player.tally())


def dealer_turn(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer hits...")
        dealer.add(pack.draw())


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


def scoreboard(score):
    """Print the results so far."""
    print("Wins: {} Losses: {} Draws: {}".format(score[WIN], score[LOSS], score[DRAW]))


def one_round(pack):
    """Play a round and return its result."""
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    dealer_turn(pack, player, dealer)
    return settle(player, dealer)


def main():
    """Play until the player quits."""
    score = [0, 0, 0]
    playing = True
    while playing:
        score[one_round(fresh_deck())] += 1
        scoreboard(score)
        playing = play_again()


if __name__ == "__main__":
    main()
