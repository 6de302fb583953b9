# Lab: classes and Blackjack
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
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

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
        first = self.contents[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        """Print the cards held."""
        print(", ".join(each.cardInfo() for each in self.contents))

    def showHand(self):
        """Print owner, cards and value."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("Value:" + " " + str(self.tally()))

    def tally(self):
        """Work out what the hand is worth."""
        total = 0
        aces = 0
        for each in self.contents:
            total += each.value()
            if each.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def main():
    """Keep playing until the player stops."""
    totals = {"win": 0, "loss": 0, "draw": 0}
    while True:
        stock = deck()
        stock.shuffle()
        play_round(stock, totals)
        if not go_on():
            break


def play_round(stock, totals):
    """Play a single round."""
    print("===== next hand =====")
    player, house = deal(stock)
    player.showHand()
    print()
    house.showFirst()
    player_turn(stock, player, house)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(stock, house)
    house.showHand()
    outcome = settle(player, house)
    totals[outcome] += 1
    show_score(totals)


def go_on():
    """Ask about another round."""
    reply = input("1) Next hand  2) Exit > ").strip().lower()
    if reply == "2":
        return False
    while reply != "1":
        print("Invalid choice.")
        reply = input("1) Next hand  2) Exit > ").strip().lower()
    return True


def show_score(totals):
    """Print the running score."""
    wins, losses, draws = totals["win"], totals["loss"], totals["draw"]
    print(f"W {wins} - L {losses} - D {draws}")


def settle(player, house):
    """Find out who won."""
    if player.tally() > 21:
        outcome, text = "loss", "Result: you bust, dealer wins"
    elif house.tally() > 21:
        outcome, text = "win", "Result: dealer bust, you win"
    elif player.tally() == house.tally():
        outcome, text = "draw", "Result: push"
    elif player.tally() > house.tally():
        outcome, text = "win", "Result: you win"
    else:
        outcome, text = "loss", "Result: dealer wins"
    print(text)
    return outcome


def natural(held):
    """Tell whether this is a blackjack."""
    return len(held.contents) == 2 and held.tally() == 21


def dealer_turn(stock, house):
    """Play for the dealer."""
    while house.tally() < 17:
        print("Dealer hits...")
        house.add(stock.draw())


def player_turn(stock, player, house):
    """Let the player take cards."""
    playing = player.tally() < 21
    while playing:
        if wants_card():
            player.add(stock.draw())
            player.showHand()
            playing = player.tally() < 21
        else:
            playing = False


def wants_card():
    """Ask whether to take a card."""
    reply = input("1) Hit  2) Stand > ").lower()
    while reply != "1" and reply != "2":
        print("Invalid choice.")
        reply = input("1) Hit  2) Stand > ").lower()
    return reply == "1"


def deal(stock):
    """Give out the starting cards."""
    player = hand("Player")
    house = hand("Dealer")
    for _ in range(2):
        player.add(stock.draw())
        house.add(stock.draw())
    return player, house


if __name__ == "__main__":
    main()
