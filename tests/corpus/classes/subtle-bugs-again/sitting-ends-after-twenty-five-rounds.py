# Blackjack
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You beat the dealer.", "The house wins this round.", "That is a push."]


class card:
    # One playing card.

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Rank and suit as one string.
        return "-".join([self.rank, self.suit])

    def value(self):
        # Points for this card, with an ace as 11.
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "A" else 10


class deck:
    # A pack of cards.

    def __init__(self):
        # Make one card of every rank in every suit.
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # Mix up the order.
        random.shuffle(self.contents)

    def draw(self):
        # Remove the first card and return it.
        return self.contents.pop(0)


class hand:
    # The cards somebody holds.

    def __init__(self, owner="Player"):
        # Start with nothing in the hand.
        self.owner = owner
        self.contents = []

    def add(self, card):
        # Take one more card.
        self.contents.append(card)

    def showFirst(self):
        # Print the first card.
        first = self.contents[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        # Print the cards one under another.
        for item in self.contents:
            print("   " + item.cardInfo())

    def showHand(self):
        # Show everything about this hand.
        print("--", self.owner, "--")
        self.cardList()
        print("Points:" + " " + str(self.tally()))

    def tally(self):
        # Count aces as 1, then raise one if there is room.
        total = 0
        has_ace = False
        for item in self.contents:
            if item.value() == 11:
                has_ace = True
                total += 1
            else:
                total += item.value()
        if has_ace and total <= 11:
            total += 10
        return total


def new_pack():
    # Get a full, shuffled deck.
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack):
    # Give out the first four cards.
    player, dealer = hand(), hand("House")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def display(player, dealer):
    # Show what the player may see.
    print("* * *")
    dealer.showFirst()
    player.showHand()


def ask_key(question, allowed):
    # Keep asking until the answer is one we know.
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Please use one of the choices.")


def again():
    # False when the player has had enough.
    answer = ask_key("[Q]uit or [C]ontinue: ", ("c", "q"))
    return answer != "q"


def playerMoves(pack, player):
    # Hit until standing, 21 or bust.
    while player.tally() < 21:
        if ask_key("1) Hit  2) Stand > ", ["1", "2"]) == "2":
            break
        drawn = pack.draw()
        player.add(drawn)
        print("New card ->", drawn.cardInfo())
        print("Points:", player.tally())


def play_dealer(pack, player, dealer):
    # The dealer draws to 17 unless the player is bust.
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def judge(player, dealer):
    # Work out how the round ended for the player.
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.contents) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def finish_round(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = judge(player, dealer)
    print(MESSAGES[result])
    return result


def print_score(score):
    # Print the results so far.
    print("Wins: {} Losses: {} Draws: {}".format(score[WIN], score[LOSS], score[DRAW]))


def one_round(pack):
    # Play a round and return its result.
    player, dealer = deal(pack)
    display(player, dealer)
    playerMoves(pack, player)
    play_dealer(pack, player, dealer)
    return finish_round(player, dealer)


def main():
    # Play the rounds.
    score = {WIN: 0, LOSS: 0, DRAW: 0}
    # more rounds than anyone will want
    for number in range(1, 26):
        print("Round", number)
        score[one_round(new_pack())] += 1
        print_score(score)
        if not again():
            break
    print("Thanks for playing.")


main()
