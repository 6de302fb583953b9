# Besides h and s you can type a number and it keeps hitting until you reach it.
# After a round you can watch a replay.
import random

tape = []


def say(*parts):
    """Print and record for the replay."""
    tape.append(" ".join(map(str, parts)))
    print(tape[-1])


class card:
    def __init__(self, suit, rank):
        """Make a card."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Like 'Q of clubs'."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Each card maps to its ticket number in the queue."""
        cards = [card(suit, rank) for suit in ("clubs", "spades", "hearts", "diamonds")
                 for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
        self.tickets = {one: place for place, one in enumerate(cards)}

    def shuffle(self):
        """Hand out random tickets."""
        for one in self.tickets:
            self.tickets[one] = random.random()

    def draw(self):
        """The lowest ticket goes next."""
        chosen = min(self.tickets, key=self.tickets.get)
        del self.tickets[chosen]
        return chosen


class hand:
    def __init__(self, owner="Player"):
        """sums is every total the hand could count as."""
        self.owner = owner
        self.cards = []
        self.sums = {0}

    def add(self, card):
        """Update the possible totals too."""
        self.cards.append(card)
        steps = [1, 11] if card.rank == "A" else [10 if card.rank.isalpha() else int(card.rank)]
        self.sums = {old + step for old in self.sums for step in steps}

    def showFirst(self):
        """First card."""
        say(self.owner, "has", self.cards[0].cardInfo(), "showing")

    def cardList(self):
        """Every card, as a Python list."""
        say([one.cardInfo() for one in self.cards])

    def showHand(self):
        """Three lines."""
        say(self.owner + ":")
        self.cardList()
        say("adds up to", self.tally())

    def tally(self):
        """The highest safe total, or else the lowest."""
        safe = [total for total in self.sums if total <= 21]
        return max(safe) if safe else min(self.sums)


def fill(who, cards, target):
    """The dealer and the autopilot both work like this."""
    while who.tally() < target:
        who.add(cards.draw())
        say(who.owner, "takes", who.cards[-1].cardInfo(), "->", who.tally())


def drive(player, cards):
    """The player's turn."""
    while player.tally() < 21:
        order = input("h, s, or a total to hit up to (12-21): ").strip().lower()
        if order == "h":
            player.add(cards.draw())
            say("You take", player.cards[-1].cardInfo(), "->", player.tally())
        elif order == "s":
            return
        elif order.isdecimal() and 12 <= int(order) <= 21:
            fill(player, cards, int(order))
            return


def play():
    """A round. Returns the key for the score."""
    cards, player, dealer = deck(), hand(), hand("Dealer")
    cards.shuffle()
    for who in (player, player, dealer, dealer):
        who.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() != 21 and dealer.tally() != 21:
        drive(player, cards)
        if player.tally() <= 21:
            fill(dealer, cards, 17)
    dealer.showHand()
    lost = player.tally() > 21 or player.tally() < dealer.tally() <= 21
    tied = player.tally() == dealer.tally()
    key = "lose" if lost else "tie" if tied else "win"
    say("  ".join(f"[{'x' if box == key else ' '}] you {box}" for box in ("win", "lose", "tie")))
    return key


def main():
    """Shows the old and new score with an arrow."""
    score = {"win": 0, "lose": 0, "tie": 0}
    choice = "n"
    while choice != "q":
        if choice == "n":
            tape.clear()
            key = play()
            score[key] += 1
            for name, label in (("win", "Wins"), ("lose", "Losses"), ("tie", "Ties")):
                print(label + ":", *([score[name] - 1, "->"] if name == key else []), score[name])
        elif choice == "r":
            print("<< " + "\n<< ".join(tape))
        choice = input("(n)ext round, (r)eplay the last one, (q)uit: ").strip().lower()


if __name__ == "__main__":
    main()
