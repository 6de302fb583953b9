"""A console game of Blackjack against the dealer."""
import random

SUITS = ["Clubs♣", "Hearts♥", "Spades♠", "Diamonds♦"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Jack", "Queen", "King"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You beat the dealer.", "The house wins this round.", "That is a push."]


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
        # Swap each place with a random earlier one.
        for place in range(len(self.cards) - 1, 0, -1):
            other = random.randint(0, place)
            self.cards[place], self.cards[other] = self.cards[other], self.cards[place]

    def draw(self):
        # Remove the first card and return it.
        return self.cards.pop(0)


class hand:
    # The cards somebody holds.

    def __init__(self, owner="Player"):
        # An empty hand with no aces.
        self.owner = owner
        self.cards = []
        self.aces = 0

    def empty(self):
        # Throw the cards in.
        self.cards = []

    def add(self, card):
        # Take a card and note if it is an ace.
        self.cards.append(card)
        if card.worth() == 11:
            self.aces += 1

    def showFirst(self):
        # Print the first card.
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        # Print the cards one under another.
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        # Print the owner, the cards and the total.
        print(self.owner + ":")
        self.cardList()
        print("worth", self.tally())

    def tally(self):
        # Total, with 10 off for each ace if needed.
        total = sum(item.worth() for item in self.cards)
        for _ in range(self.aces):
            if total > 21:
                total -= 10
        return total


def makeDeck():
    # Get a full, shuffled deck.
    pack = deck()
    pack.shuffle()
    return pack


def show_table(player, dealer):
    # Show what the player may see.
    print("dealing new cards")
    dealer.showFirst()
    player.showHand()


def readAnswer(question, allowed):
    # Keep asking until the answer is one we know.
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("That is not an option.")


def hit_wanted():
    # True for a hit and False for a stand.
    return readAnswer("1) Hit  2) Stand > ", ["1", "2"]) == "1"


def again():
    # Find out if there is another round.
    return readAnswer("[Q]uit or [C]ontinue: ", ["c", "q"]) == "c"


def player_turn(pack, player):
    # Offer one card, then offer again.
    if player.tally() >= 21 or not hit_wanted():
        return
    drawn = pack.draw()
    print("New card ->", drawn.cardInfo())
    player.add(drawn)
    player.showHand()
    player_turn(pack, player)


def house_plays(pack, player, dealer):
    # The dealer draws to 17 unless the player is bust.
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def findWinner(player, dealer):
    # Work out how the round ended for the player.
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.cards) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def settle(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = findWinner(player, dealer)
    print(MESSAGES[result])
    return result


def print_score(score):
    # Print the results so far.
    print("W {} / L {} / D {}".format(score[WIN], score[LOSS], score[DRAW]))


def main():
    # Use the same two hands all game.
    player, dealer = hand(), hand("The dealer")
    score = [0, 0, 0]
    while sum(score) == 0 or again():
        pack = makeDeck()
        for seat in (player, dealer):
            seat.empty()
            seat.add(pack.draw())
            seat.add(pack.draw())
        show_table(player, dealer)
        player_turn(pack, player)
        house_plays(pack, player, dealer)
        score[settle(player, dealer)] += 1
        print_score(score)


if __name__ == "__main__":
    main()
