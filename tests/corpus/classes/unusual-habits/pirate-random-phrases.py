"""Blackjack against a pirate captain, who seldom says a thing the same way twice."""

import random

SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")
RANKS = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
BEST_TOTAL = 21
DEALER_STANDS = 17
MESSAGES = {
    "win": ("Blast! Ye win this one.", "The round be yers, matey!", "Ye've bested me!"),
    "loss": ("Har har, ye lose!", "This round goes to the Captain!", "I've bested ye!"),
    "draw": ("A draw, by thunder!", "Dead even, we be.", "Neither of us wins this one."),
}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"

    def points(self):
        """Return what the card is worth, with an ace as 1."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make 52 different cards, with none dealt yet."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Swap each card with a random one at or before its place."""
        for place in range(len(self.cards) - 1, 0, -1):
            other = random.randint(0, place)
            self.cards[place], self.cards[other] = self.cards[other], self.cards[place]

    def draw(self):
        """Take the top card off, and return it."""
        top, *self.cards = self.cards
        return top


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
        print(f"{self.owner} shows {self.cards[0].cardInfo()}")

    def cardList(self):
        """Show every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner}'s hand:")
        self.cardList()
        print(f"Total: {self.tally()}")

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
        print("Speak plain, ye scallywag!")


def fresh_deck():
    """Return a full deck, ready to deal from."""
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack):
    """Give two cards each to the player and the dealer."""
    player, dealer = hand("Deckhand"), hand("Captain")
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
    return choose("Another card fer ye? (aye/nay) ", ("aye", "nay")) == "aye"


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
    print(random.choice(MESSAGES[result]))


def show_score(score):
    """Show the results so far."""
    print(f"Victories: {score['win']}  Defeats: {score['loss']}  Stalemates: {score['draw']}")


def ask_again():
    """Return True if the player wants another round."""
    return choose("Sail on or drop anchor? (sail/anchor) ", ("sail", "anchor")) == "sail"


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
    print("Thanks for playing!")


if __name__ == "__main__":
    main()
