"""A console game of Blackjack against the dealer."""
import random

SUITS = ["Clubs♣", "Hearts♥", "Spades♠", "Diamonds♦"]
RANKS = ["Ace"] + [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = [">>> YOU WIN", ">>> YOU LOSE", ">>> DRAW"]


class card:
    # One playing card.

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Rank and suit as one string.
        return " of ".join([self.rank, self.suit])

    def value(self):
        # Points for this card, with an ace as 11.
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "Ace" else 10


class deck:
    # A pack of cards.

    def __init__(self):
        # Make one card of every rank in every suit.
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # Mix up the order.
        random.shuffle(self.cards)

    def draw(self):
        # Remove the first card and return it.
        return self.cards.pop(0)


class hand:
    # The cards somebody holds.

    def __init__(self, owner="Player"):
        # Start with nothing in the hand.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Put a card at the end of the hand.
        self.cards = self.cards + [card]

    def showFirst(self):
        # Print the first card.
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        # Print all the cards on one line.
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        # Print the owner, the cards and the total.
        print(self.owner + ":")
        self.cardList()
        print("Value =", self.tally())

    def tally(self):
        # Add up the hand, lowering aces while it is too big.
        values = [item.value() for item in self.cards]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def shuffled_deck():
    # Get a full, shuffled deck.
    pack = deck()
    pack.shuffle()
    return pack


def dealCards(pack):
    # Make both starting hands.
    dealer = hand("Dealer")
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    player = hand()
    player.add(pack.draw())
    player.add(pack.draw())
    return player, dealer


def display(player, dealer):
    # Show what the player may see.
    print("dealing new cards")
    dealer.showFirst()
    player.showHand()


def get_choice(question, allowed):
    # Keep asking until the answer is one we know.
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Sorry, try again.")


def hit_wanted():
    # True for a hit and False for a stand.
    return get_choice("1) Hit  2) Stand > ", ["1", "2"]) == "1"


def again():
    # False when the player has had enough.
    answer = get_choice("Play again? (y/n) ", ("y", "n"))
    return answer != "n"


def take_turn(pack, player):
    # Offer one card, then offer again.
    if player.tally() >= 21 or not hit_wanted():
        return
    drawn = pack.draw()
    print("New card ->", drawn.cardInfo())
    player.add(drawn)
    player.showHand()
    take_turn(pack, player)


def house_plays(pack, player, dealer):
    # The dealer draws to 17 unless the player is bust.
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def who_won(player, dealer):
    # Compare the two hands.
    dealer_blackjack = dealer.tally() == 21 and len(dealer.cards) == 2
    # a bust loses whatever the dealer has
    if player.tally() > 21:
        result = LOSS
    elif player.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif dealer.tally() > 21 or player.tally() > dealer.tally():
        result = WIN
    elif player.tally() < dealer.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def finish_round(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = who_won(player, dealer)
    print(MESSAGES[result])
    return result


def print_score(score):
    # Print the results so far.
    print("So far: {} wins, {} losses, {} ties".format(score[WIN], score[LOSS], score[DRAW]))


def collect(pack, hands):
    # Put the hands still on the table back, and shuffle.
    for seat in hands:
        # a bust hand is already out of the game
        if seat.tally() <= 21:
            pack.cards.extend(seat.cards)
    pack.shuffle()


def main():
    # Play with a single deck.
    pack = shuffled_deck()
    score = [0, 0, 0]
    while True:
        player, dealer = dealCards(pack)
        display(player, dealer)
        take_turn(pack, player)
        house_plays(pack, player, dealer)
        score[finish_round(player, dealer)] += 1
        print_score(score)
        collect(pack, [player, dealer])
        if not again():
            break


if __name__ == "__main__":
    main()
