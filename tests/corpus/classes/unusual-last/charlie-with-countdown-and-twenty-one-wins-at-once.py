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
    """Take cards up to a five-card Charlie."""
    while player.tally() < 21 and len(player.cards) < 5:
        print(f"({5 - len(player.cards)} more cards for a Charlie)")
        if not wants_card():
            break
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Follow the house rule for the dealer."""
    # A soft 17 tallies as 17, so the dealer stops there too.
    while dealer.tally() <= 16:
        print("Dealer takes a card.")
        dealer.add(pack.draw())


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def decide(pack, player, dealer):
    """Play on and stop at the first thing that settles it."""
    if natural(player) or natural(dealer):
        return judge(player, dealer)
    player_turn(pack, player)
    if player.tally() > 21:
        return "loss"
    if len(player.cards) == 5 or player.tally() == 21:
        print("Five-card Charlie!" if len(player.cards) == 5 else "Twenty-one!")
        return "win"
    dealer_turn(pack, dealer)
    return judge(player, dealer)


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


def play_again():
    """Ask whether to go on."""
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"


def play_round():
    """Deal, decide and report."""
    pack, player, dealer = deal()
    show_table(player, dealer)
    result = decide(pack, player, dealer)
    announce(result, player, dealer)
    return result


def main():
    """Play rounds until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        score[play_round()] += 1
        show_score(score)
        if not play_again():
            break


if __name__ == "__main__":
    main()
