"""Práctica de Blackjack, con la ampliación de las apuestas."""

import random

PALOS = ["corazones", "diamantes", "tréboles", "picas"]
VALORES = {"As": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
           "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    def __init__(self, suit, rank):
        """Guarda el palo y el número."""
        self.palo = suit
        self.numero = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return "{} de {}".format(self.numero, self.palo)


class deck:
    def __init__(self):
        """Crea las 52 cartas."""
        self.cartas = [card(palo, numero) for numero in VALORES for palo in PALOS]

    def shuffle(self):
        """Mezcla la baraja."""
        self.cartas = random.sample(self.cartas, len(self.cartas))

    def draw(self):
        """Saca la carta de arriba."""
        carta = self.cartas[0]
        del self.cartas[0]
        return carta


class hand:
    def __init__(self, owner="Player"):
        """Empieza con la mano vacía."""
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        """Añade una carta."""
        self.cartas += [card]

    def showFirst(self):
        """Enseña solo la primera."""
        print("Carta visible de", self.nombre + ":", self.cartas[0].cardInfo())

    def cardList(self):
        """Enseña todas las cartas."""
        print(", ".join([carta.cardInfo() for carta in self.cartas]))

    def showHand(self):
        """Enseña el nombre, las cartas y los puntos."""
        print("Mano de", self.nombre + ":")
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        """Suma la mano, quitando 10 por cada as si hace falta."""
        puntos = sum(VALORES[carta.numero] for carta in self.cartas)
        for carta in self.cartas:
            if carta.numero == "As" and puntos > 21:
                puntos -= 10
        return puntos


def preguntar(texto, opciones):
    """Repite la pregunta hasta que la letra sea válida."""
    respuesta = input(texto).lower().strip()
    while respuesta not in opciones:
        print("Opción no válida.")
        respuesta = input(texto).lower().strip()
    return respuesta


def pedir_apuesta(creditos):
    """Pide una cantidad mayor que 0 que se pueda pagar."""
    correcta = False
    while not correcta:
        try:
            apuesta = float(input(f"Tienes {creditos:g} créditos. ¿Cuánto apuestas? "))
            correcta = 0 < apuesta <= creditos
        except ValueError:
            print("Eso no es un número.")
    return apuesta


def repartir():
    """Prepara una baraja nueva y las dos manos."""
    baraja = deck()
    baraja.shuffle()
    jugador, banca = hand("Jugador"), hand("Banca")
    for mano in (banca, banca, jugador, jugador):
        mano.add(baraja.draw())
    return baraja, jugador, banca


def turno_jugador(baraja, jugador):
    """Pide cartas hasta plantarse. Con 21 se planta solo."""
    plantado = False
    jugador.showHand()
    while jugador.tally() < 21 and not plantado:
        plantado = preguntar("¿(c)arta o (p)lantarse? ", ["c", "p"]) == "p"
        if not plantado:
            jugador.add(baraja.draw())
            jugador.showHand()


def turno_banca(baraja, banca):
    """La banca roba con 16 o menos."""
    while banca.tally() <= 16:
        banca.add(baraja.draw())
    banca.showHand()


def fuerza(mano):
    """Número para comparar manos: pasarse es 0 y el blackjack es 22."""
    if mano.tally() > 21:
        return 0
    if mano.tally() == 21 and len(mano.cartas) == 2:
        return 22
    return mano.tally()


def decidir(jugador, banca):
    """Dice quién gana y devuelve por cuánto se multiplica la apuesta."""
    if fuerza(jugador) == 0 or fuerza(jugador) < fuerza(banca):
        print("Has perdido.")
        return -1
    if fuerza(jugador) == fuerza(banca):
        print("Empate.")
        return 0
    print("¡Has ganado!")
    # el blackjack paga 3 a 2
    return 1.5 if fuerza(jugador) == 22 else 1


def marcador(historial):
    """Cuenta los resultados y los enseña."""
    derrotas = historial.count(-1)
    empates = historial.count(0)
    victorias = len(historial) - derrotas - empates
    print(f"Victorias: {victorias}  Derrotas: {derrotas}  Empates: {empates}")


def ronda():
    """Juega una mano completa."""
    baraja, jugador, banca = repartir()
    banca.showFirst()
    turno_jugador(baraja, jugador)
    turno_banca(baraja, banca)
    return decidir(jugador, banca)


def main():
    """Bucle principal."""
    con_apuestas = preguntar("¿Jugar con apuestas? (s/n) ", ["s", "n"]) == "s"
    creditos = 100
    historial = []
    seguir = True
    while seguir:
        # sin apuestas se juega por 0 y los créditos no cambian
        apuesta = pedir_apuesta(creditos) if con_apuestas else 0
        historial.append(ronda())
        creditos += apuesta * historial[-1]
        marcador(historial)
        if con_apuestas:
            print(f"Créditos: {creditos:g}")
        seguir = creditos > 0 and preguntar("¿Otra ronda? (s/n) ", ["s", "n"]) == "s"
    print("Fin del juego.")


if __name__ == "__main__":
    main()
