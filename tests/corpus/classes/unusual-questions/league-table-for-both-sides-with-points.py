"""My Blackjack game."""

import random

SUITS = ["spades", "hearts", "diamonds", "clubs"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
VALUES = dict(zip(RANKS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))


class card:
    """One playing card."""

    # Remember this card's suit and rank.
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Return a string that names the rank and suit.
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    # Make one card of every rank in every suit.
    def __init__(self):
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

    # Put the cards in a random order.
    def shuffle(self):
        random.shuffle(self.contents)

    # Remove one card from the deck and return it.
    def draw(self):
        return self.contents.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    # Start with no cards, and remember whose hand this is.
    def __init__(self, owner="Player"):
        self.owner = owner
        self.contents = []

    # Take one more card into this hand.
    def add(self, card):
        self.contents.append(card)

    # Print the first card, and no other.
    def showFirst(self):
        print(f"{self.owner} is showing {self.contents[0].cardInfo()}")

    # Print every card in this hand.
    def cardList(self):
        print(", ".join(held.cardInfo() for held in self.contents))

    # Print the owner, then the cards, then the tally.
    def showHand(self):
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Tally: {self.tally()}")

    # Return the best value that the hand can have.
    def tally(self):
        points = [VALUES[held.rank] for held in self.contents]
        # An ace drops from 11 to 1 only when the hand would go over.
        while sum(points) > 21 and 11 in points:
            points[points.index(11)] = 1
        return sum(points)


# Keep asking until the answer is one of the choices.
def ask(prompt, choices):
    while True:
        answer = input(prompt).strip().lower()
        if answer in choices:
            return answer
        print("Sorry, I did not get that.")


# Tell whether a hand is 21 on two cards.
def has_blackjack(holder):
    return len(holder.contents) == 2 and holder.tally() == 21


# Give two cards each to the player and the dealer.
def deal_cards(pack):
    player = hand("Player")
    dealer = hand("Dealer")
    for _ in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())
    return player, dealer


# Show what the player is allowed to see.
def show_table(player, dealer):
    dealer.showFirst()
    player.showHand()


# Return True when the player chooses to take a card.
def ask_hit():
    return ask("h to hit, s to stand: ", ["h", "s"]) == "h"


# Give the player cards until they stop or reach 21.
def player_turn(pack, player):
    while player.tally() < 21:
        if not ask_hit():
            break
        new_card = pack.draw()
        player.add(new_card)
        print("You drew", new_card.cardInfo())
        player.showHand()


# Draw for the dealer while the total is below 17.
def play_dealer(pack, dealer):
    while dealer.tally() < 17:
        dealer.add(pack.draw())
        print("Dealer draws a card.")


# Return win, loss or draw, from the player's side.
def who_won(player, dealer):
    mine, theirs = player.tally(), dealer.tally()
    # Going over comes first, because it loses whatever the dealer has.
    if mine > 21:
        return "loss"
    if has_blackjack(dealer):
        return "draw" if has_blackjack(player) else "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


# Turn both hands up and say who won.
def announce(result, player, dealer):
    player.showHand()
    dealer.showHand()
    if result == "win":
        print("Player wins!")
    elif result == "loss":
        print("The dealer won this round.")
    else:
        print("It's a draw.")


# Print a league table, with the leader on top.
def print_score(score):
    rows = [("You", score["win"], score["draw"], score["loss"]),
            ("Dealer", score["loss"], score["draw"], score["win"])]
    print(f"{'':8}{'Won':>6}{'Drawn':>6}{'Lost':>6}{'Pts':>6}")
    for name, won, drawn, lost in sorted(rows, key=lambda row: -row[1]):
        print(f"{name:8}{won:6}{drawn:6}{lost:6}{3 * won + drawn:6}")


# Return True when the player wants another round.
def play_again():
    return ask("Another round? y/n: ", ["y", "n"]) == "y"


# Play one round and return how it ended.
def one_round(pack):
    player, dealer = deal_cards(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # At 21 or over, the round is settled without more dealer cards.
    if player.tally() < 21:
        play_dealer(pack, dealer)
    result = who_won(player, dealer)
    announce(result, player, dealer)
    if max(player.tally(), dealer.tally()) <= 21 and player.tally() != dealer.tally():
        print(f"Winning margin: {abs(player.tally() - dealer.tally())}")
    return result


# Play rounds of Blackjack until the player quits.
def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    print("Let's play some cards.")
    while True:
        pack = deck()
        pack.shuffle()
        print("\nDealing...")
        result = one_round(pack)
        score[result] += 1
        print_score(score)
        if not play_again():
            break
    print("See you next time.")


if __name__ == "__main__":
    main()
