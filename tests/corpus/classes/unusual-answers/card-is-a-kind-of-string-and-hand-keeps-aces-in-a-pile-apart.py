"""Blackjack against the dealer."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King"]


class card(str):
    """One playing card."""

    # Remember the suit and the rank
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Return the name of this card
    def cardInfo(self):
        return str(self)

    # Return what the card counts, with an ace as 1
    def points(self):
        return min(RANKS.index(self.rank) + 1, 10)

    # Make the card's text, so that it prints by itself
    def __new__(cls, suit, rank):
        return super().__new__(cls, f"{rank} of {suit}")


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
        self.first = None
        self.aces = []
        self.others = []

    # Take one more card
    def add(self, card):
        if self.first is None:
            self.first = card
        (self.aces if card.points() == 1 else self.others).append(card)

    # Return the names of the cards as one string
    def names(self):
        return ", ".join(self.others + self.aces)

    # Print only the first card
    def showFirst(self):
        print(self.owner, "shows", self.first)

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
        total = sum(held.points() for held in self.others) + len(self.aces)
        return total + 10 if self.aces and total <= 11 else total


# Tell whether a hand is 21 on two cards
def is_natural(held):
    return len(held.aces + held.others) == 2 and held.tally() == 21


# Return a shuffled deck
def fresh_deck():
    pack = deck()
    pack.shuffle()
    return pack


# Give two cards to each side and return the hands
def deal(pack):
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


# Show what the player may see after the deal
def show_table(player, dealer):
    dealer.showFirst()
    player.showHand()


# Keep asking until the answer is an allowed one
def ask(question, allowed):
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("I did not get that.")
        answer = input(question).strip().lower()
    return answer


# Ask for a move and return True for a hit
def ask_move():
    return ask("(h)it or (s)tay? ", ["h", "s"]) == "h"


# Give the player a card and show what happened
def give_card(pack, player):
    drawn = pack.draw()
    player.add(drawn)
    print("Dealt to you:", drawn.cardInfo())
    player.showHand()


# Let the player hit until a stand, 21 or a bust
def player_turn(pack, player):
    while player.tally() < 21 and ask_move():
        give_card(pack, player)


# Draw for the dealer while below 17
def dealer_turn(pack, dealer):
    while dealer.tally() < 17:
        dealer.add(pack.draw())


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
def announce(result):
    messages = {
        "win": "Well done, you win.",
        "loss": "Sorry, you lose.",
        "draw": "This one is a draw.",
    }
    print(messages[result])


# Print the results so far
def print_score(score):
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"{wins} wins, {losses} losses, {draws} draws")


# Ask whether to go on
def ask_to_continue():
    return ask("(p)lay on or (q)uit? ", ["p", "q"]) == "p"


# Finish the game
def goodbye():
    print("Bye for now.")


# Play one round and return its result
def one_round(pack):
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    result = judge(player, dealer)
    reveal(dealer)
    announce(result)
    return result


# Play rounds until the player quits
def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing:
        print()
        result = one_round(fresh_deck())
        score[result] += 1
        print_score(score)
        playing = ask_to_continue()
    goodbye()


if __name__ == "__main__":
    main()
