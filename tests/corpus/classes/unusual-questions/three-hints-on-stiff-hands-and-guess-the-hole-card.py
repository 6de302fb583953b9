"""Blackjack: one player against the dealer."""

import random

SUITS = ["spades", "hearts", "diamonds", "clubs"]
RANKS = ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]
VALUES = dict(zip(RANKS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))
hints = {"left": 3}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f"{self.owner} shows {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Tally: {self.tally()}")

    def tally(self):
        """Return the best value that the hand can have."""
        points = [VALUES[held.rank] for held in self.cards]
        # An ace drops from 11 to 1 only when the hand would go over.
        while sum(points) > 21 and 11 in points:
            points[points.index(11)] = 1
        return sum(points)


def ask(prompt, choices):
    """Keep asking until the answer is one of the choices."""
    while True:
        answer = input(prompt).strip().lower()
        if answer in choices:
            return answer
        print("That is not an option.")


def agrees(question):
    """Ask a yes or no question, and return True for yes."""
    return ask(question + " (y/n) ", ["y", "yes", "n", "no"]).startswith("y")


def two_card_21(holder):
    """Tell whether a hand is 21 on two cards."""
    return len(holder.cards) == 2 and holder.tally() == 21


def first_deal(pack):
    """Give two cards each to the player and the dealer."""
    player = hand("Player")
    dealer = hand("Dealer")
    for _ in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def choose_move():
    """Return True when the player chooses to take a card."""
    return ask("Hit or stand? (h/s) ", ["h", "s"]) == "h"


def player_turn(pack, player, dealer):
    """Give the player cards until they stop or reach 21."""
    while player.tally() < 21:
        offer_hint(player, dealer)
        if not choose_move():
            break
        new_card = pack.draw()
        player.add(new_card)
        print("You get", new_card.cardInfo())
        player.showHand()


def dealer_plays(pack, dealer):
    """Draw for the dealer while the total is below 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
        print("The dealer takes a card.")


def find_outcome(player, dealer):
    """Return win, loss or draw, from the player's side."""
    mine, theirs = player.tally(), dealer.tally()
    # Going over comes first, because it loses whatever the dealer has.
    if mine > 21:
        return "loss"
    if two_card_21(dealer):
        return "draw" if two_card_21(player) else "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def show_result(result, player, dealer):
    """Turn both hands up and say who won."""
    player.showHand()
    dealer.showHand()
    if result == "win":
        print("You win!")
    elif result == "loss":
        print("Dealer wins.")
    else:
        print("Push.")


def show_record(score):
    """Print the wins, losses and draws so far."""
    print(f"{score['win']} wins, {score['loss']} losses, {score['draw']} draws")


def play_again():
    """Return True when the player wants another round."""
    return ask("Play again? (y/n) ", ["y", "n"]) == "y"


def run_round(pack):
    """Play one round and return how it ended."""
    player, dealer = first_deal(pack)
    show_table(player, dealer)
    player_turn(pack, player, dealer)
    # At 21 or over, the round is settled without more dealer cards.
    if player.tally() < 21:
        if dealer.cards[0].rank in RANKS[10:]:
            guess_hidden(dealer)
        dealer_plays(pack, dealer)
    result = find_outcome(player, dealer)
    show_result(result, player, dealer)
    return result


def offer_hint(player, dealer):
    """Offer one of three hints when the total is awkward."""
    if hints["left"] and 12 <= player.tally() <= 16 and agrees("Would you like a hint?"):
        hints["left"] -= 1
        print("I would hit." if VALUES[dealer.cards[0].rank] > 6 else "I would stand.")


def guess_hidden(dealer):
    """Let the player guess the hidden card, just for fun."""
    guess = input("For fun, guess the hidden card's value (Enter skips): ").strip()
    if guess == str(VALUES[dealer.cards[1].rank]):
        print("Good guess!")


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    print("=== BLACKJACK ===")
    while True:
        pack = deck()
        pack.shuffle()
        print("\n--- New round ---")
        result = run_round(pack)
        score[result] += 1
        show_record(score)
        if not play_again():
            break
    print("Goodbye.")


if __name__ == "__main__":
    main()
