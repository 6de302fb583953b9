"""My Blackjack game."""

import random

SUITS = ["Picas", "Corazones", "Diamantes", "Tréboles"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jota", "Reina", "Rey"]
VALUES = dict(zip(RANKS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))


class card:
    """One playing card."""

    # Remember this card's suit and rank.
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Return a string that names the rank and suit.
    def cardInfo(self):
        return f"{self.rank} de {self.suit}"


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
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    # Start with no cards, and remember whose hand this is.
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # Take one more card into this hand.
    def add(self, card):
        self.cards.append(card)

    # Print the first card, and no other.
    def showFirst(self):
        print(f"{self.owner} muestra {self.cards[0].cardInfo()}")

    # Print every card in this hand.
    def cardList(self):
        print(", ".join(held.cardInfo() for held in self.cards))

    # Print the owner, then the cards, then the tally.
    def showHand(self):
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Puntos: {self.tally()}")

    # Return the best value that the hand can have.
    def tally(self):
        points = [VALUES[held.rank] for held in self.cards]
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
        print("No entiendo.")


# Tell whether a hand is 21 on two cards.
def has_blackjack(holder):
    return len(holder.cards) == 2 and holder.tally() == 21


# Give two cards each to the player and the dealer.
def first_deal(pack):
    player = hand("Jugador")
    dealer = hand("Crupier")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


# Show what the player is allowed to see.
def show_table(player, dealer):
    dealer.showFirst()
    player.showHand()


# Return True when the player chooses to take a card.
def wants_card():
    return ask("¿[P]edir o [Q]uedarse? ", ["p", "q"]) == "p"


# Give the player cards until they stop or reach 21.
def player_turn(pack, player):
    while player.tally() < 21:
        if not wants_card():
            break
        new_card = pack.draw()
        player.add(new_card)
        print("Recibes", new_card.cardInfo())
        player.showHand()


# Draw for the dealer while the total is below 17.
def dealer_plays(pack, dealer):
    while dealer.tally() < 17:
        dealer.add(pack.draw())
        print("El crupier pide carta.")


# Return win, loss or draw, from the player's side.
def find_outcome(player, dealer):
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
        print("¡Ganaste!")
    elif result == "loss":
        print("Gana el crupier.")
    else:
        print("Empate.")


# Print the wins, losses and draws so far.
def show_score(score):
    print(f"Victorias: {score['win']} Derrotas: {score['loss']} Empates: {score['draw']}")


# Return True when the player wants another round.
def keep_playing():
    return ask("¿Otra ronda? (s/n) ", ["s", "si", "sí", "n", "no"]).startswith("s")


# Play one round and return how it ended.
def run_round(pack):
    player, dealer = first_deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # At 21 or over, the round is settled without more dealer cards.
    if player.tally() < 21:
        dealer_plays(pack, dealer)
    result = find_outcome(player, dealer)
    announce(result, player, dealer)
    return result


# Play rounds of Blackjack until the player quits.
def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    print("Bienvenido al Blackjack")
    while True:
        pack = deck()
        pack.shuffle()
        print("\nRepartiendo...")
        result = run_round(pack)
        score[result] += 1
        show_score(score)
        if not keep_playing():
            break
    print("Adiós")


if __name__ == "__main__":
    main()
