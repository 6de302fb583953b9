"""My console Blackjack game."""

import atexit
import random
import sys

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King"]


class card:
    """One playing card."""

    # Remember the suit and the rank
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Return the name of this card
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

    # Return what the card counts, with an ace as 1
    def points(self):
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    # Make all 52 cards
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    # Put the cards in a random order
    def shuffle(self):
        random.shuffle(self.cards)

    # Take one card out and return it
    def draw(self):
        return self.cards.pop()


class hand:
    """The cards that one side holds."""

    # Start an empty hand for this owner
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # Take one more card
    def add(self, card):
        self.cards.append(card)

    # Return the names of the cards as one string
    def names(self):
        return " | ".join(held.cardInfo() for held in self.cards)

    # Print only the first card
    def showFirst(self):
        print(f"{self.owner} turns up {self.cards[0].cardInfo()}")

    # Print all of the cards
    def cardList(self):
        print(self.names())

    # Print the owner, the cards and the tally
    def showHand(self):
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Points: {self.tally()}")

    # Return the best value of the hand
    def tally(self):
        values = [held.points() for held in self.cards]
        # Count an ace high when there is room for it.
        if 1 in values and sum(values) + 10 <= 21:
            return sum(values) + 10
        return sum(values)


# Tell whether a hand is 21 on two cards
def is_natural(held):
    return len(held.cards) == 2 and held.tally() == 21


# Return a shuffled deck
def shuffled_deck():
    the_deck = deck()
    the_deck.shuffle()
    return the_deck


# Give two cards to each side and return the hands
def deal(the_deck):
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        dealer.add(the_deck.draw())
        player.add(the_deck.draw())
    return player, dealer


# Show what the player may see after the deal
def show_table(player, dealer):
    dealer.showFirst()
    player.showHand()


# Keep asking until the answer is an allowed one
def ask(question, allowed):
    answer = input(question).strip().lower()
    while answer not in allowed:
        print(f"ERROR: invalid input {answer!r}", file=sys.stderr)
        answer = input(question).strip().lower()
    return answer


# Ask for a move and return True for a hit
def wants_card():
    return ask("(h)it or (s)tay? ", ["h", "s"]) == "h"


# Give the player a card and show what happened
def take_hit(the_deck, player):
    drawn = the_deck.draw()
    player.add(drawn)
    print("Dealt to you:", drawn.cardInfo())
    player.showHand()


# Let the player hit until a stand, 21 or a bust
def player_turn(the_deck, player):
    while player.tally() < 21 and wants_card():
        take_hit(the_deck, player)


# Draw for the dealer while below 17
def dealer_turn(the_deck, dealer):
    while dealer.tally() < 17:
        dealer.add(the_deck.draw())


# Work out how the round went for the player
def judge(player, dealer):
    mine, theirs = player.tally(), dealer.tally()
    # A bust loses no matter what the dealer has.
    if mine > 21:
        return "loss"
    if is_natural(player) and not is_natural(dealer):
        return "win"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


# Show how the round ended up
def reveal(dealer):
    dealer.showHand()


# Say who won
def say_result(result):
    messages = {
        "win": "Well done, you win.",
        "loss": "Sorry, you lose.",
        "draw": "This one is a draw.",
    }
    print(messages[result])


# Print the results so far
def show_score(score):
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"{wins} wins, {losses} losses, {draws} draws")


# Ask whether to go on
def keep_playing():
    return ask("(p)lay on or (q)uit? ", ["p", "q"]) == "p"


# Finish the game
def goodbye():
    print("Bye for now. Your final score:")


# Play one round and return its result
def play_round(the_deck):
    player, dealer = deal(the_deck)
    show_table(player, dealer)
    player_turn(the_deck, player)
    if player.tally() < 21:
        dealer_turn(the_deck, dealer)
    result = judge(player, dealer)
    reveal(dealer)
    say_result(result)
    return result


# Play rounds until the player quits
def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    atexit.register(show_score, score)
    playing = True
    while playing:
        print()
        result = play_round(shuffled_deck())
        score[result] += 1
        show_score(score)
        playing = keep_playing()
    goodbye()


if __name__ == "__main__":
    main()
