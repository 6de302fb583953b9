import itertools
import random

history = []


class card:
    def __init__(self, suit, rank):
        """Keep what the card is."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Short label."""
        return self.rank + " " + self.suit


class deck:
    def __init__(self):
        """Every suit with every rank."""
        pairs = itertools.product("♣♦♥♠", "A K Q J 10 9 8 7 6 5 4 3 2".split())
        self.cards = [card(suit, rank) for suit, rank in pairs]

    def shuffle(self):
        """Shuffle in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Next card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """A hand for somebody."""
        self.owner, self.cards = owner, []

    def add(self, card):
        """Grow the hand."""
        self.cards = self.cards + [card]

    def showFirst(self):
        """Just the up card."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Labels with commas."""
        print(*(c.cardInfo() for c in self.cards), sep=", ")

    def showHand(self):
        """Full report."""
        print(self.owner, "has", end=" ")
        self.cardList()
        print("for a tally of", self.tally())

    def tally(self):
        """Hard total, plus ten when an ace fits."""
        hard = 0
        for c in self.cards:
            hard += int(c.rank) if c.rank.isdigit() else 1 if c.rank == "A" else 10
        soft = hard <= 11 and "A" in [c.rank for c in self.cards]
        return hard + 10 * soft


def record(word, why):
    """Tell the result and remember it."""
    history.append(word)
    print(why)
    print(history.count("win"), "wins,", history.count("loss"), "losses,",
          history.count("draw"), "draws")


def settle(player, dealer):
    """Compare the totals."""
    if player > 21:
        record("loss", "Bust! You lose.")
    elif dealer > 21:
        record("win", "Dealer busts, you win.")
    elif player == dealer:
        record("draw", "A draw.")
    elif player > dealer:
        record("win", "You win.")
    else:
        record("loss", "Dealer wins.")


def table():
    """Play out a deal."""
    pack = deck()
    pack.shuffle()
    dealer, player = hand("Dealer"), hand()
    for n in range(4):
        (dealer if n < 2 else player).add(pack.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and input("h to hit, s to stand: ").lower().startswith("h"):
        player.add(pack.draw())
        player.showHand()
    if player.tally() < 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()
    settle(player.tally(), dealer.tally())


def goodbye():
    """Report on the whole evening."""
    print("\n===== THANKS FOR PLAYING =====")
    for number, word in enumerate(history, 1):
        print("Round", number, "was a", word)
    print("You won", round(100 * history.count("win") / len(history)), "% of the time")
    if history.count("win") > history.count("loss"):
        print("Overall YOU WIN, you beat the dealer!")
    else:
        print("The house always wins. Better luck next time!")


while not history or input("Deal again? (y/n) ").lower() != "n":
    table()
goodbye()
