"""Casino version: optional betting, doubling down, and a till receipt after each round."""
import random

START_CREDITS = 200


class card:
    def __init__(self, suit, rank):
        """Hold the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """e.g. K-Clubs"""
        return "%s-%s" % (self.rank, self.suit)


class deck:
    def __init__(self):
        """Unwrap a new pack."""
        self.cards = []
        for rank in ("A", "K", "Q", "J", 10, 9, 8, 7, 6, 5, 4, 3, 2):
            for suit in ("Spades", "Hearts", "Clubs", "Diamonds"):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Casinos shuffle seven times."""
        for _ in range(7):
            random.shuffle(self.cards)

    def draw(self):
        """Next card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """A hand carries its own stake."""
        self.owner = owner
        self.cards = []
        self.stake = 0

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """The up card."""
        print(self.owner + " is showing " + self.cards[0].cardInfo())

    def cardList(self):
        """Every card."""
        print(", ".join([c.cardInfo() for c in self.cards]), end="")

    def showHand(self):
        """Owner, cards and tally."""
        print(self.owner + " has ", end="")
        self.cardList()
        print(" (%d)" % self.tally())

    def tally(self):
        """Value of the hand."""
        total = 0
        for c in self.cards:
            total += 1 if c.rank == "A" else 10 if c.rank in ("K", "Q", "J") else int(c.rank)
        if total < 12 and "A" in [c.rank for c in self.cards]:
            total += 10
        return total


def get_bet(credits):
    """Ask until the bet is allowed."""
    while True:
        text = input("You have %g credits. Bet (or 'all'): " % credits).strip().lower()
        try:
            bet = credits if text == "all" else float(text)
        except ValueError:
            bet = 0
        if 0 < bet <= credits:
            return bet
        print("The table can't take that bet.")


def moves(pack, guest, credits):
    """Hit, stand, or double if there is money for it."""
    while guest.tally() < 21:
        can_double = len(guest.cards) == 2 and 0 < guest.stake * 2 <= credits
        key = input("(h)it (s)tand" + (" (d)ouble" if can_double else "") + ": ").lower()
        doubling = can_double and key == "d"
        if key == "h" or doubling:
            guest.add(pack.draw())
            guest.showHand()
        if doubling:
            guest.stake *= 2
        if key == "s" or doubling:
            return


def payout_rate(pack, guest, house):
    """Let the dealer finish, and return what each credit staked earns."""
    if guest.tally() > 21:
        return -1
    if guest.tally() == 21 and len(guest.cards) == 2:
        return 0 if house.tally() == 21 else 1.5
    while house.tally() < 17:
        house.add(pack.draw())
    if house.tally() > 21:
        return 1
    return (guest.tally() > house.tally()) - (guest.tally() < house.tally())


def receipt(guest, house, rates, credits):
    """Print the slip for the round just played."""
    lines = [("Your hand", guest.tally()), ("Dealer hand", house.tally()),
             ("Paid to", "YOU" if rates[-1] > 0 else "DEALER" if rates[-1] < 0 else "NO ONE (push)"),
             ("Wins to date", len([r for r in rates if r > 0])),
             ("Losses to date", rates.count(-1)), ("Pushes to date", rates.count(0))]
    if guest.stake:
        lines += [("Stake", "%g" % guest.stake), ("Credits", "%g" % credits)]
    print(" RECEIPT No. %04d ".center(32, "~") % len(rates))
    for label, value in lines:
        print(label.ljust(18, ".") + str(value).rjust(14, "."))


def main():
    """One visit to the casino."""
    betting = input("Play for credits? (y/n) ").lower().startswith("y")
    credits, rates = START_CREDITS, []
    while True:
        pack, guest, house = deck(), hand(), hand("Dealer")
        guest.stake = get_bet(credits) if betting else 0
        pack.shuffle()
        for spot in (guest, house, guest, house):
            spot.add(pack.draw())
        house.showFirst()
        guest.showHand()
        moves(pack, guest, credits)
        rates.append(payout_rate(pack, guest, house))
        credits += guest.stake * rates[-1]
        house.showHand()
        receipt(guest, house, rates, credits)
        if credits <= 0 or input("(p)lay on or (c)ash out: ").lower().startswith("c"):
            break
    print("Thank you, come again." if credits > 0 else "You are out of credits.")


if __name__ == "__main__":
    main()
