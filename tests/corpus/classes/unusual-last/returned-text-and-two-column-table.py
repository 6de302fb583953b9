"""Blackjack against the dealer, at the console."""

import random

SUITS = "♠♥♦♣"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    """A card with a short label."""

    def __init__(self, suit, rank):
        """Keep both halves of the label."""
        self.rank = rank
        self.suit = suit

    def cardInfo(self):
        """Give back the rank followed by the suit."""
        return str(self.rank) + str(self.suit)

    def points(self):
        """Give the lowest value this card can have."""
        if self.rank in ("J", "Q", "K"):
            return 10
        return 1 if self.rank == "A" else int(self.rank)


class deck:
    """A full pack."""

    def __init__(self):
        """Make every rank in every suit."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take off the top card and return it."""
        return self.cards.pop()


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Keep another card."""
        self.cards.append(card)

    def showFirst(self):
        """Return the face-up card as text."""
        return self.cards[0].cardInfo()

    def cardList(self):
        """Return all the cards as text."""
        return " ".join(held.cardInfo() for held in self.cards)

    def showHand(self):
        """Print the hand on one line."""
        print(f"{self.owner}: {self.cardList()} ({self.tally()})")

    def tally(self):
        """Return the best total."""
        values = [held.points() for held in self.cards]
        # Two high aces would be 22, so only one can ever be high.
        if 1 in values and sum(values) <= 11:
            return sum(values) + 10
        return sum(values)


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
    """Keep the hole card secret."""
    columns((player.cardList(), dealer.showFirst() + " ??"), (player.tally(), "?"))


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


def columns(*rows):
    """Print the player on the left and the dealer on the right."""
    for left, right in (("YOU", "DEALER"),) + rows:
        print(f"{left:<28}| {right}")


def judge(player, dealer):
    """Work out how the round ended."""
    if player.tally() > 21:
        result = "loss"
    elif natural(player) and not natural(dealer):
        result = "win"
    elif player.tally() == dealer.tally():
        result = "draw"
    elif player.tally() < dealer.tally() <= 21:
        result = "loss"
    else:
        result = "win"  # a higher total, or the dealer went bust
    return result


def announce(result, player, dealer):
    """Show both columns and name the winner."""
    columns((player.cardList(), dealer.cardList()), (player.tally(), dealer.tally()))
    print("Winner:", {"win": "you", "loss": "dealer", "draw": "nobody (draw)"}[result])


def show_score(score):
    """Print the results so far."""
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def play_again():
    """Ask whether to go on."""
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"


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
    """Keep the score over the whole sitting."""
    score = dict.fromkeys(("win", "loss", "draw"), 0)
    playing = True
    while playing:
        result = play_round()
        score[result] += 1
        show_score(score)
        playing = play_again()


if __name__ == "__main__":
    main()
