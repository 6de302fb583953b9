# Game of the 21 (blackjack)
from random import *

couleurs = ['Heart', 'Diamond', 'Club', 'Spade']
valeurs = ['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King']


class Carte :
    def __init__(self, couleur, valeur) :
        self.couleur = couleur
        self.valeur = valeur

    def nom(self) :
        return self.valeur + ' of ' + self.couleur


class Paquet :
    def __init__(self) :
        self.liste = [Carte(c, v) for c in couleurs for v in valeurs]

    def melanger(self) :
        shuffle(self.liste)

    def tirer(self) :
        # we take a card by hazard
        return choice(self.liste)


class Main :
    def __init__(self, joueur) :
        self.joueur = joueur
        self.liste = []

    def ajouter(self, carte) :
        self.liste.append(carte)

    def compter(self) :
        n = 0
        for carte in self.liste :
            n += min(valeurs.index(carte.valeur) + 1, 10)
        return n

    def afficher(self) :
        print(self.joueur, ':', ' ; '.join([c.nom() for c in self.liste]), '->', self.compter())


def partie() :
    # it permits to play one party
    gagne = 0
    perdu = 0
    nul = 0
    p = Paquet()
    p.melanger()
    moi = Main('You')
    banque = Main('Bank')
    for i in range(2) :
        moi.ajouter(p.tirer())
        banque.ajouter(p.tirer())
    print('The bank shows :', banque.liste[0].nom())
    moi.afficher()
    while moi.compter() < 21 :
        r = input('Do you want a card ? (y/n) ')
        if r == 'n' :
            break
        moi.ajouter(p.tirer())
        moi.afficher()
    if moi.compter() > 21 :
        print('You have exceeded 21, you loose !')
        perdu += 1
    else :
        while banque.compter() < 17 :
            banque.ajouter(p.tirer())
        banque.afficher()
        if banque.compter() > 21 or moi.compter() > banque.compter() :
            print('Bravo, you have won !')
            gagne += 1
        elif moi.compter() == banque.compter() :
            print('Equality !')
            nul += 1
        else :
            print('The bank has won !')
            perdu += 1
    print('Won :', gagne, ' Lost :', perdu, ' Equality :', nul)
    if input('An other party ? (y/n) ') == 'y' :
        partie()


partie()
