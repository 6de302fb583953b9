"""Blackjack lab."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        # Remember the suit and the rank
        self.suit = suit
        self.rank = rank
        self.place = "deck"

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
        top = self.remaining()[0]
        top.place = "table"
        return top

    def remaining(self):
        # Return the cards that are still in the deck
        return [one for one in self.cards if one.place == "deck"]

    def recall(self):
        # Bring every card back into the deck
        print(f"{52 - len(self.remaining())} cards go back into the deck.")
        for one in self.cards:
            one.place = "deck"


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


def is_natural(held):
    # Tell whether a hand is 21 on two cards
    return len(held.cards) == 2 and held.tally() == 21


def deal_cards(shoe):
    # Give two cards to each side and return the hands
    player = hand()
    dealer = hand("House")
    for _ in range(2):
        dealer.add(shoe.draw())
        player.add(shoe.draw())
    return player, dealer


def show_table(player, dealer):
    # Show what the player may see after the deal
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    # Keep asking until the answer is an allowed one
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("Invalid answer.")
        answer = input(question).strip().lower()
    return answer


def wants_hit():
    # Ask for a move and return True for a hit
    return ask("Do you want a card? (y/n) ", ["y", "n"]) == "y"


def give_card(shoe, player):
    # Give the player a card and show what happened
    drawn = shoe.draw()
    player.add(drawn)
    print("New card:", drawn.cardInfo())
    player.showHand()


def player_turn(shoe, player):
    # Let the player hit until a stand, 21 or a bust
    while player.tally() < 21 and wants_hit():
        give_card(shoe, player)


def dealer_turn(shoe, dealer):
    # Draw for the dealer while below 17
    while dealer.tally() < 17:
        dealer.add(shoe.draw())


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


def show_score(score):
    # Print the results so far
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Wins = {wins}, Losses = {losses}, Ties = {draws}")


def keep_playing():
    # Ask whether to go on
    return ask("Another round? (y/n) ", ["y", "n"]) == "y"


def goodbye():
    # Finish the game
    print("See you next time.")


def play_round(shoe):
    # Play one round and return its result
    player, dealer = deal_cards(shoe)
    show_table(player, dealer)
    player_turn(shoe, player)
    if player.tally() < 21:
        dealer_turn(shoe, dealer)
    result = find_result(player, dealer)
    reveal(dealer)
    say_result(result)
    return result


def main():
    # Play rounds until the player quits
    score = {"win": 0, "loss": 0, "draw": 0}
    shoe = deck()
    playing = True
    while playing:
        print()
        shoe.shuffle()
        result = play_round(shoe)
        shoe.recall()
        score[result] += 1
        show_score(score)
        playing = keep_playing()
    goodbye()


if __name__ == "__main__":
    main()
