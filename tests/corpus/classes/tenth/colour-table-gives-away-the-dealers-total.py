"""Blackjack with a coloured table view (ANSI codes, works in the VS Code terminal)."""
import random

RED = "\033[91m"
GREEN = "\033[92m"
BOLD = "\033[1m"
RESET = "\033[0m"
WIDTH = 44


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Keep the suit symbol and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Plain text for the card."""
        return f"{self.rank}{self.suit}"

    def __str__(self):
        """The card in brackets, red if it should be."""
        colour = RED if self.suit in "♥♦" else BOLD
        return f"{colour}[{self.cardInfo()}]{RESET}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make the pack in factory order."""
        ranks = ["A"] + [str(n) for n in range(2, 11)] + list("JQK")
        self.order = [card(symbol, rank) for symbol in "♠♦♣♥" for rank in ranks]

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.order)

    def draw(self):
        """Split the first card from the rest."""
        top, *self.order = self.order
        return top


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Empty hand with a running total so tally is O(1)."""
        self.owner = owner
        self.cards = []
        self.running = 0

    def add(self, card):
        """Take a card and score it straight away."""
        self.cards.append(card)
        if card.rank == "A":
            self.running += 11 if self.running <= 10 else 1
        elif card.rank in ("J", "Q", "K"):
            self.running += 10
        else:
            self.running += int(card.rank)

    def showFirst(self):
        """One card up and one down."""
        print(self.cards[0], "[##]")

    def cardList(self):
        """All cards up."""
        print(*self.cards)

    def showHand(self):
        """Text version of the hand."""
        print(self.owner)
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Already worked out in add."""
        return self.running


def render(dealer, player, reveal=False):
    """Draw the whole table. The dealer's second card is hidden until reveal."""
    print(GREEN + "=" * WIDTH + RESET)
    for side in (dealer, player):
        print(f"{side.owner} (total {side.tally()})")
        if side is dealer and not reveal:
            side.showFirst()
        else:
            side.cardList()
    print(GREEN + "=" * WIDTH + RESET)


def new_round():
    """Return a shuffled pack and the two starting hands."""
    pack = deck()
    pack.shuffle()
    dealer, player = hand("Dealer"), hand()
    while len(player.cards) < 2:
        dealer.add(pack.draw())
        player.add(pack.draw())
    return pack, dealer, player


def first_letter(question):
    """Only look at the first letter so that 'hit', 'H' and 'hit me' all work."""
    return input(BOLD + question + RESET).strip().lower()[0]


def player_phase(pack, dealer, player):
    """Redraw the table and ask, until the player is done."""
    while player.tally() < 21:
        render(dealer, player)
        letter = first_letter("Hit or stand? ")
        if letter == "s":
            return
        if letter == "h":
            player.add(pack.draw())


def dealer_phase(pack, dealer, player):
    """The dealer only needs to draw if the player stood."""
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    render(dealer, player, reveal=True)


def result_index(dealer_total, player_total):
    """0 is a win, 1 a loss and 2 a draw (positions in the score list)."""
    if player_total > 21:
        return 1
    if player_total == dealer_total:
        return 2
    return 0 if dealer_total > 21 or player_total > dealer_total else 1


def main():
    """Play rounds until the player quits."""
    score = [0, 0, 0]
    letter = "c"
    while letter != "q":
        table = new_round()
        player_phase(*table)
        dealer_phase(*table)
        index = result_index(table[1].tally(), table[2].tally())
        score[index] += 1
        print([GREEN + "You win!", RED + "You lose.", "Draw."][index] + RESET)
        print(f"Wins {score[0]} / Losses {score[1]} / Draws {score[2]}")
        letter = first_letter("Continue or quit? ")


if __name__ == "__main__":
    main()
