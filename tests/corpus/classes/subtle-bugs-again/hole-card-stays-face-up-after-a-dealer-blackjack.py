# Lab: blackjack with classes
import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Jack", "Queen", "King"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Player wins.", "Dealer wins.", "Push."]


class card:
    # One playing card.

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Give back the name of this card.
        return self.rank + " of " + self.suit

    def worth(self):
        # How much the card is worth at most.
        if self.rank == "Ace":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    # A pack of cards.

    def __init__(self):
        # Build the full pack.
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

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
        # Take one more card.
        self.cards.append(card)

    def showFirst(self):
        # Print the first card.
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        # Print the cards one under another.
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        # Show everything about this hand.
        print("--", self.owner, "--")
        self.cardList()
        print("worth" + " " + str(self.tally()))

    def tally(self):
        # Count aces as 1, then raise one if there is room.
        total = 0
        has_ace = False
        for item in self.cards:
            if item.worth() == 11:
                has_ace = True
                total += 1
            else:
                total += item.worth()
        if has_ace and total <= 11:
            total += 10
        return total


def shuffled_deck():
    # Get a full, shuffled deck.
    pack = deck()
    pack.shuffle()
    return pack


def start_hands(pack):
    # Give out the first four cards.
    player, dealer = hand(), hand("Dealer")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def get_choice(question, allowed):
    # Get a proper answer.
    answer = input(question).lower()
    while answer not in allowed:
        print("Invalid input!")
        answer = input(question).lower()
    return answer


def play_again():
    # False when the player has had enough.
    answer = get_choice("Play again? (y/n) ", ("y", "n"))
    return answer != "n"


def take_turn(pack, player):
    # Hit until standing, 21 or bust.
    while player.tally() < 21:
        if get_choice("[H]it [S]tand: ", ["h", "s"]) == "s":
            break
        drawn = pack.draw()
        player.add(drawn)
        print("You get:", drawn.cardInfo())
        print("worth", player.tally())


def play_dealer(pack, player, dealer):
    # Play the house's hand.
    while player.tally() < 22 and dealer.tally() <= 16:
        print("The dealer takes one.")
        dealer.add(pack.draw())


def outcome(player, dealer):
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


def wrap_up(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = outcome(player, dealer)
    print(MESSAGES[result])
    return result


def show_score(score):
    # Print the results so far.
    print("Won {}, lost {}, drawn {}".format(score[WIN], score[LOSS], score[DRAW]))


class Table:
    # The game and everything it has to remember.

    def __init__(self):
        # No results yet, and the dealer's card is down.
        self.score = [0, 0, 0]
        self.face_up = False

    def show(self, player, dealer):
        # Print both sides of the table.
        player.showHand()
        if self.face_up:
            dealer.showHand()
        else:
            dealer.showFirst()

    def play(self):
        # Play one round.
        pack = shuffled_deck()
        player, dealer = start_hands(pack)
        if dealer.tally() == 21:
            self.face_up = True
        self.show(player, dealer)
        if dealer.tally() != 21:
            take_turn(pack, player)
            play_dealer(pack, player, dealer)
        self.score[wrap_up(player, dealer)] += 1
        show_score(self.score)


def main():
    # Play rounds at one table.
    table = Table()
    table.play()
    while play_again():
        table.play()


main()
