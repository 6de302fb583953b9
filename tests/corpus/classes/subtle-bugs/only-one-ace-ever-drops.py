import random

SUITS = ["Corazones", "Diamantes", "Tréboles", "Picas"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jota", "Reina", "Rey", "As"]


class card:
    def __init__(self, suit, rank):
        """Guarda el palo y el valor."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return self.rank + " de " + self.suit


class deck:
    def __init__(self):
        """Crea la baraja completa."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mezcla las cartas."""
        random.shuffle(self.cards)

    def draw(self):
        """Saca una carta del mazo."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Empieza sin cartas."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Añade una carta."""
        self.cards.append(card)

    def showFirst(self):
        """Muestra solo la primera."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Muestra todas las cartas."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Muestra dueño, cartas y puntos."""
        print(self.owner + ":")
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        """Calcula los puntos de la mano."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "As":
                aces += 1
                total += 11
            elif held.rank in ("Jota", "Reina", "Rey"):
                total += 10
            else:
                total += int(held.rank)
        if total > 21 and aces > 0:
            total -= 10
        return total


def preguntar(texto, opciones):
    """Repite la pregunta hasta tener una opción válida."""
    while True:
        respuesta = input(texto).strip().lower()
        if respuesta in opciones:
            return respuesta
        print("No te entiendo.")


def jugar(mazo, jugador, banca):
    """Juega los dos turnos."""
    banca.showFirst()
    jugador.showHand()
    while jugador.tally() < 21:
        if preguntar("¿(p)edir o (m)e planto? ", ["p", "m"]) == "m":
            break
        jugador.add(mazo.draw())
        jugador.showHand()
    while jugador.tally() < 22 and banca.tally() < 17:
        banca.add(mazo.draw())
    banca.showHand()


def main():
    """Reparte, decide quién gana y lleva el marcador."""
    ganadas = perdidas = empates = 0
    seguir = "s"
    while seguir == "s":
        mazo = deck()
        mazo.shuffle()
        jugador, banca = hand("Jugador"), hand("Crupier")
        for mano in [banca, banca, jugador, jugador]:
            mano.add(mazo.draw())
        jugar(mazo, jugador, banca)
        mios, suyos = jugador.tally(), banca.tally()
        if mios > 21 or mios < suyos <= 21:
            print("Has perdido.")
            perdidas += 1
        elif mios == suyos and (mios < 21 or len(banca.cards) == 2):
            print("Empate.")
            empates += 1
        else:
            print("¡Has ganado!")
            ganadas += 1
        print("Ganadas:", ganadas, "Perdidas:", perdidas, "Empates:", empates)
        seguir = preguntar("¿Otra ronda? (s/n) ", ["s", "n"])


if __name__ == "__main__":
    main()
