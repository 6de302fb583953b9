# Practica: Blackjack (veintiuno)
import random

class card:
    def __init__(self, suit, rank):
        self.palo=suit
        self.figura=rank
    def cardInfo(self):
        return str(self.figura)+" de "+self.palo

class deck:
    def __init__(self):
        self.mazo=[]
        for p in ["Corazones","Diamantes","Tréboles","Picas"]:
            for f in ["As",2,3,4,5,6,7,8,9,10,"Jota","Reina","Rey"]:
                self.mazo.append(card(p,f))
    def shuffle(self):
        random.shuffle(self.mazo)
    def draw(self):
        c=self.mazo[0]
        del self.mazo[0]
        return c

class hand:
    def __init__(self, owner="Player"):
        self.nombre=owner
        self.cartas=[]
    def add(self, card):
        self.cartas=self.cartas+[card]
    def showFirst(self):
        print("Carta visible de",self.nombre+":",self.cartas[0].cardInfo())
    def cardList(self):
        for c in self.cartas:
            print(" -",c.cardInfo())
    def showHand(self):
        print("Mano de",self.nombre)
        self.cardList()
        print("Suma:",self.tally())
    def tally(self):
        # cuento los ases como 11 y luego corrijo el exceso
        suma=0
        ases=0
        for c in self.cartas:
            if c.figura=="As":
                suma=suma+11
                ases=ases+1
            elif c.figura in ["Jota","Reina","Rey"]:
                suma=suma+10
            else:
                suma=suma+c.figura
        for i in range(ases):
            if suma>21:
                suma=suma-10
        return suma

ganadas=0
perdidas=0
empates=0
seguir=True
print("Bienvenido al Blackjack")
while seguir==True:
    # repartir
    baraja=deck()
    baraja.shuffle()
    yo=hand("Jugador")
    banca=hand("Crupier")
    banca.add(baraja.draw())
    banca.add(baraja.draw())
    yo.add(baraja.draw())
    yo.add(baraja.draw())
    banca.showFirst()
    yo.showHand()
    if yo.tally()!=21:
        plantado=False
        while plantado==False and yo.tally()<21:
            r=input("¿Pedir carta (p) o quedarse (q)? ").lower()
            if r=="p":
                yo.add(baraja.draw())
                yo.showHand()
            elif r=="q":
                plantado=True
            else:
                print("No entiendo")
        # el crupier solo juega si no me pasé
        if yo.tally()<=21:
            while banca.tally()<17:
                banca.add(baraja.draw())
    banca.showHand()
    a=yo.tally()
    b=banca.tally()
    if a>21:
        print("Te pasaste. Pierdes.")
        perdidas=perdidas+1
    elif b>21 or a>b:
        print("¡Ganaste!")
        ganadas=ganadas+1
    elif a<b:
        print("Pierdes.")
        perdidas=perdidas+1
    else:
        print("Empate.")
        empates=empates+1
    print("Ganadas:",ganadas,"Perdidas:",perdidas,"Empates:",empates)
    r=""
    while r!="s" and r!="n":
        r=input("¿Otra partida? (s/n) ").lower()
    if r=="n":
        seguir=False
print("Hasta luego")
