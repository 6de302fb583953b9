# TP Blackjack - L1 sciences de la vie
from random import shuffle as melanger


class card:
    def __init__(self, suit, rank):
        # une carte = une couleur et une hauteur
        self.couleur = suit
        self.hauteur = rank

    def cardInfo(self):
        # renvoie le nom de la carte
        return f"{self.hauteur} de {self.couleur}"


class deck:
    def __init__(self):
        # fabrique les 52 cartes
        self.paquet = []
        for hauteur in ["As", "Roi", "Dame", "Valet"] + list(range(10, 1, -1)):
            for couleur in ["Coeur", "Carreau", "Pique", "Trèfle"]:
                self.paquet += [card(couleur, hauteur)]

    def shuffle(self):
        # mélange le paquet
        melanger(self.paquet)

    def draw(self):
        # pioche une carte
        return self.paquet.pop()


class hand:
    def __init__(self, owner="Player"):
        # main vide au départ
        self.nom = owner
        self.cartes = []

    def add(self, card):
        # ajoute la carte à la main
        self.cartes += [card]

    def showFirst(self):
        # affiche la première carte
        print(self.nom, "montre :", self.cartes[0].cardInfo())

    def cardList(self):
        # affiche toutes les cartes
        print([carte.cardInfo() for carte in self.cartes])

    def showHand(self):
        # affiche tout
        print("Main :", self.nom)
        self.cardList()
        print("Total :", self.tally())

    def tally(self):
        # calcule les points
        total = 0
        nb_as = 0
        for carte in self.cartes:
            if type(carte.hauteur) == int:
                total += carte.hauteur
            elif carte.hauteur == "As":
                nb_as += 1
            else:
                total += 10
        total += nb_as
        if nb_as > 0 and total < 12:
            total += 10
        return total


def distribuer(pioche):
    # deux cartes chacun
    joueur, croupier = hand("Joueur"), hand("Croupier")
    for k in range(2):
        joueur.add(pioche.draw())
        croupier.add(pioche.draw())
    croupier.showFirst()
    joueur.showHand()
    return joueur, croupier


def jouer(pioche, joueur, croupier):
    # le joueur puis le croupier
    while joueur.tally() < 21:
        choix = input("Tirer ou rester ? (t/r) : ").lower()
        if choix == "r":
            break
        elif choix == "t":
            joueur.add(pioche.draw())
            joueur.showHand()
    while joueur.tally() <= 21 and croupier.tally() < 17:
        croupier.add(pioche.draw())


def resultat(points_joueur, points_croupier):
    # 0 = gagné, 1 = perdu, 2 = égalité
    if points_joueur > 21:
        return 1
    if points_croupier > 21 or points_joueur > points_croupier:
        return 0
    if points_joueur < points_croupier:
        return 1
    return 2


def main():
    # boucle principale
    pioche = deck()
    pioche.shuffle
    score = [0, 0, 0]
    encore = "o"
    while encore != "n":
        joueur, croupier = distribuer(pioche)
        if joueur.tally() < 21:
            jouer(pioche, joueur, croupier)
        croupier.showHand()
        issue = resultat(joueur.tally(), croupier.tally())
        print(["Vous avez gagné !", "Vous avez perdu.", "Égalité."][issue])
        score[issue] += 1
        print("Victoires :", score[0], "Défaites :", score[1], "Égalités :", score[2])
        encore = input("Rejouer ? (o/n) : ").lower()


if __name__ == "__main__":
    main()
