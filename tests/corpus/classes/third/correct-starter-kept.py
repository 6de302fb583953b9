"""Blackjack: one player against the dealer, at the console."""
import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
POINTS = {"Ace": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in POINTS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f"{self.owner} is showing the {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        for held in self.cards:
            print("  -", held.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner} holds:")
        self.cardList()
        print(f"  Worth {self.tally()}")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        ranks = [held.rank for held in self.cards]
        total = sum(POINTS[rank] for rank in ranks)
        # only one ace can ever be an 11
        if "Ace" in ranks and total <= 11:
            total += 10
        return total


def choose(question, letters):
    """Keep asking until the answer is one of the letters."""
    while True:
        answer = input(question).strip().lower()
        if answer in letters:
            return answer
        print("Please type", " or ".join(letters))


def player_turn(pack, player):
    """Let the player hit until they stand or reach 21."""
    while player.tally() < 21:
        if choose("Hit or stand? (h/s) ", ["h", "s"]) == "s":
            return
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < 17:
        print("The dealer takes a card.")
        dealer.add(pack.draw())


def outcome(player, dealer):
    """Return win, loss or draw for the player."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return "loss"
    if mine == 21:
        both_natural = theirs == 21 and len(player.cards) == len(dealer.cards) == 2
        return "draw" if both_natural else "win"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def play_round():
    """Play one round and return its outcome."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    player_turn(pack, player)
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    dealer.showHand()
    return outcome(player, dealer)


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    messages = {"win": "You take this one!", "loss": "The dealer wins.", "draw": "It's a push."}
    while True:
        result = play_round()
        score[result] += 1
        print(messages[result])
        print(f"Wins {score['win']} | Losses {score['loss']} | Draws {score['draw']}")
        if choose("Another round? (y/n) ", ["y", "n"]) == "n":
            break
        print()


if __name__ == "__main__":
    main()
