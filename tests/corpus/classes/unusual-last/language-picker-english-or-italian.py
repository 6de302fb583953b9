"""Blackjack against the dealer, at the console."""

import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = range(1, 14)
PICTURES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
ENGLISH = {"move": "[C]ard or [S]tand? ", "again": "Again? (y/n) ", "win": "You win.",
           "loss": "You lose.", "draw": "A draw.",
           "score": "Wins {win}, losses {loss}, draws {draw}"}
ITALIAN = {"move": "[C]arta o [S]to? ", "again": "Ancora? (y = sì, n = no) ", "win": "Hai vinto.",
           "loss": "Hai perso.", "draw": "Pareggio.",
           "score": "Vinte {win}, perse {loss}, pari {draw}"}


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


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def first_of(prompt, keys):
    """Tell whether the first of two keys was chosen."""
    key = None
    while key not in keys:
        key = input(prompt).strip().lower()
    return key == keys[0]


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


def play_round(words):
    """Play a round in the chosen language."""
    pack, player, dealer = deal()
    show_table(player, dealer)
    while player.tally() < 21 and first_of(words["move"], ("c", "s")):
        player.add(pack.draw())
        player.showHand()
    dealer_turn(pack, dealer)
    dealer.showHand()
    return judge(player, dealer)


def main():
    """Choose a language, then play."""
    choice = input("Language: 1 English (default), 2 Italiano: ").strip()
    words = ITALIAN if choice == "2" else ENGLISH
    score = {"win": 0, "loss": 0, "draw": 0}
    while not any(score.values()) or first_of(words["again"], ("y", "n")):
        result = play_round(words)
        score[result] += 1
        print(words[result], words["score"].format(**score), sep="\n")


if __name__ == "__main__":
    main()
