"""Blackjack with the betting stretch goal (and colours, because I wanted red hearts)."""
from random import shuffle

RED, BOLD, PLAIN = "\033[91m", "\033[1m", "\033[0m"
STARTING_CREDITS = 200
# What each ending does to the stake. Nothing is taken until the round is over.
PAYOUT = {"natural": 1.5, "won": 1, "tied": 0, "lost": -1}
BANNER = {
    "natural": "BLACKJACK!!! You win!",
    "won": "Nice, you win!",
    "tied": "It's a tie.",
    "lost": "Ouch, dealer wins.",
}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Give back something like [K♠], in red for the red suits."""
        face = f"[{self.rank}{self.suit}]"
        return RED + face + PLAIN if self.suit in ("♥", "♦") else face


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
        self.stack = [card(suit, rank) for rank in ranks for suit in "♠♥♦♣"]

    def shuffle(self):
        """Mix up the stack."""
        shuffle(self.stack)

    def draw(self):
        """Take the last card off the stack."""
        return self.stack.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card next to a face-down one."""
        print(f"{self.owner}: {self.cards[0].cardInfo()} [##]")

    def cardList(self):
        """Print the cards side by side."""
        print(*[each.cardInfo() for each in self.cards])

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"   = {self.tally()}")

    def tally(self):
        """Add up the hand, dropping aces from 11 to 1 while it is too big."""
        ranks = [each.rank for each in self.cards]
        points = sum(int(rank) if rank.isdigit() else 10 for rank in ranks) + ranks.count("A")
        for _ in range(ranks.count("A")):
            if points > 21:
                points -= 10
        return points


def yes(question):
    """Ask a yes or no question until there is a proper answer."""
    while (answer := input(question + " (y/n) ").strip().lower()) not in ("y", "n", "yes", "no"):
        print("Just y or n please.")
    return answer.startswith("y")


def take_bet(purse):
    """Keep asking until the bet is above 0 and affordable."""
    while True:
        try:
            bet = float(input(f"You have {purse:g} credits. How much do you bet? "))
        except ValueError:
            bet = 0
        if 0 < bet <= purse:
            return bet
        print("That bet isn't allowed.")


def deal():
    """Return a shuffled deck and the two starting hands."""
    pack, you, dealer = deck(), hand("You"), hand("Dealer")
    pack.shuffle()
    for receiver in (dealer, you, dealer, you):
        receiver.add(pack.draw())
    return pack, you, dealer


def your_turn(pack, you):
    """Offer cards until the player says no or gets to 21."""
    while you.tally() < 21 and yes("Hit?"):
        you.add(pack.draw())
        you.showHand()


def dealer_turn(pack, dealer):
    """Draw to 17."""
    while dealer.tally() <= 16:
        dealer.add(pack.draw())


def ending(you, dealer):
    """Work out which key of PAYOUT applies."""
    if you.tally() == dealer.tally():  # can't both be bust, the dealer wouldn't have drawn
        return "tied"
    if you.tally() == 21 and len(you.cards) == 2:
        return "natural"
    if you.tally() > 21 or you.tally() < dealer.tally() <= 21:
        return "lost"
    return "won"


def one_round():
    """Play one round and return its ending."""
    pack, you, dealer = deal()
    dealer.showFirst()
    you.showHand()
    your_turn(pack, you)
    if you.tally() < 21:
        dealer_turn(pack, dealer)
    dealer.showHand()
    return ending(you, dealer)


def show_record(history):
    """Print the latest result and the score so far."""
    print(BOLD + BANNER[history[-1]] + PLAIN)
    wins = history.count("won") + history.count("natural")
    print(f"{wins} wins, {history.count('lost')} losses, {history.count('tied')} ties")


def main():
    """Play until the player quits or goes broke."""
    betting = yes("Would you like to play with betting?")
    purse, history = STARTING_CREDITS, []
    while True:
        bet = take_bet(purse) if betting else 0
        history.append(one_round())
        show_record(history)
        purse += bet * PAYOUT[history[-1]]
        if betting:
            print(f"Credits: {purse:g}")
        if purse <= 0:
            print("You're broke! Game over.")
            return
        if not yes("Another round?"):
            return


if __name__ == "__main__":
    main()
