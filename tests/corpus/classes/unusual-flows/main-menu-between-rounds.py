"""Blackjack with a main menu."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    def __init__(self, suit, rank):
        """Store the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of the card."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Build all 52 cards."""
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
        """Make an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print just the first card."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print each card on its own line."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Print owner, cards and tally."""
        print(self.owner + " has:")
        self.cardList()
        print("  Tally:", self.tally())

    def tally(self):
        """Add up the cards."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                total += 11
                aces += 1
            elif held.rank in ["Jack", "Queen", "King"]:
                total += 10
            else:
                total += int(held.rank)
        # turn aces into ones until it fits
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def show_menu():
    """Print the menu and return what was picked."""
    print()
    print("===== MAIN MENU =====")
    print("1) Read the rules")
    print("2) Play a round")
    print("3) See the scoreboard")
    print("4) Exit")
    return input("Select an option: ").strip()


def show_rules():
    """Explain the game."""
    print("Get closer to 21 than the dealer without going over.")
    print("Picture cards are worth ten. Aces are worth one or eleven.")
    input("Press Enter to go back to the menu")


def show_score(score):
    """Print the scoreboard."""
    print("Wins:", score["win"], " Losses:", score["loss"], " Draws:", score["draw"])


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21:
        print("1) Hit")
        print("2) Stand")
        option = input("Select an option: ").strip()
        if option == "1":
            player.add(pack.draw())
            player.showHand()
        elif option == "2":
            return
        else:
            print("That is not on the menu.")


def dealer_turn(pack, dealer):
    """The dealer draws up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(player, dealer):
    """Return win, loss or draw."""
    mine = player.tally()
    theirs = dealer.tally()
    if mine > 21:
        return "loss"
    if theirs == 21 and len(dealer.cards) == 2:
        if mine == 21 and len(player.cards) == 2:
            return "draw"
        return "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    if mine == theirs:
        return "draw"
    return "loss"


def play_round():
    """Play one round and return the result."""
    pack = deck()
    pack.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    player_turn(pack, player)
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    dealer.showHand()
    return judge(player, dealer)


def main():
    """Keep coming back to the menu."""
    score = {"win": 0, "loss": 0, "draw": 0}
    messages = {"win": "You win!", "loss": "The dealer wins.", "draw": "It's a draw."}
    option = ""
    while option != "4":
        option = show_menu()
        if option == "1":
            show_rules()
        elif option == "2":
            result = play_round()
            print(messages[result])
            score[result] += 1
            show_score(score)
        elif option == "3":
            show_score(score)
        elif option != "4":
            print("That is not on the menu.")
    print("Goodbye")


if __name__ == "__main__":
    main()
