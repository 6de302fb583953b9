"""My Blackjack game."""

import random

SUITS = ["Pik", "Herz", "Karo", "Kreuz"]
RANKS = ["Ass", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König"]
VALUES = dict(zip(RANKS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return f"{self.suit} {self.rank}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.pile = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.pile)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.pile.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.pile = []

    def add(self, card):
        """Take one more card into this hand."""
        self.pile.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f"{self.owner} zeigt {self.pile[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.pile))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Punkte: {self.tally()}")

    def tally(self):
        """Return the best value that the hand can have."""
        points = [VALUES[held.rank] for held in self.pile]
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
        print("Wie bitte?")


def is_natural(holder):
    """Tell whether a hand is 21 on two cards."""
    return len(holder.pile) == 2 and holder.tally() == 21


def first_deal(pack):
    """Give two cards each to the player and the dealer."""
    player = hand("Spieler")
    dealer = hand("Bank")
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
    return ask("[K]arte oder [H]alten? ", ["k", "h"]) == "k"


def player_turn(pack, player):
    """Give the player cards until they stop or reach 21."""
    while player.tally() < 21:
        if not choose_move():
            break
        new_card = pack.draw()
        player.add(new_card)
        print("Du ziehst", new_card.cardInfo())
        player.showHand()
        if player.tally() > 21:
            input("Überkauft! Enter drücken... ")


def dealer_turn(pack, dealer):
    """Draw for the dealer while the total is below 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
        print("Die Bank zieht.")


def find_outcome(player, dealer):
    """Return win, loss or draw, from the player's side."""
    mine, theirs = player.tally(), dealer.tally()
    # Going over comes first, because it loses whatever the dealer has.
    if mine > 21:
        return "loss"
    if is_natural(dealer):
        return "draw" if is_natural(player) else "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def print_result(result, player, dealer):
    """Turn both hands up and say who won."""
    player.showHand()
    dealer.showHand()
    if result == "win":
        print("Du gewinnst!")
    elif result == "loss":
        print("Die Bank gewinnt.")
    else:
        print("Unentschieden.")


def show_score(score):
    """Print the wins, losses and draws so far."""
    print(f"Siege: {score['win']} Niederlagen: {score['loss']} Unentschieden: {score['draw']}")


def play_again():
    """Return True when the player wants another round."""
    return ask("[W]eiter oder [E]nde? ", ["w", "e"]) == "w"


def one_round(pack):
    """Play one round and return how it ended."""
    player, dealer = first_deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # At 21 or over, the round is settled without more dealer cards.
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    result = find_outcome(player, dealer)
    print_result(result, player, dealer)
    return result


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    print("Willkommen!")
    while True:
        pack = deck()
        pack.shuffle()
        print("\nNeue Runde")
        result = one_round(pack)
        score[result] += 1
        show_score(score)
        if not play_again():
            break
    print("Tschüss")


if __name__ == "__main__":
    main()
