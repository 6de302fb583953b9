"""Blackjack against the dealer."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King"]
JOKES = [
    "You can't win with an answer like that.",
    "Is your keyboard bust?",
    "You lose nothing by reading the question.",
    "Don't push your luck.",
]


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
        print(f"{self.owner} shows one card: {self.cards[0].cardInfo()}")

    def cardList(self):
        # Print all of the cards
        print(self.names())

    def showHand(self):
        # Print the owner, the cards and the tally
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Tally: {self.tally()}")

    def tally(self):
        # Return the best value of the hand
        values = [held.points() for held in self.cards]
        # Count an ace high when there is room for it.
        if 1 in values and sum(values) + 10 <= 21:
            return sum(values) + 10
        return sum(values)


def is_natural(held):
    # Tell whether a hand is 21 on two cards
    return len(held.cards) == 2 and held.tally() == 21


def fresh_deck():
    # Return a shuffled deck
    pack = deck()
    pack.shuffle()
    return pack


def start_round(pack):
    # Give two cards to each side and return the hands
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    # Show what the player may see after the deal
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    # Keep asking until the answer is an allowed one
    answer = input(question).strip().lower()
    while answer not in allowed:
        print(JOKES[0])
        JOKES.append(JOKES.pop(0))
        answer = input(question).strip().lower()
    return answer


def wants_hit():
    # Ask for a move and return True for a hit
    return ask("[H]it [S]tand: ", ["h", "s"]) == "h"


def give_card(pack, player):
    # Give the player a card and show what happened
    drawn = pack.draw()
    player.add(drawn)
    print("You draw:", drawn.cardInfo())
    player.showHand()


def player_turn(pack, player):
    # Let the player hit until a stand, 21 or a bust
    while player.tally() < 21 and wants_hit():
        give_card(pack, player)


def dealer_turn(pack, dealer):
    # Draw for the dealer while below 17
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def decide(player, dealer):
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
        "win": "You win!",
        "loss": "You lose.",
        "draw": "It's a draw.",
    }
    print(messages[result])


def show_score(score):
    # Print the results so far
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Wins: {wins} Losses: {losses} Draws: {draws}")


def play_again():
    # Ask whether to go on
    return ask("[C]ontinue or [Q]uit: ", ["c", "q"]) == "c"


def goodbye(score):
    # Finish the game
    if score["win"] > score["loss"]:
        print("Over the whole evening, you win!")
    elif score["win"] < score["loss"]:
        print("Over the whole evening, the dealer wins.")
    else:
        print("The evening as a whole is a tie.")


def one_round(pack):
    # Play one round and return its result
    player, dealer = start_round(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    result = decide(player, dealer)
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
        show_score(score)
        playing = play_again()
    goodbye(score)


if __name__ == "__main__":
    main()
