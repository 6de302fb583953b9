"""Blackjack with lettered menus and bets. Played cards go back in the deck."""

from random import randint

SUITS = ["Diamonds", "Spades", "Hearts", "Clubs"]
RANKS = [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]


class card:
    """Suit plus rank."""

    def __init__(self, suit, rank):
        """Build one card."""
        self._suit = suit
        self._rank = rank

    def getRank(self):
        """Return the rank."""
        return self._rank

    def cardInfo(self):
        """Return the rank and suit as a string."""
        return str(self._rank) + " of " + str(self._suit)


class deck:
    """A deck that gives out cards from random places."""

    def __init__(self):
        """Generate the cards."""
        self.items = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Draw everything, which puts it in a random order."""
        self.items = [self.draw() for _ in range(len(self.items))]

    def draw(self):
        """Remove a random card."""
        spot = randint(0, len(self.items) - 1)
        # swap it to the end, where popping is quick
        self.items[spot], self.items[-1] = self.items[-1], self.items[spot]
        return self.items.pop()

    def putBack(self, finished):
        """Return a hand's cards to the deck."""
        self.items.extend(finished.cards)


class hand:
    """What one side is holding."""

    def __init__(self, owner="Player"):
        """Begin empty-handed."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Put a card in the hand."""
        self.cards += [card]

    def showFirst(self):
        """Return the text of the face-up card."""
        return self.cards[0].cardInfo()

    def cardList(self):
        """Return the text of all the cards."""
        return "  ".join([item.cardInfo() for item in self.cards])

    def showHand(self):
        """Print the whole hand on one line."""
        print(f"{self.owner} -> {self.cardList()} ({self.tally()})")

    def tally(self):
        """Work out the best value of the hand."""
        ranks = [current.getRank() for current in self.cards]
        count = 0
        for rank in ranks:
            if rank != "A":
                count += 10 if rank in ["J", "Q", "K"] else rank
        # aces last: all of them as 1, then raise one if it is safe
        count += ranks.count("A")
        if "A" in ranks and count < 12:
            count += 10
        return count


def picksA(first, second):
    """Show a two-line menu; True means option a."""
    while True:
        letter = input(f"  a) {first}\n  b) {second}\nSelect: ").strip().lower()
        if letter in ("a", "b"):
            return letter == "a"


def askWager(balance):
    """Keep asking until the wager is allowed."""
    while True:
        text = input("How much do you bet? ").strip()
        if text.replace(".", "", 1).isdecimal() and 0 < float(text) <= balance:
            return float(text)
        print("Bet more than nothing, and no more than you have.")


def dealTo(pack, owner):
    """Start a hand."""
    started = hand(owner)
    for _ in (1, 2):
        started.add(pack.draw())
    return started


def doTurns(pack, player, dealer):
    """The player moves, then the dealer."""
    print("Dealer's visible card: " + dealer.showFirst())
    player.showHand()
    while player.tally() < 21 and picksA("hit", "stand"):
        player.add(pack.draw())
        player.showHand()
    if player.tally() < 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()


def getOutcome(player, dealer):
    """Return the counter to raise and the odds to pay."""
    natural = player.tally() == 21 and len(player.cards) == 2
    if player.tally() > 21:
        return "losses", -1
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "wins", 3 / 2 if natural else 1
    if player.tally() == dealer.tally() and (natural or player.tally() < 21):
        return "draws", 0
    return "losses", -1


def doRound(pack, counters):
    """Play, show the score and return the odds."""
    pack.shuffle()
    dealer, player = dealTo(pack, "Dealer"), dealTo(pack, "Player")
    doTurns(pack, player, dealer)
    counter, odds = getOutcome(player, dealer)
    counters[counter] += 1
    print("Player wins." if odds > 0 else "Dealer wins." if odds < 0 else "It is a draw.")
    print(*(f"[{name} {number}]" for name, number in counters.items()))
    pack.putBack(player)
    pack.putBack(dealer)
    return odds


def main():
    """Top-level loop."""
    pack = deck()
    counters = {"wins": 0, "losses": 0, "draws": 0}
    balance = 50.0
    withBets = picksA("play with bets", "play for fun")
    if withBets:
        print("Balance:", balance, "credits")
    while True:
        wager = askWager(balance) if withBets else 0
        balance += wager * doRound(pack, counters)
        if withBets:
            print("Balance:", balance, "credits")
        if balance <= 0 or not picksA("next round", "quit"):
            break
    print("Out of credits. The end." if balance <= 0 else "The end.")


if __name__ == "__main__":
    main()
