"""Blackjack with as little text on the screen as possible."""
import random


class card:
    def __init__(self, suit, rank):
        """Keep the suit symbol and the short rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Return something like Q♥."""
        return f"{self.rank}{self.suit}"


class deck:
    def __init__(self):
        """Build all 52."""
        ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
        self.pile = [card(suit, rank) for suit in "♠♥♦♣" for rank in ranks]

    def shuffle(self):
        """Sort on a random key, which mixes the pile."""
        self.pile.sort(key=lambda _: random.random())

    def draw(self):
        """Take the front card."""
        top, *self.pile = self.pile
        return top


class hand:
    def __init__(self, owner="Player"):
        """Begin with nothing held."""
        self.owner, self.held = owner, ()

    def add(self, card):
        """Extend the tuple by one card."""
        self.held += (card,)

    def showFirst(self):
        """Print the up card."""
        print(f"{self.owner}: {self.held[0].cardInfo()} ??")

    def cardList(self):
        """Print the cards on one line."""
        print(*map(card.cardInfo, self.held))

    def showHand(self):
        """Print owner, cards and total."""
        print(f"{self.owner}:", *map(card.cardInfo, self.held), f"= {self.tally()}")

    def tally(self):
        """Count aces low, then lift one if it fits."""
        ranks = [each.rank for each in self.held]
        low = sum(int(rank) if rank.isdigit() else 1 if rank == "A" else 10 for rank in ranks)
        return low + 10 * ("A" in ranks and low < 12)


def deal(pack):
    """Return two hands of two cards."""
    you, dealer = hand("You"), hand("Dealer")
    for seat in (you, you, dealer, dealer):
        seat.add(pack.draw())
    return you, dealer


def moves(you, pack):
    """Hit until stand, 21 or bust."""
    while you.tally() < 21:
        key = input("h/s> ").strip().lower()
        if key == "s":
            return
        if key == "h":
            you.add(pack.draw())
            you.showHand()


def house(dealer, pack):
    """Draw up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(mine, theirs):
    """Return W, L or D for two totals."""
    if mine > 21 or mine < theirs <= 21:
        return "L"
    return "D" if mine == theirs else "W"


def play():
    """Run one round and return its letter."""
    pack = deck()
    pack.shuffle()
    you, dealer = deal(pack)
    dealer.showFirst()
    you.showHand()
    if dealer.tally() != 21:  # a dealer blackjack ends it at once
        moves(you, pack)
    if you.tally() < 21:  # 21 or bust needs no dealer turn
        house(dealer, pack)
    dealer.showHand()
    return judge(you.tally(), dealer.tally())


def main():
    """Loop rounds; the score is a string of letters."""
    log = ""
    while True:
        log += play()
        print({"W": "WIN", "L": "LOSS", "D": "PUSH"}[log[-1]])
        print("W-L-D", "-".join(str(log.count(letter)) for letter in "WLD"))
        if input("more? y/n> ").strip().lower() in ("n", "no"):
            break


if __name__ == "__main__":
    main()
