# Blackjack
import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace"] + [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"]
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

    def points(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "Ace" else 10


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Swap each place with a random earlier one."""
        for place in range(len(self.cards) - 1, 0, -1):
            other = random.randint(0, place)
            self.cards[place], self.cards[other] = self.cards[other], self.cards[place]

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
        """Print all the cards on one line."""
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("Tally:" + " " + str(self.tally()))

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
    print("Fresh hands!")
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Keep asking until the answer is one we know."""
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Sorry, try again.")


def again():
    """Find out if there is another round."""
    return ask("1) Play on  2) Quit > ", ["1", "2"]) == "1"


def dealerMoves(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer hits...")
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


def show_score(score):
    """Print the results so far."""
    print("Won {}, lost {}, drawn {}".format(score[WIN], score[LOSS], score[DRAW]))


def run_round(pack):
    """One hand of blackjack."""
    player, dealer = dealCards(pack)
    display(player, dealer)
    while player.tally() < 21:
        move = input("1) Hit  2) Stand > ").lower()
        if move == "2":
            break
        elif move == "1":
            player.add(pack.draw())
            player.showHand()
        else:
            print("Choose again. You have", player.tally(), "and the dealer has", dealer.tally())
    dealerMoves(pack, player, dealer)
    return announce(player, dealer)


class Casino:
    """Keeps the deck and the score between rounds."""

    def __init__(self):
        """Open the table."""
        self.score = {WIN: 0, LOSS: 0, DRAW: 0}
        self.pack = makeDeck()

    def play(self):
        """One round, with a new deck when the old one is thin."""
        if len(self.pack.cards) < 26:
            self.pack = makeDeck()
        self.score[run_round(self.pack)] += 1
        show_score(self.score)


def main():
    """Start a table and play at it."""
    table = Casino()
    table.play()
    while again():
        table.play()


if __name__ == "__main__":
    main()
