"""Game-show blackjack: two columns, a drum roll, and big letters for the result."""
import random
import sys
import time

BIG = {
    "win": ["#   # ### #  #", "# # #  #  ## #", " # #  ### # ##"],
    "lose": ["#    ##   ## ###", "#   #  #  #  ## ", "###  ##  ##  ###"],
    "tie": ["### ### ###", " #   #  ## ", " #  ### ###"],
}


def slowly(text):
    """Print one letter at a time."""
    for letter in text + "\n":
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(0.01)


class card:
    def __init__(self, suit, rank):
        """Work out the label straight away."""
        self.label = f"{rank} of {suit}"
        self.rank = rank

    def cardInfo(self):
        """Return the label."""
        return self.label


class deck:
    def __init__(self):
        """Fifty-two cards."""
        self.cards = [card(suit, rank)
                      for rank in ["Ace", "King", "Queen", "Jack"] + list(range(10, 1, -1))
                      for suit in ["Diamonds", "Spades", "Hearts", "Clubs"]]

    def shuffle(self):
        """Scramble them."""
        random.shuffle(self.cards)

    def draw(self):
        """The front card."""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """The up card is stored apart from the rest."""
        self.owner = owner
        self.first = None
        self.rest = []

    def add(self, card):
        """Fill the first place, then the list."""
        if self.first is None:
            self.first = card
        else:
            self.rest.append(card)

    def everything(self):
        """All the cards in one list."""
        return [self.first] + self.rest if self.first else []

    def showFirst(self):
        """Text of the first card."""
        return self.first.cardInfo()

    def cardList(self):
        """Text of all the cards, a line each."""
        return "\n".join(one.cardInfo() for one in self.everything())

    def showHand(self):
        """A single column."""
        print(f"{self.owner}\n{self.cardList()}\ntotal {self.tally()}")

    def tally(self):
        """Score of the hand."""
        ranks = [one.rank for one in self.everything()]
        total = sum(rank if type(rank) is int else 10 for rank in ranks) + ranks.count("Ace")
        for _ in range(ranks.count("Ace")):
            if total > 21:
                total -= 10
        return total


def stage(guest, host, reveal):
    """The dealer on the left and the contestant on the right."""
    left = host.cardList().split("\n") if reveal else [host.showFirst(), "(face down)"]
    right = guest.cardList().split("\n")
    height = max(len(left), len(right))
    left = ["DEALER"] + left + [""] * (height - len(left)) + [host.tally() if reveal else "?"]
    right = ["YOU"] + right + [""] * (height - len(right)) + [guest.tally()]
    print()
    for one, other in zip(left, right):
        print(f"{one:>20} ║ {other}")


def contestant(pack, guest, host):
    """Higher or stick."""
    stage(guest, host, False)
    while guest.tally() < 21:
        answer = input("GAMBLE on a card, or LOCK it in? ").strip().lower()
        if answer in ("lock", "l"):
            return
        if answer in ("gamble", "g"):
            guest.add(pack.draw())
            stage(guest, host, False)


def showdown(pack, guest, host):
    """Dealer's turn, and the key of the big word to show."""
    if guest.tally() > 21:
        return "lose"
    if guest.tally() == 21 and len(guest.rest) == 1:
        return "tie" if host.tally() == 21 else "win"
    while host.tally() < 17:
        host.add(pack.draw())
    if host.tally() > 21 or guest.tally() > host.tally():
        return "win"
    return "tie" if guest.tally() == host.tally() else "lose"


def main():
    """Run the show."""
    lights = {"win": 0, "lose": 0, "tie": 0}
    while True:
        pack, guest, host = deck(), hand(), hand("Dealer")
        pack.shuffle()
        for podium in (guest, host, guest, host):
            podium.add(pack.draw())
        contestant(pack, guest, host)
        word = showdown(pack, guest, host)
        lights[word] += 1
        input("Press Enter for the big reveal...")
        stage(guest, host, True)
        slowly(f"Drum roll... you... {word}!")
        print("\n".join(BIG[word]))
        print("\n WINS  LOSSES  TIES\n{win:^6}{lose:^8}{tie:^6}".format(**lights))
        if input("BACK after the break, or go HOME? ").strip().lower() in ("home", "h"):
            break


if __name__ == "__main__":
    main()
