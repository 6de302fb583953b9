"""Blackjack in German: the suit comes first, and the score reads like football."""

import collections
import random

SUITS = ("Pik", "Herz", "Karo", "Kreuz")
RANKS = ("Ass", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König")
BEST_TOTAL = 21
DEALER_STANDS = 17
MESSAGES = {"win": "Du gewinnst!", "loss": "Die Bank gewinnt.", "draw": "Unentschieden."}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return f"{self.suit}-{self.rank}"

    def points(self):
        """Return what the card is worth, with an ace as 1."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Queue up 52 different cards."""
        self.stapel = collections.deque(card(suit, rank) for rank in RANKS for suit in SUITS)

    def shuffle(self):
        """Sort the cards by random keys."""
        self.stapel = collections.deque(sorted(self.stapel, key=lambda _: random.random()))

    def draw(self):
        """Remove the card at the front and return it."""
        return self.stapel.popleft()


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
        """Show the first card, and no other."""
        print(f"{self.owner} zeigt {self.cards[0].cardInfo()}")

    def cardList(self):
        """Show every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"Blatt von {self.owner}:")
        self.cardList()
        print(f"Augen: {self.tally()}")

    def tally(self):
        """Return the best value of the hand."""
        values = [held.points() for held in self.cards]
        # Two high aces would make 22, so at most one is ever raised.
        if 1 in values and sum(values) + 10 <= BEST_TOTAL:
            return sum(values) + 10
        return sum(values)


def choose(question, allowed):
    """Keep asking until the answer is an allowed one, and return it."""
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Wie bitte?")


def fresh_deck():
    """Return a full deck, ready to deal from."""
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack):
    """Give two cards each to the player and the dealer."""
    player, dealer = hand("Spieler"), hand("Bank")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def is_natural(holder):
    """Tell whether a hand is 21 on its first two cards."""
    return len(holder.cards) == 2 and holder.tally() == BEST_TOTAL


def show_table(player, dealer):
    """Show what the player may see before moving."""
    dealer.showFirst()
    player.showHand()


def ask_move(player):
    """Return True if the player wants another card."""
    return choose("[Z]iehen oder [H]alten? ", ("z", "h")) == "z"


def player_turn(pack, player):
    """Let the player take cards until the turn is over."""
    while player.tally() < BEST_TOTAL and ask_move(player):
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < DEALER_STANDS:
        dealer.add(pack.draw())


def decide(player, dealer):
    """Return how the round ended for the player."""
    mine, theirs = player.tally(), dealer.tally()
    # A bust comes first: it loses whatever the dealer holds.
    if mine > BEST_TOTAL:
        return "loss"
    if is_natural(player) and not is_natural(dealer):
        return "win"
    if theirs > BEST_TOTAL or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def announce(result, player, dealer):
    """Reveal the dealer's hand and say who won."""
    dealer.showHand()
    print(MESSAGES[result])


def show_score(score):
    """Show the wins and losses as a match score, and then the draws."""
    print(f"Spielstand: Du {score['win']}:{score['loss']} Bank ({score['draw']} Remis)")


def ask_again():
    """Return True if the player wants another round."""
    return choose("[W]eiter oder [E]nde? ", ("w", "e")) == "w"


def play_round():
    """Play one round and return its result."""
    pack = fresh_deck()
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # After a bust or a two-card 21 the dealer has nothing to play for.
    if player.tally() <= BEST_TOTAL and not is_natural(player):
        dealer_turn(pack, dealer)
    result = decide(player, dealer)
    announce(result, player, dealer)
    return result


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        score[play_round()] += 1
        show_score(score)
        if not ask_again():
            break
    print("Tschüss!")


if __name__ == "__main__":
    main()
