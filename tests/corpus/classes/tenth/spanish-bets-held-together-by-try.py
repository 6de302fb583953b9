# Practica Blackjack (con apuestas, lo del extra)
from random import randint

creditos = 100
apuesta = 0
con_apuestas = False
marcador = [0, 0, 0]   # ganadas, perdidas, empates


class card:
    def __init__(self, suit, rank):
        # guarda palo y numero
        self.palo = suit
        self.numero = rank

    def cardInfo(self):
        # devuelve el texto de la carta
        n = self.numero
        if n == 1:
            n = "As"
        if n == 11:
            n = "Jota"
        if n == 12:
            n = "Reina"
        if n == 13:
            n = "Rey"
        return f"{n} de {self.palo}"


class deck:
    def __init__(self):
        # las 52 cartas
        self.cartas = []
        for p in ("Corazones", "Diamantes", "Tréboles", "Picas"):
            for n in range(1, 14):
                self.cartas.append(card(p, n))

    def shuffle(self):
        # saco una al azar hasta que no queda ninguna
        aux = []
        while len(self.cartas) > 0:
            aux.append(self.cartas.pop(randint(0, len(self.cartas)-1)))
        self.cartas = aux

    def draw(self):
        # roba la de arriba
        return self.cartas.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.dueno = owner
        self.cartas = []

    def add(self, card):
        self.cartas.append(card)

    def showFirst(self):
        print(self.dueno, "muestra:", self.cartas[0].cardInfo())

    def cardList(self):
        for c in self.cartas:
            print("-", c.cardInfo())

    def showHand(self):
        print("Mano de", self.dueno)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        # sumo dos veces, una con el as bajo y otra con el as alto
        suma = 0
        suma2 = 0
        ya = False
        for c in self.cartas:
            if c.numero > 10:
                suma += 10
                suma2 += 10
            elif c.numero == 1 and ya == False:
                suma += 1
                suma2 += 11
                ya = True
            else:
                suma += c.numero
                suma2 += c.numero
        if suma2 > 21:
            return suma
        else:
            return suma2


def apostar():
    # el try es porque si pones letras explota
    global apuesta
    vale = False
    while not vale:
        try:
            apuesta = float(input("¿Cuánto apuestas? "))
            if apuesta > 0 and apuesta <= creditos:
                vale = True
            else:
                print("Esa apuesta no vale")
        except ValueError:
            print("Esa apuesta no vale")


def ronda():
    global creditos
    baraja = deck()
    baraja.shuffle()
    yo = hand("Jugador")
    banca = hand("Crupier")
    for i in range(2):
        yo.add(baraja.draw())
        banca.add(baraja.draw())
    banca.showFirst()
    yo.showHand()
    bj = False
    if yo.tally() == 21:
        bj = True
    seguir = True
    while seguir and yo.tally() < 21:
        r = input("¿[P]edir carta o [Q]uedarse? ").lower()
        if r == "p":
            yo.add(baraja.draw())
            yo.showHand()
        elif r == "q":
            seguir = False
        else:
            print("No te entiendo")
    if bj == False:
        if yo.tally() <= 21:
            while banca.tally() < 17:
                print("El crupier pide carta")
                banca.add(baraja.draw())
    banca.showHand()
    if yo.tally() > 21:
        print("Te pasaste. Pierdes")
        marcador[1] += 1
        creditos -= apuesta
    else:
        if yo.tally() == banca.tally():
            print("Empate")
            marcador[2] += 1
        else:
            if banca.tally() > 21 or yo.tally() > banca.tally():
                print("¡Ganas!")
                marcador[0] += 1
                creditos += apuesta
                if bj:
                    creditos += apuesta/2   # faltaba la mitad
            else:
                print("Pierdes")
                marcador[1] += 1
                creditos -= apuesta


def main():
    global con_apuestas
    if input("¿Quieres jugar con apuestas? (s/n) ").lower() == "s":
        con_apuestas = True
        print("Créditos:", creditos)
    fin = False
    while not fin:
        if con_apuestas:
            apostar()
        ronda()
        print("Ganadas:", marcador[0], "Perdidas:", marcador[1], "Empates:", marcador[2])
        if con_apuestas:
            print("Créditos:", creditos)
        if creditos <= 0:
            print("Te quedaste sin créditos")
            fin = True
        elif input("¿Otra ronda? (s/n) ").lower() == "n":
            fin = True


if __name__ == "__main__":
    main()
