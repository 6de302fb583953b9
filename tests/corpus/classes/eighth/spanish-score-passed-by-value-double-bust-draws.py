# Práctica: Blackjack (veintiuno)
import random


class card:
    def __init__(self, suit, rank):
        # guarda el palo y el número
        self.palo = suit
        self.numero = rank

    def cardInfo(self):
        # devuelve el nombre de la carta
        return str(self.numero) + " de " + self.palo


class deck:
    def __init__(self):
        # crea la baraja de póker
        self.baraja = []
        for palo in ("Corazones", "Picas", "Tréboles", "Diamantes"):
            for numero in ("As", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jota", "Reina", "Rey"):
                self.baraja.append(card(palo, numero))

    def shuffle(self):
        # barajar
        random.shuffle(self.baraja)

    def draw(self):
        # robar la de arriba
        carta = self.baraja[-1]
        self.baraja = self.baraja[:-1]
        return carta


class hand:
    def __init__(self, owner="Player"):
        # mano vacía
        self.dueño = owner
        self.mano = []

    def add(self, card):
        # añade una carta
        self.mano.append(card)

    def showFirst(self):
        # solo la primera
        print("Carta visible del crupier:", self.mano[0].cardInfo())

    def cardList(self):
        # todas las cartas
        for carta in self.mano:
            print(" -", carta.cardInfo())

    def showHand(self):
        # dueño, cartas y puntos
        print("Mano de", self.dueño)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        # suma los puntos
        suma = 0
        ases = 0
        for carta in self.mano:
            if carta.numero == "As":
                ases += 1
            elif isinstance(carta.numero, str):
                suma += 10
            else:
                suma += carta.numero
        if suma + ases * 11 <= 21:
            return suma + ases * 11
        return suma + ases


def repartir(mazo, jugador, crupier):
    # dos cartas para cada uno
    for vuelta in range(2):
        jugador.add(mazo.draw())
        crupier.add(mazo.draw())
    crupier.showFirst()
    jugador.showHand()


def turno_jugador(mazo, jugador):
    # pide hasta plantarse o pasarse
    while jugador.tally() < 21:
        respuesta = input("¿Quieres otra carta? (s/n): ").lower()
        if respuesta == "s":
            jugador.add(mazo.draw())
            jugador.showHand()
        elif respuesta == "n":
            break
        else:
            print("Opción no válida")


def turno_crupier(mazo, crupier):
    # roba hasta 17
    while crupier.tally() < 17:
        crupier.add(mazo.draw())
    crupier.showHand()


def comparar(mios, suyos, ganadas, perdidas, empates):
    # decide quién gana y actualiza el marcador
    if (mios > 21 and suyos > 21) or mios == suyos:
        print("Empate.")
        empates += 1
    elif mios > 21:
        print("Te has pasado. Gana el crupier.")
        perdidas += 1
    elif suyos > 21 or mios > suyos:
        print("¡Has ganado!")
        ganadas += 1
    else:
        print("Has perdido.")
        perdidas += 1
    print("Ganadas:", ganadas, "Perdidas:", perdidas, "Empates:", empates)


def main():
    # bucle principal
    ganadas = perdidas = empates = 0
    seguir = "s"
    while seguir == "s":
        mazo = deck()
        mazo.shuffle()
        jugador = hand("Jugador")
        crupier = hand("Crupier")
        repartir(mazo, jugador, crupier)
        turno_jugador(mazo, jugador)
        turno_crupier(mazo, crupier)
        comparar(jugador.tally(), crupier.tally(), ganadas, perdidas, empates)
        seguir = input("¿Otra partida? (s/n): ").lower()
    print("¡Hasta luego!")


if __name__ == "__main__":
    main()
