"""Blackjack against the dealer, at the console."""

import cmd
import random

SUITS = "♠♥♦♣"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    """A card with a short label."""

    def __init__(self, suit, rank):
        """Keep both halves of the label."""
        self.rank = rank
        self.suit = suit

    def cardInfo(self):
        """Give back the rank followed by the suit."""
        return str(self.rank) + str(self.suit)

    def points(self):
        """Give the lowest value this card can have."""
        if self.rank in ("J", "Q", "K"):
            return 10
        return 1 if self.rank == "A" else int(self.rank)


class deck:
    """A full pack."""

    def __init__(self):
        """Make every rank in every suit."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take off the top card and return it."""
        return self.cards.pop()


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Keep another card."""
        self.cards.append(card)

    def showFirst(self):
        """Print just the first card."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print all the cards on a line."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print owner, cards and tally."""
        print(f"{self.owner} hand: ", end="")
        self.cardList()
        print(f"{self.owner} tally: {self.tally()}")

    def tally(self):
        """Return the best total."""
        values = [held.points() for held in self.cards]
        # Two high aces would be 22, so only one can ever be high.
        if 1 in values and sum(values) <= 11:
            return sum(values) + 10
        return sum(values)


class Table(cmd.Cmd):
    """The game as a little command shell."""

    def preloop(self):
        """Start the score and the first round."""
        self.score = {"win": 0, "loss": 0, "draw": 0}
        self.live = False
        self.do_deal("")

    def precmd(self, line):
        """Ignore capitals, and leave at the end of input."""
        if line == "EOF":
            raise SystemExit
        return line.lower()

    def emptyline(self):
        """Do not repeat the last command."""
        print("Type help for the commands.")

    def do_rules(self, line):
        """Explain the game."""
        print("Get nearer to 21 than the dealer without going over.")

    def do_deal(self, line):
        """Start the next round."""
        if not self.live:
            self.pack, self.player, self.dealer = deal()
            self.live, self.prompt = True, "(hit, stand, rules, help) "
            show_table(self.player, self.dealer)
            if natural(self.player):
                self.settle()

    def do_hit(self, line):
        """Take a card."""
        if self.live:
            self.player.add(self.pack.draw())
            self.player.showHand()
            if self.player.tally() > 21:
                self.settle()

    def do_stand(self, line):
        """Let the dealer play."""
        if self.live:
            dealer_turn(self.pack, self.dealer)
            self.settle()

    def do_quit(self, line):
        """Leave the table."""
        return True

    def settle(self):
        """Finish the round."""
        result = judge(self.player, self.dealer)
        announce(result, self.player, self.dealer)
        self.score[result] += 1
        show_score(self.score)
        self.live, self.prompt = False, "Another round? (deal, quit) "


def deal():
    """Shuffle a new deck and give out two cards each."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for holder in (player, dealer, player, dealer):
        holder.add(pack.draw())
    return pack, player, dealer


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def judge(player, dealer):
    """Work out how the round ended."""
    if player.tally() > 21:
        result = "loss"
    elif natural(player) and not natural(dealer):
        result = "win"
    elif player.tally() == dealer.tally():
        result = "draw"
    elif player.tally() < dealer.tally() <= 21:
        result = "loss"
    else:
        result = "win"  # a higher total, or the dealer went bust
    return result


def announce(result, player, dealer):
    """Turn the cards over and say who won."""
    dealer.showHand()
    print({"win": "You win!", "loss": "Dealer wins.", "draw": "It's a draw."}[result])


def show_score(score):
    """Print the results so far."""
    print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")


def main():
    """Open the shell."""
    Table().cmdloop()


if __name__ == "__main__":
    main()
