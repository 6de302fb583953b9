"""Blackjack: one player against the dealer."""

import random

SUITS = ["spades", "hearts", "diamonds", "clubs"]
RANKS = ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]
VALUES = dict(zip(RANKS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))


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
        print(f"{self.owner} has face up: {self.cards[0].cardInfo()}")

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


def has_blackjack(holder):
    """Tell whether a hand is 21 on two cards."""
    return len(holder.cards) == 2 and holder.tally() == 21


def deal(pack):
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


def wants_card():
    """Return True when the player chooses to take a card."""
    return ask("Hit or stand? (h/s) ", ["h", "s"]) == "h"


def player_turn(pack, player):
    """Give the player cards until they stop or reach 21."""
    while player.tally() < 21:
        if not wants_card():
            break
        new_card = pack.draw()
        player.add(new_card)
        print("You drew", new_card.cardInfo())
        player.showHand()
        if VALUES[new_card.rank] == 11 and player.tally() < 21:
            ace_quiz(player)


def play_dealer(pack, dealer):
    """Draw for the dealer while the total is below 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
        print("Dealer draws a card.")


def find_outcome(player, dealer):
    """Return win, loss or draw, from the player's side."""
    mine, theirs = player.tally(), dealer.tally()
    # Going over comes first, because it loses whatever the dealer has.
    if mine > 21:
        return "loss"
    if has_blackjack(dealer):
        return "draw" if has_blackjack(player) else "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def announce(result, player, dealer):
    """Turn both hands up and say who won."""
    player.showHand()
    dealer.showHand()
    if result == "win":
        print("Player wins!")
    elif result == "loss":
        print("You lose.")
    else:
        print("Push.")


def show_score(score):
    """Print the wins, losses and draws so far."""
    print(f"{score['win']} wins, {score['loss']} losses, {score['draw']} draws")


def keep_playing():
    """Return True when the player wants another round."""
    return ask("[C]ontinue or [Q]uit: ", ["c", "q"]) == "c"


def one_round(pack):
    """Play one round and return how it ended."""
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # At 21 or over, the round is settled without more dealer cards.
    if player.tally() < 21:
        play_dealer(pack, dealer)
    result = find_outcome(player, dealer)
    announce(result, player, dealer)
    return result


def ace_quiz(player):
    """Quiz the player about an ace. The answer changes nothing."""
    reply = input("Quiz: is your new ace worth 1 or 11 right now? (Enter skips) ").strip()
    others = sum(VALUES[held.rank] % 11 or 1 for held in player.cards[:-1])
    if reply in ("1", "11"):
        print("It can count as", 11 if others + 11 <= 21 else 1)


def ask_goal():
    """Ask how many rounds the player hopes to play."""
    text = input("How many rounds are you aiming for? (Enter for no goal) ").strip()
    return int(text) if text.isdecimal() else 0


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    print("Let's play some cards.")
    goal = ask_goal()
    while True:
        pack = deck()
        pack.shuffle()
        print("\n--- New round ---")
        result = one_round(pack)
        score[result] += 1
        show_score(score)
        if sum(score.values()) == goal:
            print("That was your goal, but you are welcome to stay.")
        if not keep_playing():
            break
    print("Thanks for playing!")


if __name__ == "__main__":
    main()
