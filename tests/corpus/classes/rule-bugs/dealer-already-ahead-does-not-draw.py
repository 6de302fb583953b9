import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    # Store the suit and the rank
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Give the card's name as text
    def cardInfo(self):
        return str(NAMES.get(self.rank, self.rank)) + " of " + str(self.suit)


class deck:
    # Build one card for each suit and rank
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in range(1, 14):
                self.cards.append(card(suit, rank))

    # Mix up the cards
    def shuffle(self):
        random.shuffle(self.cards)

    # Take a card off the deck
    def draw(self):
        c = self.cards[0]
        del self.cards[0]
        return c


class hand:
    # Make an empty hand for its owner
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # Put a card in the hand
    def add(self, card):
        self.cards.append(card)

    # Show only the first card
    def showFirst(self):
        print(self.cards[0].cardInfo())

    # Show all of the cards
    def cardList(self):
        print(", ".join(c.cardInfo() for c in self.cards))

    # Show the owner, cards and total
    def showHand(self):
        print(self.owner + "'s hand:")
        self.cardList()
        print(f"Tally: {self.tally()}")

    # Add up the hand
    def tally(self):
        total = 0
        aces = 0
        for c in self.cards:
            if c.rank == 1:
                aces += 1
            elif c.rank > 10:
                total += 10
            else:
                total += c.rank
        total += aces
        if aces > 0 and total + 10 <= 21:
            total += 10
        return total


# Ask until one of the allowed letters is typed
def get_letter(message, allowed):
    letter = input(message).lower()
    while letter not in allowed:
        letter = input("Sorry? " + message).lower()
    return letter


# What happens after the player stands
def after_stand(player, dealer, the_deck):
    if dealer.tally() > player.tally():
        return "dealer"
    while dealer.tally() < 17:
        print("The dealer hits.")
        dealer.add(the_deck.draw())
    if dealer.tally() > 21 or dealer.tally() < player.tally():
        return "player"
    if dealer.tally() > player.tally():
        return "dealer"
    return "push"


# The player's choices, one call for each
def next_move(player, dealer, the_deck):
    player.showHand()
    if player.tally() > 21:
        return "dealer"
    if player.tally() == 21:
        if len(player.cards) == 2 and dealer.tally() == 21:
            return "push"
        return "player"
    if get_letter("Hit or stand (h/s)? ", ["h", "s"]) == "s":
        return after_stand(player, dealer, the_deck)
    player.add(the_deck.draw())
    return next_move(player, dealer, the_deck)


# Deal a round and return who won it
def new_round():
    the_deck = deck()
    the_deck.shuffle()
    player = hand()
    dealer = hand("Dealer")
    dealer.add(the_deck.draw())
    dealer.add(the_deck.draw())
    player.add(the_deck.draw())
    player.add(the_deck.draw())
    print("\nThe dealer's first card:")
    dealer.showFirst()
    winner = next_move(player, dealer, the_deck)
    dealer.showHand()
    return winner


# Main program
def main():
    totals = {"player": 0, "dealer": 0, "push": 0}
    letter = "y"
    while letter == "y":
        winner = new_round()
        totals[winner] = totals[winner] + 1
        if winner == "push":
            print("It's a push.")
        else:
            print("The " + winner + " wins.")
        print(totals["player"], "wins,", totals["dealer"], "losses,", totals["push"], "pushes")
        letter = get_letter("Would you like to play again (y/n)? ", ["y", "n"])


main()
