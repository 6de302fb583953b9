# Blackjack
import random

SUITS = ["spades", "clubs", "hearts", "diamonds"]
RANKS = ["ace"] + [str(number) for number in range(2, 11)] + ["jack", "queen", "king"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You win!", "You lose.", "It's a draw."]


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
        if self.rank == "ace":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    # A pack of cards.

    def __init__(self):
        # Make one card of every rank in every suit.
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # Swap every card with a random one.
        for place in range(1, len(self.cards)):
            other = random.randint(1, place)
            self.cards[place], self.cards[other] = self.cards[other], self.cards[place]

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
        # Print each card in brackets.
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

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


def new_pack():
    # Get a full, shuffled deck.
    pack = deck()
    pack.shuffle()
    return pack


def deal_hands(pack):
    # Two cards each, turn about.
    player = hand()
    dealer = hand("House")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def display(player, dealer):
    # Show what the player may see.
    print("Dealing...")
    dealer.showFirst()
    player.showHand()


def get_choice(question, allowed):
    # Keep asking until the answer is one we know.
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Please use one of the choices.")


def wants_card():
    # True for a hit and False for a stand.
    return get_choice("Your move - h to hit, s to stay: ", ["h", "s"]) == "h"


def go_on():
    # False when the player has had enough.
    answer = get_choice("One more round? yes/no: ", ("yes", "no"))
    return answer != "no"


def hit_or_stand(pack, player):
    # Offer one card, then offer again.
    if player.tally() >= 21 or not wants_card():
        return
    drawn = pack.draw()
    print("New card ->", drawn.cardInfo())
    player.add(drawn)
    player.showHand()
    hit_or_stand(pack, player)


def dealer_turn(pack, player, dealer):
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


def finish_round(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = findWinner(player, dealer)
    print(MESSAGES[result])
    return result


def show_score(score):
    # Print the results so far.
    print("Wins: {} Losses: {} Draws: {}".format(score[WIN], score[LOSS], score[DRAW]))


def run_round(pack):
    # Play a round and return its result.
    player, dealer = deal_hands(pack)
    display(player, dealer)
    hit_or_stand(pack, player)
    dealer_turn(pack, player, dealer)
    return finish_round(player, dealer)


class Casino:
    # Keeps the deck and the score between rounds.

    def __init__(self):
        # Open the table.
        self.score = {WIN: 0, LOSS: 0, DRAW: 0}
        self.pack = new_pack()

    def play(self):
        # One round, with a new deck when the old one is thin.
        if len(self.pack.cards) < 26:
            self.pack = new_pack()
        self.score[run_round(self.pack)] += 1
        show_score(self.score)


def main():
    # Start a table and play at it.
    table = Casino()
    table.play()
    while go_on():
        table.play()


if __name__ == "__main__":
    main()
