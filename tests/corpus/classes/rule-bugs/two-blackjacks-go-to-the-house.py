import random

SUITS = ["Picas", "Corazones", "Diamantes", "Tréboles"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    """Una carta."""

    def __init__(self, suit, rank):
        """Guarda el palo y el valor."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return f"{self.rank} de {self.suit}"


class deck:
    """La baraja."""

    def __init__(self):
        """Crea las 52 cartas."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mezcla las cartas."""
        random.shuffle(self.cards)

    def draw(self):
        """Saca una carta y la devuelve."""
        return self.cards.pop(0)


class hand:
    """Una mano."""

    def __init__(self, owner="Player"):
        """Empieza sin cartas."""
        self.name = owner
        self.cards = []

    def add(self, card):
        """Añade una carta."""
        self.cards.append(card)

    def showFirst(self):
        """Muestra solo la primera carta."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Muestra todas las cartas."""
        for carta in self.cards:
            print("  " + carta.cardInfo())

    def showHand(self):
        """Muestra dueño, cartas y total."""
        print(self.name + ":")
        self.cardList()
        print(f"Puntos: {self.tally()}")

    def tally(self):
        """Calcula los puntos de la mano."""
        suma = sum(VALUES[carta.rank] for carta in self.cards)
        ases = [carta.rank for carta in self.cards].count("A")
        while suma > 21 and ases > 0:
            suma -= 10
            ases -= 1
        return suma


GANA, PIERDE, EMPATE = 0, 1, 2
MENSAJES = ["¡Has ganado!", "Has perdido.", "Empate."]


def preguntar(texto, opciones):
    """Repite la pregunta hasta recibir una opción válida."""
    while True:
        respuesta = input(texto).strip().lower()
        if respuesta in opciones:
            return respuesta
        print("No te he entendido.")


def repartir(baraja, nombre):
    """Devuelve una mano nueva con dos cartas."""
    mano = hand(nombre)
    mano.add(baraja.draw())
    mano.add(baraja.draw())
    return mano


def turno_jugador(baraja, jugador):
    """El jugador pide cartas hasta plantarse."""
    while jugador.tally() < 21 and preguntar("¿Pedir (p) o me planto (m)? ", ["p", "m"]) == "p":
        jugador.add(baraja.draw())
        jugador.showHand()


def turno_banca(baraja, banca, puntos):
    """Juega la banca y compara con los puntos del jugador."""
    while banca.tally() < 17:
        banca.add(baraja.draw())
    banca.showHand()
    if banca.tally() > 21 or puntos > banca.tally():
        return GANA
    return EMPATE if puntos == banca.tally() else PIERDE


def ronda():
    """Juega una ronda entera."""
    baraja = deck()
    baraja.shuffle()
    jugador = repartir(baraja, "Jugador")
    banca = repartir(baraja, "Banca")
    print("\nLa banca enseña:")
    banca.showFirst()
    jugador.showHand()
    if banca.tally() == 21:
        banca.showHand()
        print("La banca tiene blackjack.")
        return PIERDE
    turno_jugador(baraja, jugador)
    if jugador.tally() == 21:
        return GANA
    if jugador.tally() > 21:
        print("Te has pasado.")
        return PIERDE
    return turno_banca(baraja, banca, jugador.tally())


def main():
    """Bucle principal con el marcador."""
    marcador = [0, 0, 0]
    while True:
        resultado = ronda()
        print(MENSAJES[resultado])
        marcador[resultado] += 1
        print("Ganadas: {} | Perdidas: {} | Empates: {}".format(*marcador))
        if preguntar("¿Otra ronda? (s/n) ", ["s", "n"]) == "n":
            break
    print("¡Hasta luego!")


if __name__ == "__main__":
    main()
