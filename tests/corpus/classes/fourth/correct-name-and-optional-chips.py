import random
import sys


class Card:
    # one card
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        faces = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{faces.get(self.rank, self.rank)} of {self.suit}"


class Deck:
    # all the cards
    def __init__(self):
        self.cards = []
        for suit in "Hearts Clubs Spades Diamonds".split():
            for rank in range(1, 14):
                self.cards.append(Card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop(0)


class Hand:
    # what somebody is holding
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        return self.cards[0].cardInfo()

    def cardList(self):
        return " / ".join(c.cardInfo() for c in self.cards)

    def showHand(self):
        print(f"{self.owner} holds {self.cardList()} (worth {self.tally()})")

    def tally(self):
        totals = [0]
        for c in self.cards:
            totals = [t + min(c.rank, 10) for t in totals]
            if c.rank == 1:
                totals += [t + 10 for t in totals]  # try the ace both ways
        safe = [t for t in totals if t <= 21]
        return max(safe) if safe else min(totals)


def get_wager(chips):
    """Ask until the wager is a whole number we can afford."""
    while True:
        text = input(f"You have {chips} chips. Wager: ")
        if text.isdecimal() and 0 < int(text) <= chips:
            return int(text)
        print("Can't wager that.")


def play_hand(name):
    """Play one hand. Returns 1 for a win, -1 for a loss, 0 for a tie."""
    pack = Deck()
    pack.shuffle()
    player, dealer = Hand(name), Hand("Dealer")
    for who in [dealer, dealer, player, player]:
        who.add(pack.draw())
    print("Dealer's up card is the", dealer.showFirst())
    player.showHand()
    if player.tally() == 21:
        dealer.showHand()
        return 0 if dealer.tally() == 21 else 1
    while input("Another card? [y/N] ").lower() in ("y", "yes"):
        player.add(pack.draw())
        player.showHand()
        if player.tally() >= 21:
            return 1 if player.tally() == 21 else -1
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    if dealer.tally() > 21 or dealer.tally() < player.tally():
        return 1
    return 0 if dealer.tally() == player.tally() else -1


def main():
    """Run the casino."""
    name = input("Who's playing today? ").strip() or "Player"
    betting = input("Play for chips? [y/N] ").lower() in ("y", "yes")
    chips = 200
    results = []
    while chips > 0:
        wager = get_wager(chips) if betting else 0
        outcome = play_hand(name)
        results.append(outcome)
        chips += wager * outcome
        print(["It's a tie.", f"{name} wins!", f"{name} loses."][outcome])
        print(f"{results.count(1)} won, {results.count(-1)} lost, {results.count(0)} tied")
        if chips > 0 and input("Had enough? [y/N] ").lower() in ("y", "yes"):
            sys.exit()
    print("Out of chips. Go home.")


main()
