"""Blackjack with drawn cards, colours and a bit of suspense."""

import random
import time

RED, GREEN, YELLOW, WHITE, RESET = "\033[91m", "\033[92m", "\033[93m", "\033[97m", "\033[0m"
CLEAR = "\033[2J\033[H"
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
BACK = ["┌───────┐", "│░░░░░░░│", "│░░░░░░░│", "│░░░░░░░│", "└───────┘"]
BANNERS = [GREEN + "★ Y O U   W I N ★", RED + "✖ Y O U   L O S E ✖", YELLOW + "= P U S H ="]
WIN, LOSE, PUSH = range(3)


def side_by_side(pictures):
    """Print several card pictures next to each other."""
    for row in zip(*pictures):
        print(" ".join(row))


class card:
    """A card that can draw itself."""

    def __init__(self, suit, rank):
        """Save suit and rank, and pick the ink."""
        self.suit = suit
        self.rank = rank
        self.ink = RED if suit in ("♥", "♦") else WHITE

    def cardInfo(self):
        """Return a short label."""
        return f"[{self.rank} {self.suit}]"

    def picture(self):
        """Return the five coloured rows of the card."""
        rows = ["┌───────┐", f"│{self.rank:<7}│", f"│   {self.suit}   │",
                f"│{self.rank:>7}│", "└───────┘"]
        return [self.ink + row + RESET for row in rows]


class deck:
    """The pack."""

    def __init__(self):
        """Make thirteen cards of each suit."""
        self.cards = []
        for suit in "♣♦♥♠":
            self.cards.extend(card(suit, rank) for rank in RANKS)

    def shuffle(self):
        """Do a Fisher-Yates shuffle."""
        for last in range(len(self.cards) - 1, 0, -1):
            other = random.randint(0, last)
            self.cards[last], self.cards[other] = self.cards[other], self.cards[last]

    def draw(self):
        """Take the top card off."""
        return self.cards.pop()


class hand:
    """A row of cards on the felt."""

    def __init__(self, owner="Player"):
        """Clear a space on the felt."""
        self.owner = owner
        self.row = []

    def add(self, card):
        """Lay a card at the end of the row."""
        self.row.append(card)

    def showFirst(self):
        """Draw the first card next to a card back."""
        print(f"── {self.owner} ──")
        side_by_side([self.row[0].picture(), BACK])

    def cardList(self):
        """Draw all cards face up."""
        side_by_side([each.picture() for each in self.row])

    def showHand(self):
        """Draw the name plate, cards and total."""
        print(f"── {self.owner} ──")
        self.cardList()
        print(f"{YELLOW}▶ {self.tally()}{RESET}")

    def tally(self):
        """Return the total; a rank's place in RANKS gives its value."""
        values = [min(RANKS.index(each.rank) + 1, 10) for each in self.row]
        if 1 in values and sum(values) <= 11:
            return sum(values) + 10
        return sum(values)


def paint(player, dealer, reveal):
    """Clear the screen and draw the table."""
    print(CLEAR, end="")
    if reveal:
        dealer.showHand()
    else:
        dealer.showFirst()
    player.showHand()
    time.sleep(0.4)


def set_table():
    """Return a shuffled pack and two dealt hands."""
    pack, player, dealer = deck(), hand("You"), hand("Dealer")
    pack.shuffle()
    for target in [player, dealer] * 2:
        target.add(pack.draw())
    return pack, player, dealer


def player_plays(pack, player, dealer):
    """Redraw the table after each hit."""
    paint(player, dealer, False)
    while player.tally() < 21:
        key = input(f"{GREEN}(H){RESET}it or {RED}(S){RESET}tand ➜ ").strip().lower()[:1]
        if key == "s":
            break
        if key == "h":
            player.add(pack.draw())
            paint(player, dealer, False)


def dealer_plays(pack, player, dealer):
    """Flip the hole card, then draw one card per frame."""
    paint(player, dealer, True)
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
        paint(player, dealer, True)


def outcome(player, dealer):
    """Return WIN, LOSE or PUSH."""
    if player.tally() > 21:
        return LOSE
    # a dealer blackjack beats a 21 that took more cards
    if dealer.tally() == 21 and len(dealer.row) == 2 and len(player.row) > 2:
        return LOSE
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return WIN
    return PUSH if player.tally() == dealer.tally() else LOSE


def bar_chart(counts):
    """Draw the score as bars."""
    for label, colour, count in zip(("Wins", "Losses", "Draws"), (GREEN, RED, YELLOW), counts):
        print(f"{label:<7}{colour}{'█' * min(count, 40)}{RESET} {count}")


def main():
    """Run the show."""
    counts = [0, 0, 0]
    input("♠ ♥ BLACKJACK ♦ ♣\nPress Enter to take a seat...")
    while True:
        table = set_table()
        player_plays(*table)
        dealer_plays(*table)
        result = outcome(*table[1:])
        counts[result] += 1
        print(BANNERS[result] + RESET)
        bar_chart(counts)
        if input("(D)eal again or (Q)uit ➜ ").strip().lower().startswith("q"):
            break


if __name__ == "__main__":
    main()
