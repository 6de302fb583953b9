"""Blackjack against the dealer."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "J", "Q", "K"]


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
        print(f"{self.owner} has face up: {self.cards[0].cardInfo()}")

    # Print all of the cards
    def cardList(self):
        print(self.names())

    # Print the owner, the cards and the tally
    def showHand(self):
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Value: {self.tally()}")

    # Return the best value of the hand
    def tally(self):
        total = sum(held.points() for held in self.cards)
        # Only one ace can ever count as 11.
        if total <= 11 and any(held.points() == 1 for held in self.cards):
            total += 10
        return total


# Tell whether a hand is 21 on two cards
def is_natural(held):
    return len(held.cards) == 2 and held.tally() == 21


# Return a shuffled deck
def shuffled_deck():
    shoe = deck()
    shoe.shuffle()
    return shoe


# Give two cards to each side and return the hands
def deal(shoe):
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(shoe.draw())
        dealer.add(shoe.draw())
    return player, dealer


# Show what the player may see after the deal
def show_table(player, dealer):
    dealer.showFirst()
    upcard = dealer.cards[0].points()
    guess = 21 if upcard == 1 else upcard + 10
    print(f"Rule of thumb: play as if the dealer has {guess}.")
    player.showHand()


# Keep asking until the answer is an allowed one
def ask(question, allowed):
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("Invalid answer.")
        answer = input(question).strip().lower()
    return answer


# Ask for a move and return True for a hit
def wants_hit(player):
    warn(player)
    return ask("Do you want a card? (y/n) ", ["y", "n"]) == "y"


# Give the player a card and show what happened
def give_card(shoe, player):
    drawn = shoe.draw()
    player.add(drawn)
    print("New card:", drawn.cardInfo())
    player.showHand()


# Let the player hit until a stand, 21 or a bust
def player_turn(shoe, player):
    while player.tally() < 21 and wants_hit(player):
        give_card(shoe, player)


# Draw for the dealer while below 17
def dealer_turn(shoe, dealer):
    while dealer.tally() < 17:
        dealer.add(shoe.draw())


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
        "win": "Player wins!",
        "loss": "Dealer wins.",
        "draw": "Tie game.",
    }
    print(messages[result])


# Print the results so far
def show_score(score):
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Wins = {wins}, Losses = {losses}, Ties = {draws}")


# Ask whether to go on
def keep_playing():
    return ask("Another round? (y/n) ", ["y", "n"]) == "y"


# Finish the game
def goodbye():
    print("See you next time.")


# List the ranks that would take the hand over 21
def warn(player):
    room = 21 - sum(held.points() for held in player.cards)
    risky = [rank for place, rank in enumerate(RANKS) if min(place + 1, 10) > room]
    print("You would bust on:", ", ".join(risky) or "nothing")


# Play one round and return its result
def one_round(shoe):
    player, dealer = deal(shoe)
    show_table(player, dealer)
    player_turn(shoe, player)
    if player.tally() < 21:
        dealer_turn(shoe, dealer)
    result = judge(player, dealer)
    reveal(dealer)
    say_result(result)
    return result


# Play rounds until the player quits
def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing:
        print()
        result = one_round(shuffled_deck())
        score[result] += 1
        show_score(score)
        playing = keep_playing()
    goodbye()


if __name__ == "__main__":
    main()
