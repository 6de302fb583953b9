"""My Blackjack game."""

import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
VALUES = dict(zip(RANKS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))


class card:
    """One playing card."""

    __slots__ = ("suit", "rank")

    # Remember this card's suit and rank.
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Return a string that names the rank and suit.
    def cardInfo(self):
        return str(self.rank) + " of " + str(self.suit)


class deck:
    """A pack of playing cards."""

    # Make one card of every rank in every suit.
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    # Put the cards in a random order.
    def shuffle(self):
        random.shuffle(self.cards)

    # Remove one card from the deck and return it.
    def draw(self):
        return self.cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    # Start with no cards, and remember whose hand this is.
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = ()
        self.low_total = 0
        self.has_ace = False

    # Take one more card into this hand.
    def add(self, card):
        self.cards += (card,)
        is_ace = VALUES[card.rank] == 11
        self.low_total += 1 if is_ace else VALUES[card.rank]
        self.has_ace = self.has_ace or is_ace

    # Print the first card, and no other.
    def showFirst(self):
        print(f"{self.owner} has face up: {self.cards[0].cardInfo()}")

    # Print every card in this hand.
    def cardList(self):
        print(", ".join(held.cardInfo() for held in self.cards))

    # Print the owner, then the cards, then the tally.
    def showHand(self):
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Tally: {self.tally()}")

    # Return the best value that the hand can have.
    def tally(self):
        # At most one ace can ever count as 11.
        if self.has_ace and self.low_total <= 11:
            return self.low_total + 10
        return self.low_total


# Keep asking until the answer is one of the choices.
def ask(prompt, choices):
    while True:
        answer = input(prompt).strip().lower()
        if answer in choices:
            return answer
        print("That is not an option.")


# Tell whether a hand is 21 on two cards.
def two_card_21(holder):
    return len(holder.cards) == 2 and holder.tally() == 21


# Give two cards each to the player and the dealer.
def deal(pack):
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
    if two_card_21(dealer):
        return "draw" if two_card_21(player) else "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


# Turn both hands up and say who won.
def announce(result, player, dealer):
    player.showHand()
    dealer.showHand()
    if result == "win":
        print("You win!")
    elif result == "loss":
        print("You lose.")
    else:
        print("Push.")


# Print the wins, losses and draws so far.
def show_record(score):
    print(f"{score['win']} wins, {score['loss']} losses, {score['draw']} draws")


# Return True when the player wants another round.
def keep_playing():
    return ask("[C]ontinue or [Q]uit: ", ["c", "q"]) == "c"


# Play one round and return how it ended.
def play_round(pack):
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # At 21 or over, the round is settled without more dealer cards.
    if player.tally() < 21:
        play_dealer(pack, dealer)
    result = who_won(player, dealer)
    announce(result, player, dealer)
    return result


# Play rounds of Blackjack until the player quits.
def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    print("=== BLACKJACK ===")
    while True:
        pack = deck()
        pack.shuffle()
        print("\ndealing new cards")
        result = play_round(pack)
        score[result] += 1
        show_record(score)
        if not keep_playing():
            break
    print("Thanks for playing!")


if __name__ == "__main__":
    main()
