# Blackjack avec un mini-jeu : deviner la couleur de la carte cachée
import random


class card:
    def __init__(self, suit, rank):
        # une enseigne et un rang
        self.enseigne = suit
        self.rang = rank

    def cardInfo(self):
        # le nom complet de la carte
        return f"{self.rang} de {self.enseigne}"


class deck:
    def __init__(self):
        # le paquet de 52
        self.paquet = []
        for enseigne in ("Pique", "Coeur", "Carreau", "Trèfle"):
            for rang in [*range(2, 11), "Valet", "Dame", "Roi", "As"]:
                self.paquet.append(card(enseigne, rang))

    def shuffle(self):
        # on mélange
        random.shuffle(self.paquet)

    def draw(self):
        # on pioche
        return self.paquet.pop()


class hand:
    def __init__(self, owner="Player"):
        # une main vide
        self.nom = owner
        self.cartes = []

    def add(self, card):
        # une carte de plus
        self.cartes.append(card)

    def showFirst(self):
        # seulement la première carte
        print(self.nom, "montre :", self.cartes[0].cardInfo())

    def cardList(self):
        # toutes les cartes
        print(" - ".join(carte.cardInfo() for carte in self.cartes))

    def showHand(self):
        # le nom, les cartes, le total
        print(self.nom, ":")
        self.cardList()
        print("Total :", self.tally())

    def tally(self):
        # les as valent 11 sauf si on dépasse
        total, nb_as = 0, 0
        for carte in self.cartes:
            if isinstance(carte.rang, int):
                total += carte.rang
            elif carte.rang == "As":
                total, nb_as = total + 11, nb_as + 1
            else:
                total += 10
        while nb_as and total > 21:
            total, nb_as = total - 10, nb_as - 1
        return total


def deviner(croupier):
    # juste pour rire, ça ne change pas le score
    choix = input("Avant de la retourner : la carte cachée est (r)ouge ou (n)oire ? ").lower()
    rouge = croupier.cartes[1].enseigne in ("Coeur", "Carreau")
    if choix == ("r" if rouge else "n"):
        print("Bien deviné !")
    else:
        print("Eh non.")


def jouer(pioche, joueur, croupier):
    # le joueur tire, puis la devinette, puis le croupier
    while joueur.tally() < 21:
        choix = input("(t)irer ou (r)ester ? ").lower()
        if choix == "t":
            joueur.add(pioche.draw())
            joueur.showHand()
        elif choix == "r":
            deviner(croupier)
            while croupier.tally() < 17:
                croupier.add(pioche.draw())
            return


def annoncer(moi, lui, score):
    # qui a gagné, et le score
    if moi == lui:
        print("Égalité.")
        score["Nuls"] += 1
    elif moi > 21 or moi < lui < 22:
        print("Vous avez perdu.")
        score["Défaites"] += 1
    else:
        print("Vous avez gagné !")
        score["Victoires"] += 1
    for nom, nombre in score.items():
        print(nom, ":", nombre)


def main():
    # la boucle des manches
    score = {"Victoires": 0, "Défaites": 0, "Nuls": 0}
    encore = True
    while encore:
        pioche = deck()
        pioche.shuffle()
        joueur, croupier = hand("Joueur"), hand("Croupier")
        for _ in range(2):
            joueur.add(pioche.draw())
            croupier.add(pioche.draw())
        croupier.showFirst()
        joueur.showHand()
        if croupier.tally() != 21:
            jouer(pioche, joueur, croupier)
        croupier.showHand()
        annoncer(joueur.tally(), croupier.tally(), score)
        encore = input("Rejouer ? (o/n) ").lower() not in ("n", "non")


main()
