"""A console game of twenty-one."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 1
RANKS = range(1, 14)


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        names = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        """Return the points for this card."""
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        """Build the cards."""
        self.contents = []
        for suit in SUITS:
            for rank in RANKS:
                self.contents.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        self.contents = random.sample(self.contents, len(self.contents))

    def draw(self):
        """Hand out one card."""
        return self.contents.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Take a card."""
        self.contents.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print(self.owner + ":", self.contents[0].cardInfo())

    def cardList(self):
        """Print the cards held."""
        for each in self.contents:
            print("   " + each.cardInfo())

    def showHand(self):
        """Print owner, cards and value."""
        print(self.owner + ":")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        """Work out what the hand is worth."""
        total = 0
        for each in self.contents:
            total += each.value()
        for dealt in self.contents[:2]:
            if dealt.rank == ACE and total > 21:
                total -= 10
        return total


def main():
    """Keep playing until the player stops."""
    totals = dict(win=0, loss=0, draw=0)
    stock = deck()
    stock.shuffle()
    running = True
    while running:
        if len(stock.contents) < 26:
            stock = deck()
            stock.shuffle()
        play_round(stock, totals)
        running = go_on()


def play_round(stock, totals):
    """Play a single round."""
    print("===== next hand =====")
    player, house = deal(stock)
    house.showFirst()
    player.showHand()
    player_turn(stock, player, house)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(stock, house)
    house.showHand()
    outcome = settle(player, house)
    totals[outcome] += 1
    show_score(totals)


def go_on():
    """Ask about another round."""
    while True:
        reply = input("1) Next hand  2) Exit > ").strip().lower()
        if reply == "1":
            return True
        if reply == "2":
            return False
        print("Invalid choice.")


def show_score(totals):
    """Print the running score."""
    wins, losses, draws = totals["win"], totals["loss"], totals["draw"]
    print(f"W {wins} - L {losses} - D {draws}")


def settle(player, house):
    """Find out who won."""
    mine, theirs = player.tally(), house.tally()
    if mine > 21:
        print("Result: you bust, dealer wins")
        return "loss"
    if natural(player) and not natural(house):
        print("Result: blackjack, you win")
        return "win"
    if theirs > 21:
        print("Result: dealer bust, you win")
        return "win"
    if mine > theirs:
        print("Result: you win")
        return "win"
    if mine < theirs:
        print("Result: dealer wins")
        return "loss"
    print("Result: push")
    return "draw"


def natural(held):
    """Tell whether this is a blackjack."""
    return len(held.contents) == 2 and held.tally() == 21


def dealer_turn(stock, house):
    """Play for the dealer."""
    while True:
        if house.tally() >= 17:
            break
        house.add(stock.draw())


def player_turn(stock, player, house):
    """Let the player take cards."""
    while player.tally() < 21:
        if not wants_card():
            break
        drawn = stock.draw()
        print("Dealt to you:", drawn.cardInfo())
        player.add(drawn)
        print("Value:", player.tally())


def wants_card():
    """Ask whether to take a card."""
    while True:
        reply = input("1) Hit  2) Stand > ").strip().lower()
        if reply in ("1", "2"):
            return reply == "1"
        print("Invalid choice.")


def deal(stock):
    """Give out the starting cards."""
    player, house = hand("Player"), hand("Dealer")
    for seat in (house, house, player, player):
        seat.add(stock.draw())
    return player, house


if __name__ == "__main__":
    main()
