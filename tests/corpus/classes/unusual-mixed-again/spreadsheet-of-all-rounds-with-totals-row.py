"""Blackjack ledger. I am an accounting major, so everything is booked in a journal."""
import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
AMOUNTS = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
           "Jack": 10, "Queen": 10, "King": 10, "Ace": 11}
ROW = "{:>6} | {:>6} | {:>6} | {:>4} | {:>4} | {:>4}"


class card:
    def __init__(self, suit, rank):
        """Record the card."""
        self.details = {"suit": suit, "rank": rank}

    def cardInfo(self):
        """Describe the card."""
        return "{rank} of {suit}".format(**self.details)


class deck:
    def __init__(self):
        """Opening inventory."""
        self.inventory = [card(suit, rank) for suit in SUITS for rank in AMOUNTS]

    def shuffle(self):
        """Randomise the inventory."""
        random.shuffle(self.inventory)

    def draw(self):
        """First in, first out."""
        return self.inventory.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Open an account."""
        self.owner = owner
        self.entries = []

    def add(self, card):
        """Post an entry."""
        self.entries.append(card)

    def showFirst(self):
        """Partial disclosure."""
        print(f"{self.owner} discloses: {self.entries[0].cardInfo()}")

    def cardList(self):
        """List the entries."""
        for entry in self.entries:
            print("    " + entry.cardInfo())

    def showHand(self):
        """Statement of account."""
        print("Account:", self.owner)
        self.cardList()
        print(f"    Balance {self.tally():>10}")

    def tally(self):
        """Write aces down by 10 while over the limit."""
        amounts = [AMOUNTS[entry.details["rank"]] for entry in self.entries]
        write_downs = min(amounts.count(11), max(0, (sum(amounts) - 12) // 10))
        return sum(amounts) - 10 * write_downs


def cards_requested():
    """1 is a hit and 0 is a stand."""
    while True:
        quantity = input("Cards to order (1 = hit, 0 = stand): ").strip()
        if quantity in ("0", "1"):
            return int(quantity)
        print("Order rejected.")


def trade(stock, player, dealer):
    """Play the round."""
    for account in (player, player, dealer, dealer):
        account.add(stock.draw())
    dealer.showFirst()
    player.showHand()
    if 21 not in (player.tally(), dealer.tally()):
        while player.tally() <= 21 and cards_requested():
            player.add(stock.draw())
            player.showHand()
        while player.tally() <= 21 and dealer.tally() < 17:
            dealer.add(stock.draw())
    dealer.showHand()


def book(mine, theirs):
    """A journal row with a 1 in the win, loss or draw column."""
    loss = mine > 21 or mine < theirs <= 21
    draw = mine == theirs
    return mine, theirs, int(not loss and not draw), int(loss), int(draw)


def report(journal):
    """The last ten rows and totals for the whole sitting."""
    print(ROW.format("Round", "Player", "Dealer", "Win", "Loss", "Draw"))
    for number, row in list(enumerate(journal, 1))[-10:]:
        print(ROW.format(number, *row[:2], *("X" if flag else "" for flag in row[2:])))
    print(ROW.format("TOTAL", "", "", *[sum(column) for column in zip(*journal)][2:]))
    print("Latest round went to:", ("Player", "Dealer", "no one")[journal[-1][2:].index(1)])


def main():
    """Used cards go to the bottom, with a reshuffle every quarter (3 rounds)."""
    stock, journal = deck(), []
    player, dealer = hand(), hand("Dealer")
    while True:
        if len(journal) % 3 == 0:
            stock.shuffle()
        trade(stock, player, dealer)
        journal.append(book(player.tally(), dealer.tally()))
        report(journal)
        for account in (player, dealer):
            stock.inventory.extend(account.entries)
            account.entries.clear()
        if input("Close the books and quit? (y/N) ").strip().lower() in ("y", "yes"):
            break


if __name__ == "__main__":
    main()
