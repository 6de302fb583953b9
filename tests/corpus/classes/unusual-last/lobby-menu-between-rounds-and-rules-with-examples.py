"""Blackjack against the dealer, at the console."""

import collections
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of the card."""
        return f"{self.rank} of {self.suit}"

    def points(self):
        """Return the value, with an ace as one."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """The cards that are still to be dealt."""

    def __init__(self):
        """Build the 52 cards one at a time."""
        self.cards = []
        for rank in RANKS:
            for suit in SUITS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Reorder the cards at random."""
        random.shuffle(self.cards)

    def draw(self):
        """Hand out the front card."""
        return self.cards.pop(0)


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Note whose empty hand this is."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Put the card at the end."""
        self.cards += [card]

    def showFirst(self):
        """Show the face-up card."""
        print(f"{self.owner}'s first card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """List the cards down the screen."""
        for item in self.cards:
            print("  " + item.cardInfo())

    def showHand(self):
        """Show the whole hand under its owner's name."""
        print(self.owner + ":")
        self.cardList()
        print("  Total:", self.tally())

    def tally(self):
        """Count aces high, then lower them as needed."""
        aces = sum(item.points() == 1 for item in self.cards)
        total = sum(item.points() for item in self.cards) + 10 * aces
        while total > 21 and aces:
            total -= 10  # this ace drops from 11 to 1
            aces -= 1
        return total


def deal():
    """Set up a round, serving the dealer first."""
    pack = deck()
    pack.shuffle()
    dealer = hand("Dealer")
    player = hand("Player")
    for _ in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())
    return pack, player, dealer


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def wants_card():
    """Return True for a hit and False for a stand."""
    move = ""
    while move not in ("h", "hit", "s", "stand"):
        move = input("Hit or stand (h/s): ").lower().strip()
    return move.startswith("h")


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def show_rules(score):
    """Explain the game with an example."""
    print("Ace of Spades + King of Hearts = 21: Blackjack, you win!")
    print("Over 21 is bust and you lose. Equal totals are a draw.")


def play_and_count(score):
    """Play a round and update the score."""
    score[play_round()] += 1
    show_score(score)


def judge(player, dealer):
    """Decide the round from the player's side."""
    mine, theirs = player.tally(), dealer.tally()
    # Going bust loses first, whatever the dealer did.
    if mine > 21:
        return "loss"
    if natural(player) != natural(dealer):
        return "win" if natural(player) else "loss"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def announce(result, player, dealer):
    """Turn the cards over and say who won."""
    dealer.showHand()
    print({"win": "You win!", "loss": "Dealer wins.", "draw": "It's a draw."}[result])


def show_score(score):
    """Print the results so far."""
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def play_round():
    """Run a round from the deal to the result."""
    pack, player, dealer = deal()
    show_table(player, dealer)
    # A two-card 21 on either side ends the round at once.
    if not (natural(player) or natural(dealer)):
        player_turn(pack, player)
        if player.tally() < 22:
            dealer_turn(pack, dealer)
    outcome = judge(player, dealer)
    announce(outcome, player, dealer)
    return outcome


def main():
    """Come back to the lobby after everything."""
    score = collections.Counter()
    actions = {"p": play_and_count, "r": show_rules, "t": show_score}
    show_rules(score)
    while (key := input("[P]lay a round, [R]ules, [T]otals, [Q]uit: ").strip().lower()) != "q":
        if key in actions:
            actions[key](score)
        else:
            print("That is not on the menu.")


if __name__ == "__main__":
    main()
