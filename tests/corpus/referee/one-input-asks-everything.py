import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    def __init__(self, suit, rank):
        """Store the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of the card."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Build all 52 cards."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take the top card off."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print(self.owner, "shows:", self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        for held in self.cards:
            print(held.cardInfo())

    def showHand(self):
        """Show owner, cards and total."""
        print(self.owner + "'s hand:")
        self.cardList()
        print("Total:", self.tally())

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
        # count aces as one when we would go bust
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def decide(player, dealer):
    """Say who won and return the result."""
    mine = player.tally()
    theirs = dealer.tally()
    if mine > 21:
        print("You bust! You lose.")
        return "loss"
    if theirs > 21:
        print("Dealer busts! You win!")
        return "win"
    if mine == 21 and len(player.cards) == 2 and not (theirs == 21 and len(dealer.cards) == 2):
        print("Blackjack! You win!")
        return "win"
    if mine > theirs:
        print("You win!")
        return "win"
    if mine < theirs:
        print("Dealer wins.")
        return "loss"
    print("It's a tie.")
    return "draw"


def deal():
    """Return a shuffled deck and two new hands."""
    pack = deck()
    pack.shuffle()
    player = hand("Player")
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return pack, player, dealer


def finish(pack, player, dealer, score):
    """Play the dealer, and count the result."""
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    score[decide(player, dealer)] += 1
    print("Wins:", score["win"], "Losses:", score["loss"], "Draws:", score["draw"])


def main():
    """Take one command at a time."""
    score = {"win": 0, "loss": 0, "draw": 0}
    pack, player, dealer = deal()
    playing = True
    while True:
        print("Hit or stand? (h/s)" if playing else "Press d to deal again, or q to quit")
        command = input().lower()
        if command == "q":
            break
        if command == "d":
            pack, player, dealer = deal()
            playing = True
        elif command == "h" and playing:
            player.add(pack.draw())
            player.showHand()
        if playing and (command == "s" or player.tally() > 21):
            finish(pack, player, dealer, score)
            playing = False


main()
