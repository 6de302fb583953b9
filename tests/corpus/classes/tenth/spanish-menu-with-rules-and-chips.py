# Práctica: Blackjack (veintiuno) con menú y fichas
import random

PALOS = ["Corazones", "Diamantes", "Tréboles", "Picas"]
VALORES = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        # guarda el palo y el valor
        self.palo = suit
        self.valor = rank

    def cardInfo(self):
        # devuelve el nombre de la carta
        return str(self.valor) + " de " + str(self.palo)


class deck:
    def __init__(self):
        # crea las 52 cartas
        self.cartas = []
        for palo in PALOS:
            for valor in VALORES:
                self.cartas.append(card(palo, valor))

    def shuffle(self):
        # baraja el mazo
        self.cartas = random.sample(self.cartas, len(self.cartas))

    def draw(self):
        # saca la carta de arriba
        carta = self.cartas[0]
        del self.cartas[0]
        return carta


class hand:
    def __init__(self, owner="Player"):
        # mano vacía con su dueño
        self.dueno = owner
        self.cartas = []

    def add(self, card):
        # añade una carta
        self.cartas.append(card)

    def showFirst(self):
        # enseña solo la primera
        print(self.dueno, "muestra:", self.cartas[0].cardInfo())

    def cardList(self):
        # enseña todas en una línea
        print(" / ".join([carta.cardInfo() for carta in self.cartas]))

    def showHand(self):
        # dueño, cartas y puntos
        print("Mano de", self.dueno + ":", end=" ")
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        # suma los puntos; los ases bajan a 1 si hace falta
        puntos = 0
        ases = 0
        for carta in self.cartas:
            if carta.valor == "As":
                ases += 1
                puntos += 11
            elif str(carta.valor).isdigit():
                puntos += int(carta.valor)
            else:
                puntos += 10
        while ases > 0 and puntos > 21:
            ases -= 1
            puntos -= 10
        return puntos


def pedir_numero(texto, minimo, maximo):
    # repite la pregunta hasta tener un entero dentro del rango
    while True:
        try:
            numero = int(input(texto))
            if minimo <= numero <= maximo:
                return numero
        except ValueError:
            pass
        print("Opción no válida, escribe un número entre", minimo, "y", maximo)


def repartir(mazo, nombre):
    # devuelve una mano nueva de dos cartas
    mano = hand(nombre)
    mano.add(mazo.draw())
    mano.add(mazo.draw())
    return mano


def turno_jugador(mazo, jugador):
    # el jugador pide hasta plantarse o llegar a 21
    while jugador.tally() < 21:
        if pedir_numero("1) Pedir carta  2) Plantarse: ", 1, 2) == 2:
            return
        jugador.add(mazo.draw())
        jugador.showHand()


def turno_banca(mazo, banca):
    # la banca pide con 16 o menos
    while banca.tally() <= 16:
        print("La banca pide carta...")
        banca.add(mazo.draw())


def decidir(jugador, banca):
    # devuelve por cuánto se multiplica la apuesta
    if jugador.tally() > 21:
        print("Te has pasado. Pierdes.")
        return -1
    if jugador.tally() == banca.tally():
        print("Empate.")
        return 0
    if jugador.tally() == 21 and len(jugador.cartas) == 2:
        print("¡Blackjack! Ganas.")
        return 1.5
    if banca.tally() > 21 or jugador.tally() > banca.tally():
        print("¡Ganas!")
        return 1
    print("Gana la banca.")
    return -1


def ronda():
    # juega una mano completa
    mazo = deck()
    mazo.shuffle()
    jugador = repartir(mazo, "Jugador")
    banca = repartir(mazo, "Banca")
    banca.showFirst()
    jugador.showHand()
    turno_jugador(mazo, jugador)
    # con 21 o más ya está todo decidido
    if jugador.tally() < 21:
        turno_banca(mazo, banca)
    banca.showHand()
    return decidir(jugador, banca)


def marcador(historial):
    # cuenta los resultados guardados
    ganadas = historial.count(1) + historial.count(1.5)
    print("Ganadas:", ganadas, " Perdidas:", historial.count(-1), " Empates:", historial.count(0))


def partida(con_fichas):
    # rondas hasta que el jugador se va o se arruina
    fichas = 200
    historial = []
    seguir = True
    while seguir:
        apuesta = 0
        if con_fichas:
            print("Tienes", fichas, "fichas")
            apuesta = pedir_numero("¿Cuánto apuestas? ", 1, fichas)
        historial.append(ronda())
        fichas += int(apuesta * historial[-1])  # no hay medias fichas
        marcador(historial)
        if fichas == 0:
            print("Te has quedado sin fichas.")
            return
        seguir = pedir_numero("1) Otra ronda  2) Salir: ", 1, 2) == 1


def main():
    # menú principal
    opcion = 3
    while opcion == 3:
        print("===== VEINTIUNO =====")
        print("1) Jugar\n2) Jugar con apuestas\n3) Reglas\n4) Salir")
        opcion = pedir_numero("Elige una opción: ", 1, 4)
        if opcion == 3:
            print("Acércate a 21 sin pasarte. La banca se planta con 17.")
    if opcion != 4:
        partida(opcion == 2)
    print("¡Hasta luego!")


if __name__ == "__main__":
    main()
