# Práctica 5 - Veintiuno
import random

class card:
    def __init__(self, suit, rank):
        # guarda el palo y el número
        self.palo = suit
        self.numero = rank

    def cardInfo(self):
        # devuelve el texto de la carta
        return str(self.numero) + " de " + self.palo

class deck:
    def __init__(self):
        # crea la baraja
        self.mazo = []
        for palo in ("Corazones", "Picas", "Tréboles", "Diamantes"):
            self.mazo.append(card(palo, "As"))
            for numero in range(2, 11):
                self.mazo.append(card(palo, numero))
            for figura in ("J", "Q", "K"):
                self.mazo.append(card(palo, figura))

    def shuffle(self):
        # baraja las cartas
        random.shuffle(self.mazo)

    def draw(self):
        # roba una carta del mazo
        robada = self.mazo.pop()
        return robada

class hand:
    def __init__(self, owner="Player"):
        # mano vacía al principio
        self.dueño = owner
        self.mano = []

    def add(self, card):
        # mete la carta en la mano
        self.mano.append(card)

    def showFirst(self):
        # enseña solo la primera
        print("Carta visible del", self.dueño, "->", self.mano[0].cardInfo())

    def cardList(self):
        # enseña todas
        for carta in self.mano:
            print("   ", carta.cardInfo())

    def showHand(self):
        # enseña dueño, cartas y puntos
        print("Cartas del", self.dueño)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        # suma los puntos de la mano
        puntos = 0
        hay_as = False
        for carta in self.mano:
            if carta.numero == "As":
                puntos += 11
                hay_as = True
            elif carta.numero in ("J", "Q", "K"):
                puntos += 10
            else:
                puntos += carta.numero
        if puntos > 21 and hay_as == True:
            puntos -= 10
        return puntos

def turno_jugador(baraja, jugador):
    # el jugador pide o se planta
    plantado = False
    while plantado == False and jugador.tally() < 21:
        opcion = input("¿Qué quieres hacer? (1 = pedir carta, 2 = plantarse): ")
        if opcion == "1":
            jugador.add(baraja.draw())
            jugador.showHand()
        elif opcion == "2":
            plantado = True
        else:
            print("Opción no válida")

def turno_crupier(baraja, crupier):
    # el crupier pide hasta llegar a 17
    while crupier.tally() < 17:
        crupier.add(baraja.draw())

def ganador(pj, pc):
    # compara los puntos
    if pj > 21:
        return "derrota"
    elif pc > pj:
        return "derrota"
    elif pj > pc or pc > 21:
        return "victoria"
    else:
        return "empate"

def main():
    # bucle del juego
    ganadas = perdidas = empatadas = 0
    seguir = "s"
    while seguir != "n":
        baraja = deck()
        baraja.shuffle()
        jugador = hand("Jugador")
        crupier = hand("Crupier")
        for i in range(2):
            jugador.add(baraja.draw())
            crupier.add(baraja.draw())
        crupier.showFirst()
        jugador.showHand()
        turno_jugador(baraja, jugador)
        if jugador.tally() < 21:
            turno_crupier(baraja, crupier)
        crupier.showHand()
        resultado = ganador(jugador.tally(), crupier.tally())
        if resultado == "victoria":
            print("¡Has ganado!")
            ganadas += 1
        elif resultado == "derrota":
            print("Has perdido...")
            perdidas += 1
        else:
            print("Empate")
            empatadas += 1
        print("Ganadas:", ganadas, "Perdidas:", perdidas, "Empates:", empatadas)
        seguir = input("¿Otra partida? (s/n): ").lower()

if __name__ == "__main__":
    main()
