# Blackjack
import random

SUITS = ["Clubs♣", "Hearts♥", "Spades♠", "Diamonds♦"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Jack", "Queen", "King"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Nice, you won that one!", "Bad luck, you lost.", "A tie, nobody wins."]


class card:
    # One playing card.

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Give back the name of this card.
        return self.rank + " of " + self.suit

    def points(self):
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
        # Put the pack in a random order.
        self.cards = random.sample(self.cards, len(self.cards))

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
        # Print just the face-up card.
        print(self.owner, "turns over", self.cards[0].cardInfo())

    def cardList(self):
        # Print each card in brackets.
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # Show everything about this hand.
        print("--", self.owner, "--")
        self.cardList()
        print("Points:" + " " + str(self.tally()))

    def tally(self):
        # Best total for these cards.
        values = [item.points() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def start_hands(pack):
    # Two cards each, turn about.
    player = hand()
    dealer = hand("House")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def ask_key(question, allowed):
    # Ask, and start over if the answer is no good.
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Pardon?")
        return ask_key(question, allowed)
    return answer


def hit_or_stand(pack, player):
    # Read moves and act on them.
    action = None
    while player.tally() < 21 and action != "stand":
        key = input("(t)wist or (s)tick? ").strip().lower()
        if key == "t":
            action = "hit"
        elif key == "s":
            action = "stand"
        else:
            print("Pardon?")
        if action == "hit":
            player.add(pack.draw())
            player.showHand()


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


def wrap_up(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = findWinner(player, dealer)
    print(MESSAGES[result])
    return result


def main():
    # Run the whole game.
    wins = losses = draws = 0
    while True:
        pack = deck()
        pack.shuffle()
        player, dealer = start_hands(pack)
        print("Dealing...")
        player.showHand()
        dealer.showFirst()
        hit_or_stand(pack, player)
        dealer_turn(pack, player, dealer)
        result = wrap_up(player, dealer)
        if result == WIN:
            wins += 1
        elif result == LOSS:
            losses += 1
        else:
            draws += 1
        print("Wins: {} Losses: {} Draws: {}".format(wins, losses, draws))
        if ask_key("1) Play on  2) Quit > ", ["1", "2"]) == "2":
            break


if __name__ == "__main__":
    main()
