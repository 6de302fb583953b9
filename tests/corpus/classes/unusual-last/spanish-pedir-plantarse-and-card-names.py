"""Blackjack against the dealer, at the console."""

import random

SUITS = ["Picas", "Corazones", "Diamantes", "Tréboles"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jota", "Reina", "Rey"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return f"{self.rank} de {self.suit}"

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
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Keep another card."""
        self.cards.append(card)

    def showFirst(self):
        """Muestra solo la primera carta."""
        print("La banca enseña:", self.cards[0].cardInfo())

    def cardList(self):
        """Print all the cards on a line."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Muestra dueño, cartas y puntos."""
        print("Mano de", self.owner)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        """Return the best total."""
        values = [held.points() for held in self.cards]
        # Two high aces would be 22, so only one can ever be high.
        if 1 in values and sum(values) <= 11:
            return sum(values) + 10
        return sum(values)


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def wants_card():
    """Pregunta si quiere otra carta."""
    return elegir("¿[P]ido o [M]e planto? ", "p", "m")


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def elegir(pregunta, si, no):
    """Repite la pregunta hasta entenderla."""
    while (letra := input(pregunta).strip().lower()) not in (si, no):
        print("No te entiendo.")
    return letra == si


def ronda(mazo, jugador, banca):
    """Juega una mano ya repartida."""
    show_table(jugador, banca)
    player_turn(mazo, jugador)
    while jugador.tally() <= 21 and banca.tally() < 17:
        banca.add(mazo.draw())
    banca.showHand()
    final = judge(jugador, banca)
    print({"win": "¡Ganas!", "loss": "Gana la banca.", "draw": "Empate."}[final])
    return final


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
    """Juega hasta que el jugador se canse."""
    historial = []
    while not historial or elegir("¿Otra partida? (s/n) ", "s", "n"):
        mazo, jugador, banca = deck(), hand("Jugador"), hand("Banca")
        mazo.shuffle()
        for mano in (jugador, banca) * 2:
            mano.add(mazo.draw())
        historial.append(ronda(mazo, jugador, banca))
        print("Ganadas: {} Perdidas: {} Empates: {}".format(
            *map(historial.count, ("win", "loss", "draw"))))


if __name__ == "__main__":
    main()
