# blackjack.py
import random

SUITS = ["♠", "♥", "♦", "♣"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]
ORDINALS = ["first", "second", "third", "fourth", "fifth",
            "sixth", "seventh", "eighth", "ninth", "tenth"]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        return f"{self.rank}{self.suit}"

    def value(self):
        """Return the points for this card."""
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        """Build the cards."""
        self.contents = []
        for suit in SUITS:
            for rank in RANKS:
                self.contents.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        mixed = []
        while self.contents:
            mixed.append(self.contents.pop(random.randrange(len(self.contents))))
        self.contents = mixed

    def draw(self):
        """Hand out one card."""
        top = self.contents[0]
        self.contents = self.contents[1:]
        return top


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Take a card."""
        self.contents = self.contents + [card]

    def showFirst(self):
        """Print the face-up card."""
        print(self.owner + ":", self.contents[0].cardInfo())

    def cardList(self):
        """Print the cards held."""
        for each in self.contents:
            print("[" + each.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Print owner, cards and value."""
        print(self.owner + ":")
        self.cardList()
        print("Count:", self.tally())

    def tally(self):
        """Work out what the hand is worth."""
        low = sum(1 if each.rank == ACE else each.value() for each in self.contents)
        if low <= 11 and any(each.rank == ACE for each in self.contents):
            return low + 10
        return low


def deal(stock):
    """Give out the starting cards."""
    player = hand("Guest")
    house = hand("Croupier")
    for _ in range(2):
        player.add(stock.draw())
        house.add(stock.draw())
    return player, house


def show_table(player, house):
    """Show what the player may see."""
    house.showFirst()
    player.showHand()


def wants_card():
    """Ask whether to take a card."""
    reply = input("Will you draw or stay? [d/s] ").lower().strip()
    if reply == "d":
        return True
    if reply == "s":
        return False
    print("I did not understand that.")
    return wants_card()


def player_turn(stock, player, house):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        drawn = stock.draw()
        player.add(drawn)
        print("Here is the", drawn.cardInfo())
        player.showHand()


def dealer_turn(stock, house):
    """Play for the dealer."""
    while True:
        if house.tally() >= 17:
            break
        house.add(stock.draw())


def natural(held):
    """Tell whether this is a blackjack."""
    return len(held.contents) == 2 and held.tally() == 21


def settle(player, house):
    """Find out who won."""
    if player.tally() > 21:
        outcome, text = "loss", "Over 21. You lost."
    elif house.tally() > 21:
        outcome, text = "win", "The croupier is over 21. You won."
    elif player.tally() == house.tally():
        outcome, text = "draw", "Nobody wins, a tie."
    elif player.tally() > house.tally():
        outcome, text = "win", "Congratulations, you won."
    else:
        outcome, text = "loss", "Sorry, you lost."
    print(text)
    return outcome


def show_score(totals):
    """Print the running score."""
    wins, losses, draws = totals["win"], totals["loss"], totals["draw"]
    print(f"You have {wins} wins, {losses} losses and {draws} ties.")


def update_score(totals, outcome):
    """Put the result in the score."""
    totals[outcome] += 1


def go_on():
    """Ask about another round."""
    reply = ""
    while reply not in ["y", "n"]:
        reply = input("Keep playing? [y/n] ").lower()
    return reply == "y"


def play_round(stock, totals):
    """Play a single round."""
    print("The", ORDINALS[sum(totals.values())], "round")
    player, house = deal(stock)
    show_table(player, house)
    player_turn(stock, player, house)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(stock, house)
    house.showHand()
    outcome = settle(player, house)
    update_score(totals, outcome)
    show_score(totals)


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


if __name__ == "__main__":
    main()
