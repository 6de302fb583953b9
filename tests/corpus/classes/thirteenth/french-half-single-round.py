# -*- coding: utf-8 -*-
# TP Blackjack (je me suis arrêtée à l'étape 5)
from random import *

class card :
    def __init__(self, suit, rank) :
        """crée une carte"""
        self.couleur = suit
        self.hauteur = rank

    def cardInfo(self) :
        """renvoie le nom de la carte"""
        return f"{self.hauteur} de {self.couleur}"

class deck :
    def __init__(self) :
        """crée le paquet de 52 cartes"""
        self.paquet = [card(c, h) for h in ["As",2,3,4,5,6,7,8,9,10,"Valet","Dame","Roi"] for c in ["Pique","Coeur","Carreau","Trèfle"]]

    def shuffle(self) :
        """mélange le paquet"""
        shuffle(self.paquet)

    def draw(self) :
        """pioche une carte"""
        return self.paquet.pop()

class hand :
    def __init__(self, owner="Player") :
        """crée une main vide"""
        self.nom = owner
        self.cartes = []

    def add(self, card) :
        """ajoute la carte à la main"""
        self.cartes += [card]

    def showFirst(self) :
        """affiche la carte numéro 1"""
        print(self.nom, "montre :", self.cartes[1].cardInfo())

    def cardList(self) :
        """affiche toutes les cartes"""
        for c in self.cartes :
            print(" *", c.cardInfo())

    def showHand(self) :
        """affiche la main complète"""
        print("Main de", self.nom, ":")
        self.cardList()
        print("Total :", self.tally())

    def tally(self) :
        """calcule les points"""
        S = 0
        nb_as = 0
        for c in self.cartes :
            if type(c.hauteur) == int :
                S = S + c.hauteur
            elif c.hauteur == "As" :
                S = S + 11
                nb_as = nb_as + 1
            else :
                S = S + 10
        while nb_as != 0 and S > 21 :
            S, nb_as = S - 10, nb_as - 1
        return S

def manche() :
    """joue une manche"""
    P = deck()
    P.shuffle()
    J = hand("Joueur")
    C = hand("Croupier")
    for i in range(2) :
        J.add(P.draw())
        C.add(P.draw())
    C.showFirst()
    J.showHand()
    while J.tally() < 21 and input("Voulez-vous une carte ? (o/n) : ") in ["o", "O", "oui"] :
        J.add(P.draw())
        J.showHand()
    if J.tally() > 21 :
        print("Vous avez dépassé 21, perdu !")
        return
    # tour du croupier
    while C.tally() < 17 and J.tally() != 21 :
        C.add(P.draw())
    C.showHand()
    if C.tally() > 21 or J.tally() > C.tally() :
        print("Gagné !")
    elif J.tally() == C.tally() :
        print("Égalité")
    else :
        print("Perdu, le croupier gagne")

# à faire : rejouer + compter les victoires

if __name__ == "__main__" :
    manche()
