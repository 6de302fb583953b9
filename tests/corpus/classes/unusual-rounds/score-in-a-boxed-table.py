"""Blackjack lab. The score is printed in a little table."""
import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Save the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of the card."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Make all 52 cards."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take the top card off."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print just the first card."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards one under the other."""
        for held in self.cards:
            print("  -", held.cardInfo())

    def showHand(self):
        """Print name, cards and total."""
        print(self.owner + ":")
        self.cardList()
        print("  total", self.tally())

    def tally(self):
        """Add up the hand, dropping aces to 1 when needed."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def print_table(played, wins, losses, draws):
    """Draw the score table."""
    border = "+--------+--------+--------+--------+"
    print(border)
    print("| Played |  Wins  | Losses | Draws  |")
    print(border)
    print(f"|{played:^8}|{wins:^8}|{losses:^8}|{draws:^8}|")
    print(border)


def player_turn(pack, player):
    """Ask until the player stands or has 21 or more."""
    while player.tally() < 21:
        choice = input("1) Hit\n2) Stand\nChoose: ").strip()
        if choice == "1":
            player.add(pack.draw())
            player.showHand()
        elif choice == "2":
            return
        else:
            print("That is not on the menu.")


def dealer_turn(pack, dealer):
    """The dealer goes up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def winner(player, dealer):
    """Return the name of the winner, or Nobody."""
    if player.tally() > 21:
        return "Dealer"
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "Player"
    if player.tally() < dealer.tally():
        return "Dealer"
    return "Nobody"


def play_round():
    """Play one round and return the winner."""
    pack = deck()
    pack.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    # with 21 from the deal nobody takes any more cards
    if player.tally() != 21:
        player_turn(pack, player)
        if player.tally() <= 21:
            dealer_turn(pack, dealer)
    dealer.showHand()
    return winner(player, dealer)


def main():
    """Keep playing and counting."""
    count = {"Player": 0, "Dealer": 0, "Nobody": 0}
    choice = "1"
    while choice == "1":
        name = play_round()
        count[name] += 1
        print("Winner:", name)
        print_table(sum(count.values()), count["Player"], count["Dealer"], count["Nobody"])
        choice = ""
        while choice not in ("1", "2"):
            choice = input("1) New round\n2) Exit\nChoose: ").strip()


if __name__ == "__main__":
    main()
