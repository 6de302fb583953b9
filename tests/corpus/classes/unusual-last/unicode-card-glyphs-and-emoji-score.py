"""Blackjack against the dealer, at the console."""

import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = range(1, 14)
PICTURES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
BLOCKS = {"Spades": 0x1F0A0, "Hearts": 0x1F0B0, "Diamonds": 0x1F0C0, "Clubs": 0x1F0D0}


class card:
    """A card whose rank is a number from 1 to 13."""

    def __init__(self, suit, rank):
        """Store what is printed on the card."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Put the rank and suit into words."""
        return "{} of {}".format(PICTURES.get(self.rank, self.rank), self.suit)

    def points(self):
        """Pictures are ten; the hand deals with high aces."""
        return 10 if self.rank > 10 else self.rank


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
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Keep another card."""
        self.cards.append(card)

    def showFirst(self):
        """Print just the first card."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print each card's picture and name."""
        print("  ".join(f"{glyph(held)} {held.cardInfo()}" for held in self.cards))

    def showHand(self):
        """Print owner, cards and tally."""
        print(f"{self.owner} hand: ", end="")
        self.cardList()
        print(f"{self.owner} tally: {self.tally()}")

    def tally(self):
        """Return the best total."""
        values = [held.points() for held in self.cards]
        # Two high aces would be 22, so only one can ever be high.
        if 1 in values and sum(values) <= 11:
            return sum(values) + 10
        return sum(values)


def deal():
    """Shuffle a new deck and give out two cards each."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for holder in (player, dealer, player, dealer):
        holder.add(pack.draw())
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


def glyph(held):
    """Find the card's picture, skipping Unicode's knight."""
    return chr(BLOCKS[held.suit] + held.rank + (held.rank > 11))


def strength(held):
    """Rank a hand: bust is lowest and two-card 21 highest."""
    if held.tally() > 21:
        return 0
    return 22 if natural(held) else held.tally()


def judge(player, dealer):
    """Compare the two hands."""
    if strength(player) == 0 or strength(player) < strength(dealer):
        return "loss"
    return "win" if strength(player) > strength(dealer) else "draw"


def announce(result, player, dealer):
    """Show both hands, then the result."""
    player.showHand()
    dealer.showHand()
    if result == "draw":
        print("Push.")
    else:
        print("You won this round." if result == "win" else "You lost this round.")


def show_score(score):
    """Give each count a little picture."""
    print(f"🏆 won ×{score['win']}   💀 lost ×{score['loss']}   🤝 tied ×{score['draw']}")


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
