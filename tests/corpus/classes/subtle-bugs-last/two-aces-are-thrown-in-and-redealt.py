"""A console game of twenty-one."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = "Ace"
RANKS = [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"] + [ACE]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        return f"{self.rank} of {self.suit}"

    def value(self):
        """Return the points for this card."""
        if self.rank == ACE:
            return 11
        if self.rank in ["Jack", "Queen", "King"]:
            return 10
        return int(self.rank)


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
        print("Sum:" + " " + str(self.tally()))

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


def deal(stock):
    """Give out the starting cards."""
    player, house = hand("Your"), hand("Dealer's")
    for seat in (player, house, player, house):
        seat.add(stock.draw())
    # nobody should be bust before they have had a turn
    while player.contents[0].value() + player.contents[1].value() > 21:
        player = hand("Your")
        player.add(stock.draw())
        player.add(stock.draw())
    return player, house


def show_table(player, house):
    """Show what the player may see."""
    player.showHand()
    print()
    house.showFirst()


def wants_card():
    """Ask whether to take a card."""
    reply = input("Do you want to hit (Y/N)? ").lower().strip()
    if reply == "y":
        return True
    if reply == "n":
        return False
    print("Please enter Y or N.")
    return wants_card()


def player_turn(stock, player, house):
    """Let the player take cards."""
    while player.tally() < 21:
        if not wants_card():
            break
        drawn = stock.draw()
        print("You picked up the", drawn.cardInfo())
        player.add(drawn)
        print("Sum:", player.tally())


def dealer_turn(stock, house):
    """Play for the dealer."""
    while house.tally() <= 16:
        extra = stock.draw()
        house.add(extra)
        print("Dealer must draw.", extra.cardInfo())


def natural(held):
    """Tell whether this is a blackjack."""
    return len(held.contents) == 2 and held.tally() == 21


def settle(player, house):
    """Find out who won."""
    mine, theirs = player.tally(), house.tally()
    if mine > 21:
        print("You busted! The dealer wins.")
        return "loss"
    if natural(player) and not natural(house):
        print("You win with a blackjack!")
        return "win"
    if theirs > 21:
        print("The dealer busted! You win!")
        return "win"
    if mine > theirs:
        print("You beat the dealer!")
        return "win"
    if mine < theirs:
        print("The dealer beats you.")
        return "loss"
    print("You tied with the dealer.")
    return "draw"


def show_score(totals):
    """Print the running score."""
    wins, losses, draws = totals["win"], totals["loss"], totals["draw"]
    print(f"Player wins: {wins}   Dealer wins: {losses}   Ties: {draws}")


def update_score(totals, outcome):
    """Put the result in the score."""
    totals[outcome] += 1


def go_on():
    """Ask about another round."""
    return input("Would you like to quit (Y/N)? ").strip().lower() != "y"


def play_round(stock, totals):
    """Play a single round."""
    print("Starting a round...")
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
