"""Blackjack: one player against the dealer, at the console.

Stretch goals done: betting, persistent deck
"""
import random
import time

START_CREDITS = 100


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self._suit = suit
        self._rank = rank

    def getRank(self):
        """Getter for the rank."""
        return self._rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "{} of {}".format(self._rank, self._suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self._pile = []
        self._discards = []
        for suit in ["Spades", "Hearts", "Clubs", "Diamonds"]:
            for rank in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
                self._pile.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        self._pile = random.sample(self._pile, len(self._pile))

    def draw(self):
        """Remove one card from the deck and return it."""
        # only discards come back, so nothing on the table can be dealt twice
        if not self._pile:
            print("(shuffling the discards back in)")
            self._pile, self._discards = self._discards, []
            self.shuffle()
        return self._pile.pop(0)

    def discard(self, usedCards):
        """Keep finished cards for the next refill."""
        self._discards.extend(usedCards)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Take one more card into this hand."""
        self.contents.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("{}: {}, [face down]".format(self.owner, self.contents[0].cardInfo()))

    def cardList(self):
        """Print every card in this hand."""
        print(*[each.cardInfo() for each in self.contents], sep=", ", end=" ")

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + ":", end=" ")
        self.cardList()
        print("({} points)".format(self.tally()))

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        ranks = [each.getRank() for each in self.contents]
        pictures = {"Jack": 10, "Queen": 10, "King": 10, "Ace": 11}
        points = sum(pictures.get(rank, rank) for rank in ranks)
        for _ in range(ranks.count("Ace")):
            if points > 21:
                points -= 10
        return points


def yesOrNo(prompt):
    """Ask a yes/no question and give back True for yes."""
    reply = ""
    while reply not in ("y", "yes", "n", "no"):
        reply = input(prompt + " [y/n]: ").lower().strip()
    return reply[0] == "y"


def getBet(credits):
    """Ask until the bet is above 0 and affordable."""
    while True:
        try:
            bet = float(input("You have {:g} credits. Your bet: ".format(credits)))
        except ValueError:
            print("Numbers only please.")
            continue
        if 0 < bet <= credits:
            return bet
        print("You can't bet that much/little.")


def startingHand(owner, shoe):
    """Make a hand with two cards in it."""
    newHand = hand(owner)
    newHand.add(shoe.draw())
    newHand.add(shoe.draw())
    return newHand


def takeHits(you, shoe):
    """Offer cards until the player refuses or busts."""
    while you.tally() <= 21 and yesOrNo("Take another card?"):
        you.add(shoe.draw())
        you.showHand()


def runDealer(dealer, shoe):
    """The dealer has no choice, draw below 17."""
    while dealer.tally() < 17:
        time.sleep(0.3)
        print("Dealer takes a card...")
        dealer.add(shoe.draw())


def payout(you, dealer):
    """Return how many bets the player gains (negative if they lose)."""
    yours, dealers = you.tally(), dealer.tally()
    if yours > 21 or yours < dealers <= 21:
        return -1
    if yours == dealers:
        return 0
    if yours == 21 and len(you.contents) == 2:
        return 1.5  # 3 to 2
    return 1


def oneRound(shoe):
    """Run a round and return its payout."""
    you = startingHand("Player", shoe)
    dealer = startingHand("Dealer", shoe)
    dealer.showFirst()
    you.showHand()
    if you.tally() != 21:
        takeHits(you, shoe)
        if you.tally() <= 21:
            runDealer(dealer, shoe)
    dealer.showHand()
    shoe.discard(you.contents + dealer.contents)
    return payout(you, dealer)


def updateStats(stats, rate):
    """Announce the round and show the totals so far."""
    if rate > 0:
        print("You won this round.")
        stats[0] += 1
    elif rate < 0:
        print("You lost this round.")
        stats[1] += 1
    else:
        print("This round is a draw.")
        stats[2] += 1
    print("Wins {} / Losses {} / Draws {}".format(*stats))


def main():
    """Play rounds of Blackjack until the player quits."""
    betting = yesOrNo("Do you want to play with betting?")
    credits = START_CREDITS
    stats = [0, 0, 0]
    shoe = deck()
    shoe.shuffle()
    playing = True
    while playing:
        bet = getBet(credits) if betting else 0
        rate = oneRound(shoe)
        updateStats(stats, rate)
        credits += bet * rate
        if betting:
            print("Credits: {:g}".format(credits))
        playing = credits > 0 and yesOrNo("Keep playing?")
    print("Game over, thanks for playing.")


if __name__ == "__main__":
    main()
