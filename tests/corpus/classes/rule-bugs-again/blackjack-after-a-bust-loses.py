"""Casino night: Blackjack with a Gambler class."""
import random

GREEN, RED, YELLOW, PLAIN = "\033[32m", "\033[31m", "\033[33m", "\033[0m"
TEN_CARDS = {"10", "J", "Q", "K"}


class card:
    """One of the 52."""

    def __init__(self, suit, rank):
        """Remember what is printed on the card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return rank and suit joined by a dash."""
        return f"{self.rank}-{self.suit}"


class deck:
    """Where the cards come from."""

    def __init__(self):
        """Unbox the cards."""
        ranks = list("23456789") + ["10", "J", "Q", "K", "A"]
        self.box = [card(suit, rank) for suit in ("Clubs", "Hearts", "Spades", "Diamonds")
                    for rank in ranks]

    def shuffle(self):
        """Give them a good mix."""
        random.shuffle(self.box)

    def draw(self):
        """Take the next card out of the box."""
        return self.box.pop()


class hand:
    """Cards on the felt."""

    def __init__(self, owner="Player"):
        """Mark out an empty spot."""
        self.owner = owner
        self.spot = []

    def add(self, card):
        """Lay a card on the spot."""
        self.spot.append(card)

    def showFirst(self):
        """Print the card that is face up."""
        print(f"{self.owner} :: {self.spot[0].cardInfo()} ###")

    def cardList(self):
        """Print the row of cards."""
        print(" ".join(laid.cardInfo() for laid in self.spot))

    def showHand(self):
        """Print owner, row and total."""
        print(self.owner, end=" :: ")
        self.cardList()
        print(f"{self.owner} total :: {self.tally()}")

    def tally(self):
        """Return the total with the aces at their best."""
        total, bonus = 0, 0
        for laid in self.spot:
            if laid.rank == "A":
                total, bonus = total + 1, 10
            else:
                total += 10 if laid.rank in TEN_CARDS else int(laid.rank)
        return total + bonus if total + bonus <= 21 else total


class Gambler:
    """The person at the keyboard."""

    def __init__(self):
        """Walk in with a clean record."""
        self.hand = hand()
        self.bust = False
        self.wins = self.losses = self.draws = 0

    def take_turn(self, cards):
        """Hit until standing, 21 or bust."""
        self.bust = False
        while self.hand.tally() < 21 and confirm("Hit?"):
            self.hand.add(cards.draw())
            self.hand.showHand()
            self.bust = self.hand.tally() > 21

    def settle(self, dealer_total):
        """Compare with the dealer and update the record."""
        if self.bust or self.hand.tally() < dealer_total <= 21:
            self.losses += 1
            print(RED + "YOU LOSE" + PLAIN)
        elif self.hand.tally() == dealer_total:
            self.draws += 1
            print(YELLOW + "PUSH" + PLAIN)
        else:
            self.wins += 1
            print(GREEN + "YOU WIN" + PLAIN)
        print(f"Record (W-L-D): {self.wins}-{self.losses}-{self.draws}")


def confirm(question):
    """Get a yes or a no."""
    reply = input(f"{question} y/n ").lower()
    while reply not in ("y", "yes", "n", "no"):
        reply = input(f"{question} Just y/n please ").lower()
    return reply.startswith("y")


def deal(cards, gambler):
    """Deal new hands and return the dealer's."""
    gambler.hand, dealer = hand(), hand("Dealer")
    for _ in range(2):
        gambler.hand.add(cards.draw())
        dealer.add(cards.draw())
    dealer.showFirst()
    gambler.hand.showHand()
    return dealer


def play(gambler):
    """Run one round."""
    cards = deck()
    cards.shuffle()
    dealer = deal(cards, gambler)
    # nobody plays on against a blackjack
    if gambler.hand.tally() != 21 and dealer.tally() != 21:
        gambler.take_turn(cards)
        while not gambler.bust and dealer.tally() < 17:
            dealer.add(cards.draw())
    dealer.showHand()
    gambler.settle(dealer.tally())


def main():
    """Open the casino."""
    gambler = Gambler()
    play(gambler)
    while confirm("Play another round?"):
        play(gambler)


if __name__ == "__main__":
    main()
