"""
 ___ _      _   ___ _  __  _  _   ___ _  __
| _ ) |    /_| / __| |/ / | |/_| / __| |/ /
|___/____|/_/_||___|_|_|_|__/_/_||___|_|_|   deluxe edition
"""
import random
import time

WIDTH = 46


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Short name such as Q♥."""
        return self.rank + self.suit

    def art(self):
        """The card as a list of lines."""
        return [".-----.", "|" + self.cardInfo().ljust(5) + "|", "|     |", "'-----'"]


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make the cards."""
        self.cards = []
        for suit in ["♣", "♦", "♥", "♠"]:
            # T is ten, one letter keeps the art lined up
            for rank in "A23456789TJQK":
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Seven riffles, which is how many a casino does."""
        for riffle in range(7):
            half = len(self.cards) // 2
            left, right = self.cards[:half], self.cards[half:]
            self.cards = []
            while left or right:
                if right:
                    self.cards.append(right.pop(0))
                if left:
                    self.cards.append(left.pop(0))

    def draw(self):
        """Take the top card."""
        return self.cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """No cards yet."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Draw only the first card."""
        print("\n".join(self.cards[0].art()))

    def cardList(self):
        """Draw all the cards in a row."""
        for line in range(4):
            print("  ".join(each.art()[line] for each in self.cards))

    def showHand(self):
        """Name, cards, total."""
        print(self.owner.upper())
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Add up the hand."""
        total = 0
        aces = 0
        for each in self.cards:
            if each.rank in "TJQK":
                total += 10
            elif each.rank == "A":
                total += 11
                aces += 1
            else:
                total += int(each.rank)
        for ace in range(aces):
            if total > 21:
                total -= 10
        return total


def banner(text):
    """Print text in the middle of a line of = signs."""
    print((" " + text + " ").center(WIDTH, "="))


def draw_table(player, dealer, reveal):
    """Draw both sides of the table."""
    print("\n" * 2)
    banner("DEALER (" + str(dealer.tally()) + ")")
    if reveal:
        dealer.cardList()
    else:
        dealer.showFirst()
    banner("YOU (" + str(player.tally()) + ")")
    player.cardList()


def new_round():
    """Get a deck and the two starting hands ready."""
    shoe = deck()
    shoe.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for turn in range(2):
        player.add(shoe.draw())
        dealer.add(shoe.draw())
    return shoe, player, dealer


def player_moves(shoe, player, dealer):
    """Redraw and ask until the player stops."""
    draw_table(player, dealer, False)
    while player.tally() < 21:
        key = input("<H> hit    <S> stand\n> ").upper()
        if key == "S":
            break
        elif key == "H":
            player.add(shoe.draw())
            draw_table(player, dealer, False)


def dealer_moves(shoe, dealer):
    """Dealer draws slowly for suspense."""
    while dealer.tally() < 17:
        print("Dealer takes a card...")
        time.sleep(0.3)
        dealer.add(shoe.draw())


def winner(player, dealer):
    """Return the text for the result banner."""
    if player.tally() > 21:
        return "YOU LOSE"
    if player.tally() == dealer.tally():
        return "PUSH"
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "YOU WIN"
    return "YOU LOSE"


def main():
    """Run the game."""
    counts = {"YOU WIN": 0, "YOU LOSE": 0, "PUSH": 0}
    key = ""
    while key != "Q":
        shoe, player, dealer = new_round()
        player_moves(shoe, player, dealer)
        # on 21 or a bust the dealer doesn't need to play
        if player.tally() < 21:
            dealer_moves(shoe, dealer)
        draw_table(player, dealer, True)
        result = winner(player, dealer)
        banner(result)
        counts[result] += 1
        print("Wins: {}  Losses: {}  Pushes: {}".format(*counts.values()))
        key = input("<C> continue    <Q> quit\n> ").upper()


if __name__ == "__main__":
    main()
