"""My console Blackjack game."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King"]
memory = {}
best_totals = [0]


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
        return self.cards.pop(0)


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
        return ", ".join(held.cardInfo() for held in self.cards)

    # Print only the first card
    def showFirst(self):
        print(f"{self.owner} is showing {self.cards[0].cardInfo()}")

    # Print all of the cards
    def cardList(self):
        print(self.names())

    # Print the owner, the cards and the tally
    def showHand(self):
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Total: {self.tally()}")

    # Return the best value of the hand
    def tally(self):
        total = 0
        aces = 0
        for held in self.cards:
            if held.points() == 1:
                aces += 1
                total += 11
            else:
                total += held.points()
        # Turn aces from 11 into 1 until the hand fits.
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


# Tell whether a hand is 21 on two cards
def is_natural(held):
    return len(held.cards) == 2 and held.tally() == 21


# Return a shuffled deck
def fresh_deck():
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
        print("Please try again.")
        answer = input(question).strip().lower()
    return answer


# Ask for a move and return True for a hit
def ask_move():
    return ask("Hit or stand? (h/s) ", ["h", "s"]) == "h"


# Give the player a card and show what happened
def give_card(the_deck, player):
    drawn = the_deck.draw()
    player.add(drawn)
    print("You got the", drawn.cardInfo())
    player.showHand()


# Let the player hit until a stand, 21 or a bust
def player_turn(the_deck, player):
    while player.tally() < 21 and ask_move():
        give_card(the_deck, player)


# Draw for the dealer while below 17
def dealer_turn(the_deck, dealer):
    while dealer.tally() < 17:
        dealer.add(the_deck.draw())


# Work out how the round went for the player
def find_result(player, dealer):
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
def announce(result):
    messages = {
        "win": "You won this round.",
        "loss": "The dealer won this round.",
        "draw": "Push.",
    }
    print(messages[result])


# Print the results so far
def print_score(score):
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Won {wins}, lost {losses}, drawn {draws}")


# Ask whether to go on
def play_again():
    return ask("Play again? (y/n) ", ["y", "n"]) == "y"


# Finish the game
def goodbye():
    print("Goodbye!")


# Say how the last round with this starting total ended
def recall(start):
    if start in memory:
        print(f"(The last time you started on {start}, it ended in a {memory[start]}.)")


# Cheer the highest total so far that was not a bust
def check_record(player):
    if best_totals[-1] < player.tally() <= 21:
        print(f"Personal best: {player.tally()}! The old one was {best_totals[-1]}.")
        best_totals.append(player.tally())


# Play one round and return its result
def play_round(the_deck):
    player, dealer = deal(the_deck)
    show_table(player, dealer)
    start = player.tally()
    recall(start)
    player_turn(the_deck, player)
    if player.tally() < 21:
        dealer_turn(the_deck, dealer)
    result = find_result(player, dealer)
    reveal(dealer)
    announce(result)
    memory[start] = result
    check_record(player)
    return result


# Play rounds until the player quits
def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing:
        print()
        result = play_round(fresh_deck())
        score[result] += 1
        print_score(score)
        playing = play_again()
    goodbye()


if __name__ == "__main__":
    main()
