"""My console Blackjack game."""

import random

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
        self.top = 0  # Cards before this place have left the deck.

    # Put the cards in a random order
    def shuffle(self):
        rest = self.cards[self.top:]
        random.shuffle(rest)
        self.cards[self.top:] = rest

    # Take one card out and return it
    def draw(self):
        self.top += 1
        return self.cards[self.top - 1]

    # Return how many cards are left
    def __len__(self):
        return len(self.cards) - self.top

    # Take all the dealt cards back and shuffle
    def rewind(self):
        self.top = 0
        self.shuffle()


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
        print(f"{self.owner} shows one card: {self.cards[0].cardInfo()}")

    # Print all of the cards
    def cardList(self):
        print(self.names())

    # Print the owner, the cards and the tally
    def showHand(self):
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Tally: {self.tally()}")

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


# Give two cards to each side and return the hands
def deal_cards(pack):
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
        print("That is not one of the choices.")
        answer = input(question).strip().lower()
    return answer


# Ask for a move and return True for a hit
def wants_hit():
    return ask("[H]it [S]tand: ", ["h", "s"]) == "h"


# Give the player a card and show what happened
def give_card(pack, player):
    drawn = pack.draw()
    player.add(drawn)
    print("You draw:", drawn.cardInfo())
    player.showHand()


# Let the player hit until a stand, 21 or a bust
def player_turn(pack, player):
    while player.tally() < 21 and wants_hit():
        give_card(pack, player)


# Draw for the dealer while below 17
def dealer_turn(pack, dealer):
    while dealer.tally() < 17:
        dealer.add(pack.draw())


# Work out how the round went for the player
def decide(player, dealer):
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
        "win": "You win!",
        "loss": "You lose.",
        "draw": "It's a draw.",
    }
    print(messages[result])


# Print the results so far
def print_score(score):
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Wins: {wins} Losses: {losses} Draws: {draws}")


# Ask whether to go on
def ask_to_continue():
    return ask("[C]ontinue or [Q]uit: ", ["c", "q"]) == "c"


# Finish the game
def goodbye():
    print("Thanks for playing.")


# Play one round and return its result
def one_round(pack):
    player, dealer = deal_cards(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    result = decide(player, dealer)
    reveal(dealer)
    say_result(result)
    return result


# Play rounds until the player quits
def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    pack = deck()
    playing = True
    while playing:
        print()
        pack.rewind()
        result = one_round(pack)
        score[result] += 1
        print_score(score)
        playing = ask_to_continue()
    goodbye()


if __name__ == "__main__":
    main()
