# -*- coding: utf-8 -*-
#Practica Blackjack, grupo vespertino
import random

class card:
    def __init__(self,suit,rank):
        self.palo=suit
        self.numero=rank
    def cardInfo(self):
        return str(self.numero)+" de "+self.palo

class deck:
    def __init__(self):
        self.mazo=[]
        palos=["Corazones","Diamantes","Tréboles","Picas"]
        numeros=["As",2,3,4,5,6,7,8,9,10,"J","Q","K"]
        for p in palos:
            for n in numeros:
                self.mazo.append(card(p,n))
    def shuffle(self):
        random.shuffle(self.mazo)
    def draw(self):
        aux=self.mazo[-1]
        self.mazo.remove(aux)
        return aux

class hand:
    def __init__(self,owner="Player"):
        self.nombre=owner
        self.cartas=[]
        self.acumulador=0
    def add(self,card):
        #guarda la carta y de una vez la suma al acumulador
        self.cartas.append(card)
        if card.numero=="As":
            if self.acumulador+11>21:
                self.acumulador=self.acumulador+1
            else:
                self.acumulador=self.acumulador+11
        elif card.numero=="J" or card.numero=="Q" or card.numero=="K":
            self.acumulador=self.acumulador+10
        else:
            self.acumulador=self.acumulador+card.numero
    def showFirst(self):
        print("Carta visible de",self.nombre,":",self.cartas[0].cardInfo())
    def cardList(self):
        for i in range(len(self.cartas)):
            print("-",self.cartas[i].cardInfo())
    def showHand(self):
        print("Cartas de",self.nombre)
        self.cardList()
        print("Puntos:",self.tally())
    def tally(self):
        return self.acumulador

#Inicio del algoritmo
ganadas=0
perdidas=0
bandera=1
print("BIENVENIDO AL BLACKJACK")
while bandera==1:
    m=deck()
    m.shuffle()
    j=hand("Jugador")
    c=hand("Crupier")
    j.add(m.draw())
    j.add(m.draw())
    c.add(m.draw())
    c.add(m.draw())
    c.showFirst()
    j.showHand()
    opc=0
    #Mientras no se plante
    while opc!=2 and j.tally()<21:
        opc=int(input("1.Pedir carta  2.Plantarse \nElija una opción: "))
        if opc==1:
            j.add(m.draw())
            j.showHand()
        else:
            if opc!=2:
                print("Opción incorrecta")
    #FinMientras
    if j.tally()>21:
        print("Te pasaste de 21, perdiste")
        perdidas=perdidas+1
    else:
        if j.tally()==21 and len(j.cartas)==2:
            print("Tienes 21 con dos cartas")
        else:
            while c.tally()<17:
                c.add(m.draw())
        c.showHand()
        if c.tally()>21:
            print("El crupier se pasó, ganaste!!")
            ganadas=ganadas+1
        else:
            if j.tally()>c.tally():
                print("Ganaste!!")
                ganadas=ganadas+1
            else:
                print("Perdiste, gana el crupier")
                perdidas=perdidas+1
    #FinSi
    print("Ganadas:",ganadas," Perdidas:",perdidas)
    bandera=int(input("¿Jugar otra vez? 1.Sí  0.No : "))
print("Fin del programa")
