# -*- coding: utf-8 -*-
# TP Blackjack
from random import *

class card :
    def __init__(self, suit, rank) :
        """constructeur de la carte"""
        self.couleur = suit
        self.hauteur = rank

    def cardInfo(self) :
        """renvoie le nom de la carte"""
        return str(self.hauteur) + " de " + self.couleur

class deck :
    def __init__(self) :
        """constructeur du paquet de 52 cartes"""
        self.paquet = []
        for c in ["pique", "cœur", "carreau", "trèfle"] :
            for h in ["As", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Valet", "Dame", "Roi"] :
                self.paquet.append(card(c, h))

    def shuffle(self) :
        """mélange le paquet"""
        shuffle(self.paquet)

    def draw(self) :
        """pioche une carte"""
        assert len(self.paquet) > 0, "paquet vide"
        return self.paquet.pop()

class hand :
    def __init__(self, owner = "Player") :
        """constructeur de la main"""
        self.nom = owner
        self.jeu = []

    def add(self, card) :
        """ajoute une carte"""
        self.jeu.append(card)

    def showFirst(self) :
        """affiche la première carte"""
        print(self.nom, "montre :", self.jeu[0].cardInfo())

    def cardList(self) :
        """affiche toutes les cartes"""
        for i in range(len(self.jeu)) :
            print("  ", self.jeu[i].cardInfo())

    def showHand(self) :
        """affiche la main complète"""
        print("Main de", self.nom, ":")
        self.cardList()
        print("Total :", self.tally())

    def tally(self) :
        """renvoie la valeur de la main"""
        S = 0
        for c in self.jeu :
            if c.hauteur in ["Valet", "Dame", "Roi"] :
                S = S + 10
            elif c.hauteur == "As" :
                if S + 11 <= 21 :
                    S = S + 11
                else :
                    S = S + 1
            else :
                S = S + int(c.hauteur)
        return S

def partie() :
    """joue une partie"""
    victoires, defaites, egalites = 0, 0, 0
    P = deck()
    P.shuffle()
    J = hand("Joueur")
    C = hand("Croupier")
    for i in range(2) :
        J.add(P.draw())
        C.add(P.draw())
    C.showFirst()
    J.showHand()
    rep = ""
    while rep != "r" and J.tally() < 21 :
        rep = input("Tirer (t) ou rester (r) ? ").lower()
        if rep == "t" :
            J.add(P.draw())
            J.showHand()
    # au tour du croupier
    while J.tally() < 21 and C.tally() < 17 :
        C.add(P.draw())
    C.showHand()
    if J.tally() > 21 :
        print("Vous avez sauté, perdu !")
        defaites += 1
    elif C.tally() > 21 or J.tally() > C.tally() :
        print("Bravo, vous avez gagné !")
        victoires += 1
    elif J.tally() == C.tally() :
        print("Égalité.")
        egalites += 1
    else :
        print("Vous avez perdu.")
        defaites += 1
    print("Victoires :", victoires, "Défaites :", defaites, "Égalités :", egalites)

# programme principal
partie()
while input("Voulez-vous rejouer ? (o/n) ").lower() not in ["n", "non"] :
    partie()
print("Au revoir")
