"""Blackjack against the dealer, at the console."""

import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
NUMBERS = ("zero one two three four five six seven eight nine ten eleven twelve thirteen "
           "fourteen fifteen sixteen seventeen eighteen nineteen twenty").split()


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Return the name of the card.
        return f"{self.rank} of {self.suit}"

    def points(self):
        # Return the value, with an ace as one.
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A full pack."""

    def __init__(self):
        # Make every rank in every suit.
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # Mix the pack.
        random.shuffle(self.cards)

    def draw(self):
        # Take off the top card and return it.
        return self.cards.pop()


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        # Begin with nothing.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Keep another card.
        self.cards.append(card)

    def showFirst(self):
        # Print just the first card.
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        # Print all the cards on a line.
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        # Print owner, cards and tally.
        print(f"{self.owner} hand: ", end="")
        self.cardList()
        print(f"{self.owner} tally: {self.tally()}")

    def tally(self):
        # Return the best total.
        values = [held.points() for held in self.cards]
        # Two high aces would be 22, so only one can ever be high.
        if 1 in values and sum(values) <= 11:
            return sum(values) + 10
        return sum(values)


def deal():
    # Shuffle a new deck and give out two cards each.
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for holder in (player, dealer, player, dealer):
        holder.add(pack.draw())
    return pack, player, dealer


def show_table(player, dealer):
    # Show what the player is allowed to see.
    dealer.showFirst()
    player.showHand()


def wants_card():
    # Return True for a hit and False for a stand.
    move = ""
    while move not in ("h", "hit", "s", "stand"):
        move = input("Hit or stand (h/s): ").lower().strip()
    return move.startswith("h")


def player_turn(pack, player):
    # Call out each new total.
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        print(f"{player.cards[-1].cardInfo()}. That is {spoken(player.tally())}.")


def dealer_turn(pack, dealer):
    # Follow the house rule for the dealer.
    # A soft 17 tallies as 17, so the dealer stops there too.
    while dealer.tally() <= 16:
        print("Dealer takes a card.")
        dealer.add(pack.draw())


def natural(held):
    # Tell whether a hand is 21 on two cards.
    return len(held.cards) == 2 and held.tally() == 21


def spoken(total):
    # Say a total as a croupier would.
    if total <= 20:
        return NUMBERS[total]
    return "twenty-" + NUMBERS[total - 20] if total < 30 else str(total)


def strength(held):
    # Rank a hand: bust is lowest and two-card 21 highest.
    if held.tally() > 21:
        return 0
    return 22 if natural(held) else held.tally()


def judge(player, dealer):
    # Compare the two hands.
    if strength(player) == 0 or strength(player) < strength(dealer):
        return "loss"
    return "win" if strength(player) > strength(dealer) else "draw"


def announce(result, player, dealer):
    # Turn the cards over and say who won.
    dealer.showHand()
    print({"win": "You win!", "loss": "Dealer wins.", "draw": "It's a draw."}[result])


def show_score(score):
    # Chalk the score up in fives.
    for label, key in (("Won", "win"), ("Lost", "loss"), ("Drawn", "draw")):
        fives, ones = divmod(score[key], 5)
        print(f"{label:<6}{'||||/ ' * fives}{'|' * ones} ({score[key]})")


def play_again():
    # Ask whether to go on.
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"


def play_round():
    # Play one round and return its result.
    pack, player, dealer = deal()
    show_table(player, dealer)
    player_turn(pack, player)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result


def main():
    # Play rounds until the player quits.
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        score[play_round()] += 1
        show_score(score)
        if not play_again():
            break


if __name__ == "__main__":
    main()
