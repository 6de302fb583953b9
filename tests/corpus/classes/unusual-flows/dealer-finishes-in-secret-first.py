# Blackjack - el crupier juega primero, sin enseñar sus cartas
import random

PALOS = ["Corazones", "Diamantes", "Tréboles", "Picas"]
RANGOS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        """Guarda el palo y el rango."""
        self.palo = suit
        self.rango = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return f"{self.rango} de {self.palo}"


class deck:
    def __init__(self):
        """Crea las 52 cartas."""
        self.cartas = [card(palo, rango) for palo in PALOS for rango in RANGOS]

    def shuffle(self):
        """Baraja."""
        random.shuffle(self.cartas)

    def draw(self):
        """Saca una carta."""
        return self.cartas.pop()


class hand:
    def __init__(self, owner="Player"):
        """Mano vacía."""
        self.dueno = owner
        self.cartas = []

    def add(self, card):
        """Añade una carta."""
        self.cartas.append(card)

    def showFirst(self):
        """Enseña solo la primera."""
        print(self.dueno, "enseña:", self.cartas[0].cardInfo())

    def cardList(self):
        """Enseña todas."""
        for carta in self.cartas:
            print(" *", carta.cardInfo())

    def showHand(self):
        """Dueño, cartas y puntos."""
        print("Mano de", self.dueno)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        """Suma los puntos, los ases al final."""
        suma = 0
        ases = 0
        for carta in self.cartas:
            if carta.rango == "As":
                ases += 1
            elif carta.rango.isdigit():
                suma += int(carta.rango)
            else:
                suma += 10
        suma += ases
        if ases > 0 and suma + 10 <= 21:
            suma += 10
        return suma


def preguntar(texto):
    """Repite la pregunta hasta que digan sí o no."""
    respuesta = ""
    while respuesta not in ("s", "si", "sí", "n", "no"):
        respuesta = input(texto + " (s/n): ").strip().lower()
    return respuesta[0] == "s"


def turno_crupier(mazo):
    """El crupier hace toda su mano de una vez."""
    crupier = hand("Crupier")
    crupier.add(mazo.draw())
    crupier.add(mazo.draw())
    while crupier.tally() < 17:
        crupier.add(mazo.draw())
    crupier.showFirst()
    return crupier


def turno_jugador(mazo):
    """Ahora recibe sus cartas el jugador y decide."""
    jugador = hand("Jugador")
    jugador.add(mazo.draw())
    jugador.add(mazo.draw())
    jugador.showHand()
    while jugador.tally() < 21 and preguntar("¿Quieres otra carta?"):
        jugador.add(mazo.draw())
        jugador.showHand()
    return jugador


def resultado(jugador, crupier):
    """Dice quién gana."""
    if jugador.tally() > 21:
        return "Perdiste"
    # 21 con dos cartas del crupier
    if crupier.tally() == 21 and len(crupier.cartas) == 2:
        if jugador.tally() == 21 and len(jugador.cartas) == 2:
            return "Empate"
        return "Perdiste"
    if jugador.tally() == 21 or crupier.tally() > 21 or jugador.tally() > crupier.tally():
        return "Ganaste"
    if jugador.tally() == crupier.tally():
        return "Empate"
    return "Perdiste"


def main():
    """Juega rondas hasta que el jugador se canse."""
    historial = []
    while len(historial) == 0 or preguntar("¿Jugar otra ronda?"):
        mazo = deck()
        mazo.shuffle()
        crupier = turno_crupier(mazo)
        jugador = turno_jugador(mazo)
        crupier.showHand()
        historial.append(resultado(jugador, crupier))
        print(historial[-1] + "!")
        print("Victorias:", historial.count("Ganaste"),
              "Derrotas:", historial.count("Perdiste"),
              "Empates:", historial.count("Empate"))


if __name__ == "__main__":
    main()
