"""Blackjack against the dealer."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Jack", "Queen", "King"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        return f"{self.rank} of {self.suit}"

    def points(self):
        """Return what the card counts, with an ace as 1."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make all 52 cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Take one card out and return it."""
        return self.cards.pop(0)


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """Start an empty hand for this owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card."""
        self.cards.append(card)

    def names(self):
        """Return the names of the cards as one string."""
        return ", ".join(held.cardInfo() for held in self.cards)

    def showFirst(self):
        """Print only the first card."""
        print(f"{self.owner} shows one card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print all of the cards."""
        print(self.names())

    def showHand(self):
        """Print the owner, the cards and the tally."""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Tally: {self.tally()}")

    def tally(self):
        """Return the best value of the hand."""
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
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def fresh_deck():
    """Return a shuffled deck."""
    the_deck = deck()
    the_deck.shuffle()
    return the_deck


def deal(the_deck):
    """Give two cards to each side and return the hands."""
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        dealer.add(the_deck.draw())
        player.add(the_deck.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see after the deal."""
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Keep asking until the answer is an allowed one."""
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("That is not one of the choices.")
        answer = input(question).strip().lower()
    return answer


def ask_move():
    """Ask for a move and return True for a hit."""
    return ask("[H]it [S]tand: ", ["h", "s"]) == "h"


def give_card(the_deck, player):
    """Give the player a card and show what happened."""
    drawn = the_deck.draw()
    player.add(drawn)
    print("You draw:", drawn.cardInfo())
    if player.tally() > 21:
        print(f"That is {player.tally() - 21} too many.")
    else:
        print("Tally:", player.tally())


def player_turn(the_deck, player):
    """Let the player hit until a stand, 21 or a bust."""
    while player.tally() < 21 and ask_move():
        give_card(the_deck, player)


def dealer_turn(the_deck, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < 17:
        dealer.add(the_deck.draw())


def find_result(player, dealer):
    """Work out how the round went for the player."""
    mine, theirs = player.tally(), dealer.tally()
    # A bust loses no matter what the dealer has.
    if mine > 21:
        return "loss"
    if is_natural(player) and not is_natural(dealer):
        return "win"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def reveal(player, dealer):
    """Show how the round ended up."""
    if player.tally() > 21:
        print("The dealer sweeps up without turning the other card over.")
    else:
        dealer.showHand()


def announce(result):
    """Say who won."""
    messages = {
        "win": "You win!",
        "loss": "You lose.",
        "draw": "It's a draw.",
    }
    print(messages[result])


def print_score(score):
    """Print the results so far."""
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Wins: {wins} Losses: {losses} Draws: {draws}")


def play_again():
    """Ask whether to go on."""
    return ask("[C]ontinue or [Q]uit: ", ["c", "q"]) == "c"


def goodbye():
    """Finish the game."""
    print("Thanks for playing.")


def play_round(the_deck):
    """Play one round and return its result."""
    player, dealer = deal(the_deck)
    show_table(player, dealer)
    player_turn(the_deck, player)
    if player.tally() < 21:
        dealer_turn(the_deck, dealer)
    result = find_result(player, dealer)
    reveal(player, dealer)
    announce(result)
    return result


def main():
    """Play rounds until the player quits."""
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
