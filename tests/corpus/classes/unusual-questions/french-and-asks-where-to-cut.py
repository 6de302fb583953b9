"""My Blackjack game."""

import random

SUITS = ["Pique", "Cœur", "Carreau", "Trèfle"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Valet", "Dame", "Roi"]
VALUES = dict(zip(RANKS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return f"{self.rank} de {self.suit}"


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
        return self.cards.pop()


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
        print(f"{self.owner} montre {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Total : {self.tally()}")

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
        print("Pardon ?")


def two_card_21(holder):
    """Tell whether a hand is 21 on two cards."""
    return len(holder.cards) == 2 and holder.tally() == 21


def deal(pack):
    """Give two cards each to the player and the dealer."""
    player = hand("Joueur")
    dealer = hand("Croupier")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def ask_hit():
    """Return True when the player chooses to take a card."""
    return ask("(t)irer ou (r)ester ? ", ["t", "r"]) == "t"


def player_turn(pack, player):
    """Give the player cards until they stop or reach 21."""
    while player.tally() < 21:
        if not ask_hit():
            break
        new_card = pack.draw()
        player.add(new_card)
        print("Vous tirez", new_card.cardInfo())
        player.showHand()


def play_dealer(pack, dealer):
    """Draw for the dealer while the total is below 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
        print("Le croupier tire.")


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
        print("Vous avez gagné !")
    elif result == "loss":
        print("Vous avez perdu.")
    else:
        print("Égalité.")


def show_record(score):
    """Print the wins, losses and draws so far."""
    print(f"Victoires : {score['win']}, défaites : {score['loss']}, nuls : {score['draw']}")


def another_round():
    """Return True when the player wants another round."""
    return ask("Rejouer ? (o/n) ", ["o", "n"]) == "o"


def run_round(pack):
    """Play one round and return how it ended."""
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # At 21 or over, the round is settled without more dealer cards.
    if player.tally() < 21:
        play_dealer(pack, dealer)
    result = find_outcome(player, dealer)
    show_result(result, player, dealer)
    return result


def offer_cut(pack):
    """Let the player cut the shuffled deck."""
    text = input("Où couper le paquet ? (1-51, Entrée pour passer) ").strip()
    if text.isdecimal() and 0 < int(text) < 52:
        pack.cards = pack.cards[int(text):] + pack.cards[:int(text)]


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    print("Bienvenue !")
    while True:
        pack = deck()
        pack.shuffle()
        if sum(score.values()) % 4 == 0:
            offer_cut(pack)
        print("\nNouvelle donne")
        result = run_round(pack)
        score[result] += 1
        show_record(score)
        if not another_round():
            break
    print("Au revoir")


if __name__ == "__main__":
    main()
