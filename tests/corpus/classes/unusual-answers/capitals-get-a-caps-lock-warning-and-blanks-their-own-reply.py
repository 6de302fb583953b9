"""Blackjack lab."""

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
        return " | ".join(held.cardInfo() for held in self.cards)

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
    pack = deck()
    pack.shuffle()
    return pack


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
    while (answer := input(question).strip()) not in allowed:
        print(complaint(answer))
    return answer


# Ask for a move and return True for a hit
def wants_hit():
    return ask("h to hit, s to stand: ", ["h", "s"]) == "h"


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
def announce(result):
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
def play_again():
    return ask("y to play again, n to stop: ", ["y", "n"]) == "y"


# Finish the game
def goodbye():
    print("Thanks for playing.")


# Return the reason why an answer was refused
def complaint(answer):
    if not answer:
        return "You did not type anything. Take your time."
    if answer.isupper():
        return "Is Caps Lock on? Small letters only, please."
    return "Please use one of the two letters in the question."


# Play one round and return its result
def one_round(pack):
    player, dealer = deal_cards(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    result = decide(player, dealer)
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
        playing = play_again()
    goodbye()


if __name__ == "__main__":
    main()
