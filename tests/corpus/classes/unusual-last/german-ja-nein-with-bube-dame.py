"""Blackjack against the dealer, at the console."""

import collections
import random

SUITS = ["Kreuz", "Pik", "Herz", "Karo"]
RANKS = ["Ass", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Erst die Farbe, dann der Wert."""
        return f"{self.suit}-{self.rank}"

    def points(self):
        """Return the value, with an ace as one."""
        return min(RANKS.index(self.rank) + 1, 10)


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
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Note whose empty hand this is."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Put the card at the end."""
        self.cards += [card]

    def showFirst(self):
        """Nur die erste Karte zeigen."""
        print(self.owner, "zeigt", self.cards[0].cardInfo())

    def cardList(self):
        """List the cards down the screen."""
        for item in self.cards:
            print("  " + item.cardInfo())

    def showHand(self):
        """Besitzer, Karten und Augen zeigen."""
        print(self.owner, "hat:")
        self.cardList()
        print(self.tally(), "Augen")

    def tally(self):
        """Count aces high, then lower them as needed."""
        aces = sum(item.points() == 1 for item in self.cards)
        total = sum(item.points() for item in self.cards) + 10 * aces
        while total > 21 and aces:
            total -= 10  # this ace drops from 11 to 1
            aces -= 1
        return total


class Spiel:
    """Ein Abend am Tisch."""

    def __init__(self):
        """Der Spielstand beginnt bei null."""
        self.stand = collections.Counter()

    def frage(self, text, ja, nein):
        """Fragen, bis die Antwort passt."""
        antwort = input(text).strip().lower()
        return antwort == ja if antwort in (ja, nein) else self.frage(text, ja, nein)

    def geben(self):
        """Mischen und austeilen."""
        self.stapel, self.ich, self.bank = deck(), hand("Spieler"), hand("Bank")
        self.stapel.shuffle()
        for blatt in (self.bank, self.bank, self.ich, self.ich):
            blatt.add(self.stapel.draw())
        show_table(self.ich, self.bank)

    def ziehen(self):
        """Erst zieht der Spieler, dann die Bank."""
        while self.ich.tally() < 21 and self.frage("Noch eine Karte? (j/n) ", "j", "n"):
            self.ich.add(self.stapel.draw())
            self.ich.showHand()
        while self.bank.tally() < 17:
            self.bank.add(self.stapel.draw())

    def werten(self):
        """Ergebnis und Spielstand zeigen."""
        self.bank.showHand()
        wort = {"win": "Gewonnen", "loss": "Verloren", "draw": "Unentschieden"}
        ende = judge(self.ich, self.bank)
        self.stand[ende] += 1
        print(wort[ende] + "!")
        print(", ".join(f"{wort[art]}: {self.stand[art]}" for art in wort))


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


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


def main():
    """Spielen, bis Schluss ist."""
    spiel = Spiel()
    while True:
        spiel.geben()
        spiel.ziehen()
        spiel.werten()
        if not spiel.frage("[W]eiter oder [E]nde? ", "w", "e"):
            return


if __name__ == "__main__":
    main()
