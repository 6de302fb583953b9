# Blackjack as a little shell. I found the cmd module in the library docs.
import cmd
from collections import Counter, deque
from random import sample

POINTS = dict(ace=1, two=2, three=3, four=4, five=5, six=6, seven=7, eight=8,
              nine=9, ten=10, jack=10, queen=10, king=10)


class card:
    def __init__(self, suit, rank):
        """Both parts are lower case words."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Looks like a file path."""
        return f"{self.suit}/{self.rank}"


class deck:
    def __init__(self):
        """A queue of 52."""
        self.queue = deque(card(suit, rank) for rank in POINTS
                           for suit in ("clubs", "diamonds", "hearts", "spades"))

    def shuffle(self):
        """A sample of all of them is a shuffle."""
        self.queue = deque(sample(list(self.queue), len(self.queue)))

    def draw(self):
        """Front of the queue."""
        return self.queue.popleft()


class hand:
    def __init__(self, owner="Player"):
        """Empty folder of cards."""
        self.owner, self.items = owner, []

    def add(self, card):
        """Add one entry."""
        self.items += [card]

    def showFirst(self):
        """First entry only."""
        print("  " + self.items[0].cardInfo())

    def cardList(self):
        """One entry on each line."""
        for item in self.items:
            print("  " + item.cardInfo())

    def showHand(self):
        """Like ls -l."""
        print(self.owner + ":")
        self.cardList()
        print("  total", self.tally())

    def tally(self):
        """Aces low, then raise one if it fits."""
        points = [POINTS[item.rank] for item in self.items]
        return sum(points) + 10 * (1 in points and sum(points) <= 11)


class Shell(cmd.Cmd):
    intro = "bjsh 1.0 - type help for the commands"
    IDLE = "another round? (deal, quit) $ "
    BUSY = "your move (hit, stand) $ "

    def preloop(self):
        """Deal the first round without being asked."""
        self.score = Counter()
        self.prompt = self.IDLE
        self.do_deal("")

    def precmd(self, line):
        """Capitals are fine."""
        return "quit" if line == "EOF" else line.lower()

    def emptyline(self):
        """Do not repeat the last command."""

    def default(self, line):
        """Unknown word."""
        print("bjsh: command not found")

    def do_deal(self, _):
        """deal: start a round"""
        if self.prompt == self.BUSY:
            print("bjsh: finish this round first")
            return
        self.pack, self.user, self.house = deck(), hand(), hand("Dealer")
        self.pack.shuffle()
        for target in (self.house, self.house, self.user, self.user):
            target.add(self.pack.draw())
        self.prompt = self.BUSY
        self.do_ls("")
        if 21 in (self.user.tally(), self.house.tally()):
            self.finish()

    def do_ls(self, _):
        """ls: look at the table"""
        print("Dealer:")
        self.house.showFirst()
        print("  (permission denied)")
        self.user.showHand()

    def do_hit(self, _):
        """hit: take a card"""
        if self.prompt == self.IDLE:
            print("bjsh: no round running")
            return
        self.user.add(self.pack.draw())
        self.user.showHand()
        if self.user.tally() > 21:
            self.finish()

    def do_stand(self, _):
        """stand: keep what you have"""
        if self.prompt == self.IDLE:
            print("bjsh: no round running")
            return
        while self.house.tally() < 17:
            self.house.add(self.pack.draw())
        self.finish()

    def finish(self):
        """Report how the round exited."""
        self.house.showHand()
        user, house = self.user.tally(), self.house.tally()
        if user > 21 or user < house < 22:
            status = "loss"
        else:
            status = "draw" if user == house else "win"
        self.score[status] += 1
        print("round exited with status:", status.upper())
        self.do_score("")
        self.prompt = self.IDLE

    def do_score(self, _):
        """score: print the record"""
        print("WIN={0[win]} LOSS={0[loss]} DRAW={0[draw]}".format(self.score))

    def do_quit(self, _):
        """quit: log out"""
        return True


if __name__ == "__main__":
    Shell().cmdloop()
