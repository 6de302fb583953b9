"""Blackjack that keeps statistics on how you play."""
import random
import statistics
from collections import Counter, namedtuple

Record = namedtuple("Record", "result total hits")


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Both parts go in one tuple."""
        self.face = (rank, suit)

    def cardInfo(self):
        """Join the tuple up."""
        return " of ".join(self.face)


class deck:
    """The pack."""

    def __init__(self):
        """Four suits of thirteen."""
        self.remaining = []
        for suit in "Spades Hearts Clubs Diamonds".split():
            for rank in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split():
                self.remaining.append(card(suit, rank))

    def shuffle(self):
        """Sort by a random key."""
        self.remaining.sort(key=lambda _: random.random())

    def draw(self):
        """Take from the front."""
        first, *self.remaining = self.remaining
        return first


class hand:
    """A hand of cards."""

    def __init__(self, owner="Player"):
        """Nothing in it yet."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Append the card."""
        self.contents.append(card)

    def showFirst(self):
        """Print card number one."""
        print(f"{self.owner}: {self.contents[0].cardInfo()}, [hidden]")

    def cardList(self):
        """Return the cards as text."""
        return ", ".join(entry.cardInfo() for entry in self.contents)

    def showHand(self):
        """Print the whole hand."""
        print(f"{self.owner}: {self.cardList()} -> {self.tally()}")

    def tally(self):
        """Count the ranks and add them up."""
        counts = Counter(entry.face[0] for entry in self.contents)
        value = counts["Ace"] + 10 * (counts["Jack"] + counts["Queen"] + counts["King"])
        value += sum(number * counts[str(number)] for number in range(2, 11))
        return value + 10 if counts["Ace"] and value < 12 else value


def longest_run(log, result):
    """Longest streak of one result."""
    best = run = 0
    for record in log:
        run = run + 1 if record.result == result else 0
        best = max(best, run)
    return best


def report(log):
    """Print the statistics page."""
    totals = [record.total for record in log]
    print("\n---------- STATISTICS ----------")
    print(f"Rounds played     {len(log)}")
    print(f"Win rate          {sum(r.result == 'win' for r in log) / len(log):.0%}")
    print(f"Bust rate         {sum(total > 21 for total in totals) / len(log):.0%}")
    print(f"Average total     {statistics.mean(totals):.1f}")
    print(f"Hits per round    {statistics.mean(r.hits for r in log):.2f}")
    print(f"Hottest streak    {longest_run(log, 'win')}")
    print(f"Coldest streak    {longest_run(log, 'loss')}")
    # one bar for each total that you have finished on
    for total, times in sorted(Counter(totals).items()):
        print(f"{total:>3} | {'█' * times}")


def decide(player, dealer, pack):
    """Play out a dealt round and return the result."""
    if player.tally() == 21:
        return "draw" if dealer.tally() == 21 else "win"
    while (option := input("1) Hit  2) Stand : ").strip()) != "2":
        if option != "1":
            print("Enter 1 or 2.")
            continue
        player.add(pack.draw())
        player.showHand()
        if player.tally() >= 21:
            return "win" if player.tally() == 21 else "loss"
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if dealer.tally() == player.tally():
        return "draw"
    return "loss" if player.tally() < dealer.tally() <= 21 else "win"


def new_record():
    """Deal a round and return what happened in it."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for target in (player, dealer, player, dealer):
        target.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    result = decide(player, dealer, pack)
    dealer.showHand()
    print({"win": "You win!", "loss": "The dealer wins.", "draw": "A draw."}[result])
    return Record(result, player.tally(), len(player.contents) - 2)


def carry_on(log):
    """The menu between rounds."""
    while True:
        option = input("1) Next round  2) Statistics  3) Quit : ").strip()
        if option in ("2", "3"):
            report(log)
        if option in ("1", "3"):
            return option == "1"


def main():
    """Collect records until the player quits."""
    log = []
    while not log or carry_on(log):
        log.append(new_record())
        count = Counter(record.result for record in log)
        print(f"Wins: {count['win']}, Losses: {count['loss']}, Draws: {count['draw']}")


if __name__ == "__main__":
    main()
