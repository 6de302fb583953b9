# Blackjack with one deck that gets replaced when it is low
import random


class card:
    def __init__(self, suit, rank):
        # two attributes
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # joined together
        return str(self.rank) + " of " + self.suit


class deck:
    def __init__(self):
        # nested loop for 52
        self.cards = []
        for suit in ["Hearts", "Clubs", "Diamonds", "Spades"]:
            for rank in ["Jack", "Queen", "King", "Ace"] + list(range(2, 11)):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # built in shuffle
        random.shuffle(self.cards)

    def draw(self):
        # last card
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # name and list
        self.owner = owner
        self.cards = []

    def add(self, card):
        # onto the list
        self.cards.append(card)

    def showFirst(self):
        # for the dealer
        print(self.owner + " up card: " + self.cards[0].cardInfo())

    def cardList(self):
        # one per line
        for c in self.cards:
            print("  + " + c.cardInfo())

    def showHand(self):
        # looks like a sum
        print(self.owner)
        self.cardList()
        print("  = " + str(self.tally()))

    def tally(self):
        # ace is 1, plus 10 if there is room
        total = 0
        extra = 0
        for c in self.cards:
            if c.rank == "Ace":
                total += 1
                extra = 10
            elif str(c.rank).isdigit():
                total += c.rank
            else:
                total += 10
        if total + extra <= 21:
            total += extra
        return total


def check_deck(shoe):
    # swap in a new deck if we might run out
    if len(shoe.cards) < 20:
        print("Deck is low, opening a new one")
        shoe = deck()
        shoe.shuffle()
    print("Cards in the deck:", len(shoe.cards))


def hit_loop(shoe, player):
    # the player's choices
    while player.tally() < 21:
        choice = input("Hit [h] / Stand [s]: ").lower()
        if choice == "s":
            return
        elif choice == "h":
            player.add(shoe.draw())
            player.showHand()


def do_round(shoe):
    # gives back the message
    player = hand()
    dealer = hand("Dealer")
    for h in [player, player, dealer, dealer]:
        h.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() < 21:
        hit_loop(shoe, player)
        if player.tally() > 21:
            return "You lose"
        while dealer.tally() < 17:
            dealer.add(shoe.draw())
    dealer.showHand()
    if dealer.tally() > 21 or dealer.tally() < player.tally():
        return "You win"
    if dealer.tally() > player.tally():
        return "You lose"
    return "Push"


def main():
    # same deck for every round
    shoe = deck()
    shoe.shuffle()
    seen = {"You win": 0, "You lose": 0, "Push": 0}
    again = "y"
    while again != "n":
        check_deck(shoe)
        message = do_round(shoe)
        print(message + "!")
        seen[message] += 1
        print("W", seen["You win"], "/ L", seen["You lose"], "/ D", seen["Push"])
        again = input("Again [y] / Stop [n]: ").lower()


main()
