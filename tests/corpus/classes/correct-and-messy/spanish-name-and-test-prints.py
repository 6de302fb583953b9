import random

class card:
    def __init__(self, suit, rank):
        # guarda palo y valor
        self.palo = suit
        self.valor = rank
    def cardInfo(self):
        # nombre de la carta
        return f"{self.valor} de {self.palo}"

class deck:
    def __init__(self):
        # las 52 cartas
        self.cartas = []
        for palo in ["Corazones", "Diamantes", "Tréboles", "Picas"]:
            for valor in ["As", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"]:
                self.cartas.append(card(palo, valor))
    def shuffle(self):
        # barajar
        random.shuffle(self.cartas)
    def draw(self):
        # sacar una
        return self.cartas.pop()

class hand:
    def __init__(self, owner="Player"):
        # mano vacia
        self.dueno = owner
        self.cartas = []
    def add(self, card):
        # recibe una carta
        self.cartas.append(card)
    def showFirst(self):
        # solo la primera
        print(self.dueno, "muestra:", self.cartas[0].cardInfo())
    def cardList(self):
        # todas las cartas
        print(", ".join(c.cardInfo() for c in self.cartas))
    def showHand(self):
        # cartas y puntos
        print("Mano de", self.dueno)
        self.cardList()
        print("Puntos:", self.tally())
    def tally(self):
        # el as vale 1 u 11
        puntos = [1 if c.valor == "As" else 10 if c.valor in ("J", "Q", "K") else c.valor for c in self.cartas]
        if 1 in puntos and sum(puntos) <= 11:
            puntos.append(10)
        return sum(puntos)

print("prueba:", card("Picas", "As").cardInfo())
print("prueba:", len(deck().cartas))

def ronda(nombre):
    # juega una ronda
    mazo = deck()
    mazo.shuffle()
    yo, crupier = hand(nombre), hand("Crupier")
    for mano in (yo, crupier, yo, crupier):
        mano.add(mazo.draw())
    crupier.showFirst()
    yo.showHand()
    while yo.tally() < 21:
        opcion = input("¿(P)edir carta o (Q)uedarse? ").lower()
        if opcion == "p":
            yo.add(mazo.draw())
            yo.showHand()
        elif opcion == "q":
            while crupier.tally() < 17:
                crupier.add(mazo.draw())
            break
    crupier.showHand()
    if yo.tally() > 21 or yo.tally() < crupier.tally() <= 21:
        print("Perdiste.")
        return "Derrotas"
    if yo.tally() == crupier.tally():
        print("Empate.")
        return "Empates"
    print("¡Ganaste!")
    return "Victorias"

nombre = input("¿Cómo te llamas? ") or "Jugador"
marcador = {"Victorias": 0, "Derrotas": 0, "Empates": 0}
seguir = "s"
while seguir != "n":
    marcador[ronda(nombre)] += 1
    for clave in marcador:
        print(clave + ":", marcador[clave])
    seguir = input("¿Otra ronda? (s/n) ").lower()
print("Adiós", nombre, "- ganaste", marcador["Victorias"], "veces")
