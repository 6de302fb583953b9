"""Blackjack against the dealer, at the console."""

import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = range(1, 14)
PICTURES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
LINES = {
    "win": ["Ye win, curse yer luck!", "The round be yers, matey!", "Ye bested the dealer!"],
    "loss": ["Ye lose! Walk the plank!", "The dealer takes this one, arr!"],
    "draw": ["A draw, by thunder!", "No winner, no loser: we be tied."],
}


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
    """Offer another card."""
    return aye("Another card?")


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


def aye(question):
    """Ask in pirate until it is aye or nay."""
    while True:
        word = input(question + " (aye/nay) ").strip().lower()
        if word in ("aye", "a", "y", "nay", "n"):
            return word[0] != "n"
        print("Speak plain, landlubber!")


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
    """Pick one of the captain's sayings."""
    dealer.showHand()
    print(random.choice(LINES[result]))


def show_score(score):
    """Print the results so far."""
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def play_again():
    """Offer another round."""
    return aye("Sail on to another round?")


def play_round():
    """Play one round and return its result."""
    pack, player, dealer = deal()
    show_table(player, dealer)
    player_turn(pack, player)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result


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
