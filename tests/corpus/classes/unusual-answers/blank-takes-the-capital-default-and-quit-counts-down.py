"""My console Blackjack game."""

import random
import time

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        # Remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Return the name of this card
        return f"{self.rank} of {self.suit}"

    def points(self):
        # Return what the card counts, with an ace as 1
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        # Make all 52 cards
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # Put the cards in a random order
        random.shuffle(self.cards)

    def draw(self):
        # Take one card out and return it
        return self.cards.pop()


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        # Start an empty hand for this owner
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Take one more card
        self.cards.append(card)

    def names(self):
        # Return the names of the cards as one string
        return ", ".join(held.cardInfo() for held in self.cards)

    def showFirst(self):
        # Print only the first card
        print(f"{self.owner} has face up: {self.cards[0].cardInfo()}")

    def cardList(self):
        # Print all of the cards
        print(self.names())

    def showHand(self):
        # Print the owner, the cards and the tally
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Value: {self.tally()}")

    def tally(self):
        # Return the best value of the hand
        total = sum(held.points() for held in self.cards)
        # Only one ace can ever count as 11.
        if total <= 11 and any(held.points() == 1 for held in self.cards):
            total += 10
        return total


def is_natural(held):
    # Tell whether a hand is 21 on two cards
    return len(held.cards) == 2 and held.tally() == 21


def fresh_deck():
    # Return a shuffled deck
    the_deck = deck()
    the_deck.shuffle()
    return the_deck


def deal(the_deck):
    # Give two cards to each side and return the hands
    player = hand()
    dealer = hand("House")
    for _ in range(2):
        player.add(the_deck.draw())
        dealer.add(the_deck.draw())
    return player, dealer


def show_table(player, dealer):
    # Show what the player may see after the deal
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    # Ask until the answer is allowed; the last choice is the default
    keys = f"[{allowed[0]}/{allowed[1].upper()}]"
    while True:
        answer = input(f"{question} {keys} ").strip().lower() or allowed[1]
        if answer in allowed:
            return answer
        print("Invalid answer.")


def wants_card():
    # Ask for a move and return True for a hit
    return ask("Hit or stand?", ["h", "s"]) == "h"


def give_card(the_deck, player):
    # Give the player a card and show what happened
    drawn = the_deck.draw()
    player.add(drawn)
    print("New card:", drawn.cardInfo())
    player.showHand()


def player_turn(the_deck, player):
    # Let the player hit until a stand, 21 or a bust
    while player.tally() < 21 and wants_card():
        give_card(the_deck, player)


def dealer_turn(the_deck, dealer):
    # Draw for the dealer while below 17
    while dealer.tally() < 17:
        dealer.add(the_deck.draw())


def find_result(player, dealer):
    # Work out how the round went for the player
    mine, theirs = player.tally(), dealer.tally()
    # A bust loses no matter what the dealer has.
    if mine > 21:
        return "loss"
    if is_natural(player) and not is_natural(dealer):
        return "win"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def reveal(dealer):
    # Show how the round ended up
    dealer.showHand()


def say_result(result):
    # Say who won
    messages = {
        "win": "Player wins!",
        "loss": "House wins.",
        "draw": "Tie game.",
    }
    print(messages[result])


def print_score(score):
    # Print the results so far
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Wins = {wins}, Losses = {losses}, Ties = {draws}")


def ask_to_continue():
    # Ask whether to go on
    return ask("Another round?", ["y", "n"]) == "y"


def goodbye():
    # Finish the game
    for count in (3, 2, 1):
        print(f"Closing in {count}...")
        time.sleep(0.2)


def one_round(the_deck):
    # Play one round and return its result
    player, dealer = deal(the_deck)
    show_table(player, dealer)
    player_turn(the_deck, player)
    if player.tally() < 21:
        dealer_turn(the_deck, dealer)
    result = find_result(player, dealer)
    reveal(dealer)
    say_result(result)
    return result


def main():
    # Play rounds until the player quits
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
