# TP Blackjack
import random


class card:
    def __init__(self, suit, rank):
        # une carte = une couleur et un rang
        self.couleur = suit
        self.rang = rank

    def cardInfo(self):
        # ex : Roi de Pique
        return str(self.rang) + " de " + self.couleur


class deck:
    def __init__(self):
        # les 52 cartes
        self.paquet = []
        for couleur in ["Pique", "Coeur", "Carreau", "Trèfle"]:
            for rang in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Valet", "Dame", "Roi", "As"]:
                self.paquet.append(card(couleur, rang))

    def shuffle(self):
        # on mélange
        random.shuffle(self.paquet)

    def draw(self):
        # on pioche
        return self.paquet.pop()


class hand:
    def __init__(self, owner="Player"):
        # main vide
        self.nom = owner
        self.cartes = []

    def add(self, card):
        # ajoute la carte
        self.cartes.append(card)

    def showFirst(self):
        # la carte visible
        print(self.nom, "montre :", self.cartes[0].cardInfo())

    def cardList(self):
        # toutes les cartes
        for carte in self.cartes:
            print("   ", carte.cardInfo())

    def showHand(self):
        # nom, cartes, total
        print("Main de", self.nom, ":")
        self.cardList()
        print("Total :", self.tally())

    def tally(self):
        # l'as vaut 11 seulement si ça passe
        total = 0
        as_present = False
        for carte in self.cartes:
            if carte.rang == "As":
                total = total + 1
                as_present = True
            elif isinstance(carte.rang, int):
                total = total + carte.rang
            else:
                total = total + 10
        if as_present and total + 10 < 21:
            total = total + 10
        return total


def manche():
    # joue une manche, renvoie 1 si gagné et -1 si perdu
    pioche = deck()
    pioche.shuffle()
    joueur = hand("Joueur")
    croupier = hand("Croupier")
    for i in range(2):
        joueur.add(pioche.draw())
        croupier.add(pioche.draw())
    croupier.showFirst()
    joueur.showHand()
    while joueur.tally() < 21 and input("Tirer (t) ou rester (r) ? ") == "t":
        joueur.add(pioche.draw())
        joueur.showHand()
    if joueur.tally() > 21:
        print("Vous avez dépassé 21. Perdu !")
        return -1
    while croupier.tally() < 17 and joueur.tally() != 21:
        croupier.add(pioche.draw())
    croupier.showHand()
    if croupier.tally() > 21 or joueur.tally() > croupier.tally():
        print("Gagné !")
        return 1
    if joueur.tally() < croupier.tally():
        print("Perdu !")
        return -1


victoires = 0
defaites = 0
encore = "o"
while encore == "o":
    r = manche()
    if r == 1:
        victoires = victoires + 1
    if r == -1:
        defaites = defaites + 1
    print("Victoires :", victoires, " Défaites :", defaites)
    encore = input("Rejouer ? (o/n) ")
