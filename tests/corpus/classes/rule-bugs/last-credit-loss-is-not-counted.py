"""A console game of Blackjack."""

import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank
        if rank == "A":
            self.value = 11
        elif rank in ["J", "Q", "K"]:
            self.value = 10
        else:
            self.value = int(rank)

    def cardInfo(self):
        """Give the card's name as text."""
        return f"{self.rank} of {self.suit}"


class deck:
    """All 52 cards."""

    def __init__(self):
        """Build one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card off the deck."""
        held = self.cards[0]
        del self.cards[0]
        return held


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Make an empty hand for its owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Show the owner, cards and total."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """Add up the hand."""
        total = 0
        for held in self.cards:
            total += held.value
        for held in self.cards:
            if held.value == 11 and total > 21:
                total -= 10
        return total


PAYS = {"blackjack": 1.5, "win": 1, "draw": 0, "loss": -1}
SAYS = {"blackjack": "Blackjack! You win.", "win": "You win.",
        "draw": "A draw.", "loss": "You lose."}


def read_stake(wallet):
    """Ask for a stake until it is a legal one."""
    typed = input(f"Credits: {wallet:g}. Place your bet: ")
    try:
        stake = float(typed)
    except ValueError:
        stake = -1
    if 0 < stake <= wallet:
        return stake
    print("That bet is not allowed.")
    return read_stake(wallet)


def outcome_of(pack, player, dealer):
    """Play the two hands and name the outcome."""
    if player.tally() == 21:
        return "draw" if dealer.tally() == 21 else "blackjack"
    while player.tally() < 21:
        decision = input("(h)it or (s)tand: ").strip().lower()
        if decision == "h":
            player.add(pack.draw())
            player.showHand()
        elif decision == "s":
            return dealer_reply(pack, dealer, player.tally())
    return "win" if player.tally() == 21 else "loss"


def dealer_reply(pack, dealer, to_beat):
    """Draw for the dealer and compare the totals."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if dealer.tally() > 21 or dealer.tally() < to_beat:
        return "win"
    return "draw" if dealer.tally() == to_beat else "loss"


def play_round():
    """Deal a round from a new pack."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for position in (player, dealer) * 2:
        position.add(pack.draw())
    print("Dealer starts with:")
    dealer.showFirst()
    player.showHand()
    outcome = outcome_of(pack, player, dealer)
    dealer.showHand()
    print(SAYS[outcome])
    return outcome


def print_score(score):
    """Show the score. A blackjack is a win like any other."""
    wins = score["win"] + score["blackjack"]
    print(f"Wins: {wins} / Losses: {score['loss']} / Draws: {score['draw']}")


def main():
    """Play for credits or just for fun."""
    with_bets = input("Do you want betting? (y/n): ").strip().lower() == "y"
    wallet = 100
    score = dict.fromkeys(PAYS, 0)
    while True:
        stake = read_stake(wallet) if with_bets else 0
        outcome = play_round()
        wallet += stake * PAYS[outcome]
        if wallet <= 0:
            print("You have 0 credits, so the game is over.")
            print_score(score)
            break
        score[outcome] += 1
        print_score(score)
        if input("Keep going? (y/n): ").strip().lower() == "n":
            break


if __name__ == "__main__":
    main()
