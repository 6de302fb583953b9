# Práctica 6: el veintiuno
import random

PALOS = ["Corazones", "Diamantes", "Tréboles", "Picas"]
RANGOS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jota", "Reina", "Rey"]

se_paso = False
ganadas = 0
perdidas = 0
empates = 0


class card:
    def __init__(self, suit, rank):
        # guarda el palo y el rango
        self.palo = suit
        self.rango = rank

    def cardInfo(self):
        # devuelve el nombre de la carta
        return self.rango + " de " + self.palo


class deck:
    def __init__(self):
        # crea la baraja completa
        self.cartas = []
        for palo in PALOS:
            for rango in RANGOS:
                self.cartas.append(card(palo, rango))

    def shuffle(self):
        # revuelve la baraja
        random.shuffle(self.cartas)

    def draw(self):
        # saca la carta de arriba
        return self.cartas.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # mano vacía con su dueño
        self.dueno = owner
        self.cartas = []

    def add(self, card):
        # mete una carta en la mano
        self.cartas.append(card)

    def showFirst(self):
        # enseña nada más la primera
        print("Carta visible de", self.dueno + ":", self.cartas[0].cardInfo())

    def cardList(self):
        # enseña todas las cartas
        for carta in self.cartas:
            print(" *", carta.cardInfo())

    def showHand(self):
        # dueño, cartas y puntos
        print("Mano de", self.dueno)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        # suma los puntos de la mano
        suma = 0
        hay_as = False
        for carta in self.cartas:
            if carta.rango == "As":
                suma += 11
                hay_as = True
            elif carta.rango in ("Jota", "Reina", "Rey"):
                suma += 10
            else:
                suma += int(carta.rango)
        if suma > 21 and hay_as:
            suma -= 10  # el as pasa a valer 1
        return suma


def repartir(baraja, jugador, crupier):
    # dos cartas para cada uno
    for vuelta in range(2):
        jugador.add(baraja.draw())
        crupier.add(baraja.draw())
    crupier.showFirst()
    jugador.showHand()


def turno_jugador(baraja, jugador):
    # el jugador pide hasta que se planta
    global se_paso
    while jugador.tally() < 21:
        opcion = input("¿(P)edir carta o (Q)uedarse? ").lower()
        if opcion == "p":
            jugador.add(baraja.draw())
            jugador.showHand()
        elif opcion == "q":
            break
        else:
            print("Opción no válida")
    if jugador.tally() > 21:
        se_paso = True


def turno_crupier(baraja, jugador, crupier):
    # el crupier roba hasta 17 si todavía hace falta
    while jugador.tally() < 21 and crupier.tally() < 17:
        crupier.add(baraja.draw())
    crupier.showHand()


def resultado(mios, suyos):
    # dice quién ganó y lo apunta
    global ganadas, perdidas, empates
    if se_paso:
        print("Te pasaste de 21. ¡Perdiste!")
        perdidas += 1
    elif suyos > 21 or mios > suyos:
        print("¡Ganaste!")
        ganadas += 1
    elif mios == suyos:
        print("Empate.")
        empates += 1
    else:
        print("Gana el crupier.")
        perdidas += 1
    print("Ganadas:", ganadas, "Perdidas:", perdidas, "Empates:", empates)


def main():
    # repite las rondas
    seguir = "s"
    while seguir != "n":
        baraja = deck()
        baraja.shuffle()
        jugador = hand("Jugador")
        crupier = hand("Crupier")
        repartir(baraja, jugador, crupier)
        turno_jugador(baraja, jugador)
        turno_crupier(baraja, jugador, crupier)
        resultado(jugador.tally(), crupier.tally())
        seguir = input("¿Otra ronda? (s/n) ").lower()
    print("Gracias por jugar")


if __name__ == "__main__":
    main()
