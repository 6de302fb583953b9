"""Práctica de Blackjack, todo con menús."""
import random

NOMBRES = {1: "As", 11: "Jota", 12: "Reina", 13: "Rey"}


class card:
    def __init__(self, suit, rank):
        """Guarda el palo y el número."""
        self.palo = suit
        self.numero = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return f"{NOMBRES.get(self.numero, self.numero)} de {self.palo}"


class deck:
    def __init__(self):
        """Crea la baraja."""
        self.cartas = []
        for palo in ["Picas", "Corazones", "Diamantes", "Tréboles"]:
            for numero in range(1, 14):
                self.cartas.append(card(palo, numero))

    def shuffle(self):
        """Baraja las cartas."""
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
        print(f"Carta visible de {self.dueno} --> {self.cartas[0].cardInfo()}")

    def cardList(self):
        """Enseña todas."""
        print([carta.cardInfo() for carta in self.cartas])

    def showHand(self):
        """Enseña dueño, cartas y puntos."""
        print(f"Mano de {self.dueno} --> ", end="")
        self.cardList()
        print(f"Puntos --> {self.tally()}")

    def tally(self):
        """Suma los puntos."""
        puntos = 0
        for carta in self.cartas:
            puntos += 10 if carta.numero > 10 else carta.numero
        for carta in self.cartas:
            if carta.numero == 1 and puntos <= 11:
                puntos += 10
        return puntos


def menu(titulo, primera, segunda):
    """Repite el menú hasta que se elige 1 o 2."""
    while True:
        print(f"{titulo}\n  1) {primera}\n  2) {segunda}")
        try:
            opcion = int(input("Opción: "))
        except ValueError:
            opcion = 0
        if opcion in (1, 2):
            return opcion
        print("¡Esa opción no existe!")


def turnos(baraja, jugador, banca):
    """Primero el jugador y luego la banca."""
    banca.showFirst()
    jugador.showHand()
    while jugador.tally() < 21 and menu("¿Qué haces?", "Pedir carta", "Plantarse") == 1:
        jugador.add(baraja.draw())
        jugador.showHand()
    while jugador.tally() < 21 and banca.tally() < 17:
        banca.add(baraja.draw())
    banca.showHand()


def resultado(mios, suyos):
    """Anuncia el resultado y devuelve la fila del marcador."""
    if mios > 21:
        print("¡¡Te pasaste!! Gana la banca.")
        return "Perdidas"
    if mios == suyos:
        print("¡¡Tablas!!")
        return "Empatadas"
    if mios < suyos <= 21:
        print("¡¡Te ganó la banca!!")
        return "Perdidas"
    print("¡¡Le ganaste a la banca!!")
    return "Ganadas"


def main():
    """Juega hasta que se elige salir."""
    marcador = {"Ganadas": 0, "Perdidas": 0, "Empatadas": 0}
    while True:
        baraja = deck()
        baraja.shuffle()
        jugador, banca = hand("Jugador"), hand("Banca")
        for mano in [banca, banca, jugador, jugador]:
            mano.add(baraja.draw())
        turnos(baraja, jugador, banca)
        marcador[resultado(jugador.tally(), banca.tally())] += 1
        print("Partidas jugadas -->", sum(marcador.values()))
        for fila in marcador:
            print(f"   {fila} --> {marcador[fila]}")
        if menu("¿Y ahora?", "Otra partida", "Salir") == 2:
            break


if __name__ == "__main__":
    main()
