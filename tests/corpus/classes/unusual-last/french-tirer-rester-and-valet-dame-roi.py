"""Blackjack against the dealer, at the console."""

import random

SUITS = ["pique", "cœur", "carreau", "trèfle"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Valet", "Dame", "Roi"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Renvoie le nom de la carte."""
        return "%s de %s" % (self.rank, self.suit)

    def points(self):
        """Return the value, with an ace as one."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """The cards that are still to be dealt."""

    def __init__(self):
        """Build the 52 cards one at a time."""
        self.cards = []
        for rank in RANKS:
            for suit in SUITS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Reorder the cards at random."""
        random.shuffle(self.cards)

    def draw(self):
        """Hand out the front card."""
        return self.cards.pop(0)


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
        """Affiche la première carte."""
        print("Carte visible du croupier :", self.cards[0].cardInfo())

    def cardList(self):
        """List the cards down the screen."""
        for item in self.cards:
            print("  " + item.cardInfo())

    def showHand(self):
        """Affiche le nom, les cartes et les points."""
        print("Main :", self.owner)
        self.cardList()
        print("Valeur :", self.tally())

    def tally(self):
        """Count aces high, then lower them as needed."""
        aces = sum(item.points() == 1 for item in self.cards)
        total = sum(item.points() for item in self.cards) + 10 * aces
        while total > 21 and aces:
            total -= 10  # this ace drops from 11 to 1
            aces -= 1
        return total


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def tour(paquet, joueur):
    """Demande un coup, puis recommence."""
    if joueur.tally() >= 21:
        return
    choix = input("(T)irer ou (R)ester ? ").strip().lower()
    if choix == "t":
        joueur.add(paquet.draw())
        joueur.showHand()
    if choix != "r":
        tour(paquet, joueur)


def manche():
    """Joue une manche et renvoie son numéro de résultat."""
    paquet, joueur, croupier = deck(), hand("Joueur"), hand("Croupier")
    paquet.shuffle()
    for cartes in (joueur, joueur, croupier, croupier):
        cartes.add(paquet.draw())
    show_table(joueur, croupier)
    tour(paquet, joueur)
    while croupier.tally() < 17:
        croupier.add(paquet.draw())
    croupier.showHand()
    return ("win", "loss", "draw").index(judge(joueur, croupier))


def strength(held):
    """Rank a hand: bust is lowest and two-card 21 highest."""
    if held.tally() > 21:
        return 0
    return 22 if natural(held) else held.tally()


def judge(player, dealer):
    """Compare the two hands."""
    if strength(player) == 0 or strength(player) < strength(dealer):
        return "loss"
    return "win" if strength(player) > strength(dealer) else "draw"


def main():
    """Enchaîne les manches."""
    bilan, suite = [0, 0, 0], "o"
    while suite == "o":
        issue = manche()
        bilan[issue] += 1
        print(("Vous gagnez !", "Vous perdez.", "Égalité.")[issue])
        print("Victoires : %d ; Défaites : %d ; Nuls : %d" % tuple(bilan))
        suite = ""
        while suite not in ("o", "n"):
            suite = input("Rejouer ? (o/n) ").strip().lower()


if __name__ == "__main__":
    main()
