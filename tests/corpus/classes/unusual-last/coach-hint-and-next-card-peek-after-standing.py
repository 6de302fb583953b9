"""Blackjack against the dealer, at the console."""

import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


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
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        # Note whose empty hand this is.
        self.cards = []
        self.owner = owner

    def add(self, card):
        # Put the card at the end.
        self.cards += [card]

    def showFirst(self):
        # Show the face-up card.
        print(f"{self.owner}'s first card: {self.cards[0].cardInfo()}")

    def cardList(self):
        # List the cards down the screen.
        for item in self.cards:
            print("  " + item.cardInfo())

    def showHand(self):
        # Show the whole hand under its owner's name.
        print(self.owner + ":")
        self.cardList()
        print("  Total:", self.tally())

    def tally(self):
        # Count aces high, then lower them as needed.
        aces = sum(item.points() == 1 for item in self.cards)
        total = sum(item.points() for item in self.cards) + 10 * aces
        while total > 21 and aces:
            total -= 10  # this ace drops from 11 to 1
            aces -= 1
        return total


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


def dealer_turn(pack, dealer):
    # Draw for the dealer up to 17.
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    # Tell whether a hand is 21 on two cards.
    return len(held.cards) == 2 and held.tally() == 21


def coach(player, dealer):
    # Give simple advice from the face-up card.
    weak = 2 <= dealer.cards[0].points() <= 6
    advice = "stand" if player.tally() >= (12 if weak else 17) else "hit"
    print(f"Coach: I would {advice} here.")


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
    # Print the results so far.
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def play_again():
    # Ask whether to go on.
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"


def play_round():
    # Play with advice, and end with a what-if.
    pack, player, dealer = deal()
    show_table(player, dealer)
    while player.tally() < 21:
        coach(player, dealer)
        if not wants_card():
            break
        player.add(pack.draw())
        player.showHand()
    dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    # This deck is finished with, so looking does no harm.
    print("Just for fun, the next card in the deck was", pack.draw().cardInfo())
    return result


def main():
    # Keep the score over the whole sitting.
    score = dict.fromkeys(("win", "loss", "draw"), 0)
    playing = True
    while playing:
        result = play_round()
        score[result] += 1
        show_score(score)
        playing = play_again()


if __name__ == "__main__":
    main()
