"""We did exceptions last week so a round ends by raising one."""
import itertools
import random


class RoundOver(Exception):
    """Parent of the three endings. Each ending counts itself."""
    count = 0


class Win(RoundOver):
    headline = "Round to you"


class Loss(RoundOver):
    headline = "Round to the house"


class Draw(RoundOver):
    headline = "Round shared"


class card:
    def __init__(self, suit, rank):
        """One letter each. T is ten."""
        self.code = rank + suit

    def cardInfo(self):
        """Poker style, like Td or As."""
        return self.code


class deck(list):
    def __init__(self):
        """The deck is the list."""
        super().__init__(itertools.starmap(card, itertools.product("cdhs", "23456789TJQKA")))

    def shuffle(self):
        """Shuffle myself."""
        random.shuffle(self)

    def draw(self):
        """Pop myself."""
        return self.pop()


class hand(list):
    def __init__(self, owner="Player"):
        """The hand is a list too."""
        super().__init__()
        self.owner = owner

    def add(self, card):
        """Same as append."""
        self.append(card)

    def showFirst(self):
        """Hide the rest."""
        print(f"{self.owner}: [{self[0].cardInfo()} ??]")

    def cardList(self):
        """Text of the cards in brackets."""
        return "[" + " ".join(map(card.cardInfo, self)) + "]"

    def showHand(self):
        """All on a line."""
        print(f"{self.owner}: {self.cardList()} ({self.tally()})")

    def tally(self):
        """Try every way of counting the aces."""
        ways = [(1, 11) if held.code[0] == "A" else (10,) if held.code[0] in "TJQK"
                else (int(held.code[0]),) for held in self]
        totals = {sum(way) for way in itertools.product(*ways)}
        return max((total for total in totals if total <= 21), default=min(totals))


def compare(player, dealer):
    """Always raises."""
    if player.tally() == dealer.tally():
        raise Draw("same total")
    raise Win("higher total") if player.tally() > dealer.tally() else Loss("lower total")


def player_moves(pack, player):
    """Plus for a card, equals to stay as you are."""
    while (key := input("+ hit, = stand: ").strip()) != "=":
        if key == "+":
            player.add(pack.draw())
            player.showHand()
        if player.tally() > 21:
            raise Loss("over the limit")
        if player.tally() == 21:
            raise Win("on the nose")


def dealer_moves(pack, dealer):
    """Draw up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if dealer.tally() > 21:
        raise Win("house went over")


def play(pack, player, dealer):
    """A round, up to the moment something is raised."""
    for seat in (player, dealer, player, dealer):
        seat.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    if max(player.tally(), dealer.tally()) < 21:
        player_moves(pack, player)
        dealer_moves(pack, dealer)
    compare(player, dealer)


def show_fence():
    """Chalk marks in fives."""
    for label, ending in (("wins", Win), ("losses", Loss), ("draws", Draw)):
        fives, ones = divmod(ending.count, 5)
        print(f"{label:>7}", "||||/ " * fives + "|" * ones or "none")


def main():
    """Catch the ending, then pour the hands back in the deck."""
    pack, player, dealer = deck(), hand(), hand("House")
    while True:
        pack.shuffle()
        try:
            play(pack, player, dealer)
        except RoundOver as ending:
            dealer.showHand()
            print(f"{ending.headline} ({ending})")
            type(ending).count += 1
        pack += player + dealer
        del player[:], dealer[:]
        show_fence()
        if input(". quits, anything else deals again: ").strip() == ".":
            break


if __name__ == "__main__":
    main()
