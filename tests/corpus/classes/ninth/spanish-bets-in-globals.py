# Practica de Blackjack (con apuestas)
import random

palos = ["Corazones", "Diamantes", "Tréboles", "Picas"]
valores = {"As": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}
ganadas = 0
perdidas = 0
empates = 0
creditos = 100
apuesta = 0
conApuestas = 0


class Card:
    def __init__(self, suit, rank):
        self.palo = suit
        self.numero = rank

    def cardInfo(self):
        # devuelve el texto
        return f"{self.numero} de {self.palo}"


class Deck:
    def __init__(self):
        # las 52 cartas
        self.cartas = []
        for p in palos:
            for v in valores:
                self.cartas.append(Card(p, v))

    def shuffle(self):
        # cambia cartas de sitio muchas veces
        for i in range(1000):
            a = random.randint(0, len(self.cartas)-1)
            b = random.randint(0, len(self.cartas)-1)
            aux = self.cartas[a]
            self.cartas[a] = self.cartas[b]
            self.cartas[b] = aux

    def draw(self):
        return self.cartas.pop(0)


class Hand:
    def __init__(self, owner="Player"):
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        self.cartas.append(card)

    def showFirst(self):
        print("Primera carta de", self.nombre, ":", self.cartas[0].cardInfo())

    def cardList(self):
        for i in range(len(self.cartas)):
            print("-", self.cartas[i].cardInfo())

    def showHand(self):
        print("Mano de", self.nombre)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        # suma y luego quita 10 por cada as si se pasa
        suma = 0
        for c in self.cartas:
            suma += valores[c.numero]
        for c in self.cartas:
            if c.numero == "As" and suma > 21:
                suma -= 10
        return suma


def ganar():
    global ganadas, creditos
    print("¡Has ganado!")
    ganadas += 1
    creditos += apuesta

def ganar2():
    # igual que ganar pero para el blackjack
    global ganadas, creditos
    print("¡Blackjack! ¡Has ganado!")
    ganadas += 1
    creditos += apuesta*1.5

def perder():
    global perdidas, creditos
    print("Has perdido")
    perdidas += 1
    creditos -= apuesta

def empatar():
    global empates
    print("Empate")
    empates += 1

def apostar():
    global apuesta
    bien = 0
    while bien == 0:
        print("Tienes", creditos, "créditos")
        try:
            apuesta = float(input("¿Cuánto apuestas? "))
            if apuesta > 0 and apuesta <= creditos:
                bien = 1
            else:
                print("Esa cantidad no vale")
        except ValueError:
            print("Esa cantidad no vale")

def ronda():
    # una partida entera
    baraja = Deck()
    baraja.shuffle()
    jugador = Hand("Jugador")
    crupier = Hand("Crupier")
    for i in range(2):
        jugador.add(baraja.draw())
        crupier.add(baraja.draw())
    crupier.showFirst()
    jugador.showHand()
    if jugador.tally() == 21:
        crupier.showHand()
        if crupier.tally() == 21:
            empatar()
        else:
            ganar2()
        return
    plantado = 0
    while plantado == 0:
        op = input("1) Pedir carta  2) Plantarse: ")
        if op == "1":
            jugador.add(baraja.draw())
            jugador.showHand()
            if jugador.tally() > 21:
                print("Te has pasado")
                perder()
                return
            if jugador.tally() == 21:
                ganar()
                return
        elif op == "2":
            plantado = 1
        else:
            print("Opción incorrecta")
    while crupier.tally() < 17:
        crupier.add(baraja.draw())
    crupier.showHand()
    if crupier.tally() > 21:
        ganar()
    elif crupier.tally() < jugador.tally():
        ganar()
    elif crupier.tally() == jugador.tally():
        empatar()
    else:
        perder()


if input("¿Quieres jugar con apuestas? (s/n) ").lower() == "s":
    conApuestas = 1
seguir = "s"
while seguir != "n":
    if conApuestas == 1:
        apostar()
    ronda()
    print("Ganadas:", ganadas, "Perdidas:", perdidas, "Empates:", empates)
    if conApuestas == 1:
        print("Créditos:", creditos)
    if creditos <= 0:
        print("Te has quedado sin créditos")
        break
    seguir = input("¿Otra ronda? (s/n) ").lower()
print("Adiós")
