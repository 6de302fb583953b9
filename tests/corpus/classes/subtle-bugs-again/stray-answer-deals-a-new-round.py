"""Blackjack."""
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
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
        return self.rank + "-" + self.suit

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
        """Build the full pack."""
        self.pile = []
        for suit in SUITS:
            for rank in RANKS:
                self.pile.append(card(suit, rank))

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
        """Print the first card."""
        first = self.pile[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        """Print the cards one under another."""
        for item in self.pile:
            print("   " + item.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Value =", self.tally())

    def tally(self):
        """Add up the hand, lowering aces while it is too big."""
        values = [item.worth() for item in self.pile]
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


def deal_hands(pack):
    """Give out the first four cards."""
    player, dealer = hand(), hand("The dealer")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def show_start(player, dealer):
    """Show what the player may see."""
    print("Here come the cards.")
    dealer.showFirst()
    player.showHand()


def get_choice(question, allowed):
    """Get a proper answer."""
    answer = input(question).lower()
    while answer not in allowed:
        print("Sorry, try again.")
        answer = input(question).lower()
    return answer


def again():
    """False when the player has had enough."""
    answer = get_choice("Keep going? [y/n] ", ("y", "n"))
    return answer != "n"


def dealerMoves(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("The dealer takes one.")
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


def finish_round(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = findWinner(player, dealer)
    print(MESSAGES[result])
    return result


def scoreboard(score):
    """Print the results so far."""
    print("W {} / L {} / D {}".format(score[WIN], score[LOSS], score[DRAW]))


def play():
    """Play one round with a new deck."""
    pack = new_pack()
    player, dealer = deal_hands(pack)
    show_start(player, dealer)
    while player.tally() < 21:
        move = input("[d]raw or [k]eep? ").lower()
        if move == "k":
            break
        if move != "d":
            print("Sorry, try again.")
            return play()
        player.add(pack.draw())
        player.showHand()
    dealerMoves(pack, player, dealer)
    return finish_round(player, dealer)


def main():
    """Keep playing and keep count."""
    score = [0, 0, 0]
    while True:
        score[play()] += 1
        scoreboard(score)
        if not again():
            break


if __name__ == "__main__":
    main()
