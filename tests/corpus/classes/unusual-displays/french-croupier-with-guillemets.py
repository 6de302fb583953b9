# TP Blackjack
import random


class card:
    def __init__(self, suit, rank):
        self.couleur = suit
        self.valeur = rank

    def cardInfo(self):
        return self.valeur + " de " + self.couleur


class deck:
    def __init__(self):
        self.paquet = []
        for couleur in ["pique", "cœur", "carreau", "trèfle"]:
            for valeur in "As 2 3 4 5 6 7 8 9 10 Valet Dame Roi".split(" "):
                self.paquet.append(card(couleur, valeur))

    def shuffle(self):
        random.shuffle(self.paquet)

    def draw(self):
        return self.paquet.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.nom = owner
        self.cartes = []

    def add(self, card):
        self.cartes.append(card)

    def showFirst(self):
        print(self.nom, ": «", self.cartes[0].cardInfo(), "» et une carte cachée")

    def cardList(self):
        for c in self.cartes:
            print("«", c.cardInfo(), "»", end=" ")

    def showHand(self):
        print(self.nom, ":", end=" ")
        self.cardList()
        print("— soit", self.tally(), "points")

    def tally(self):
        somme = 0
        nb_as = 0
        for c in self.cartes:
            if c.valeur == "As":
                nb_as += 1
            elif c.valeur in ["Valet", "Dame", "Roi"]:
                somme += 10
            else:
                somme += int(c.valeur)
        if nb_as > 0 and somme + nb_as + 10 <= 21:
            somme += 10
        return somme + nb_as


def accord(n, mot):
    # en français zéro est au singulier !
    return str(n) + " " + mot + ("s" if n > 1 else "")


def manche():
    # joue une manche et renvoie les deux totaux
    sabot = deck()
    sabot.shuffle()
    joueur = hand("Vous")
    croupier = hand("Croupier")
    for i in range(2):
        joueur.add(sabot.draw())
        croupier.add(sabot.draw())
    print("Rien ne va plus !")
    croupier.showFirst()
    joueur.showHand()
    reste = False
    while joueur.tally() < 21 and not reste:
        choix = input("(T)irer ou (R)ester ? ").lower()
        if choix == "t":
            joueur.add(sabot.draw())
            joueur.showHand()
        elif choix == "r":
            reste = True
        else:
            print("Plaît-il ?")
    while reste and croupier.tally() < 17:
        croupier.add(sabot.draw())
    croupier.showHand()
    return joueur.tally(), croupier.tally()


def main():
    # boucle principale
    v = d = e = 0
    encore = "o"
    while encore != "n":
        j, c = manche()
        if j > 21:
            print("Vous avez sauté… le croupier l’emporte.")
            d += 1
        elif c > 21 or j > c:
            print("Chapeau, vous l’emportez !")
            v += 1
        elif j < c:
            print("Hélas, le croupier l’emporte.")
            d += 1
        else:
            print("Ex æquo : personne ne l’emporte.")
            e += 1
        print("Bilan :", accord(v, "victoire") + ",", accord(d, "défaite"), "et", accord(e, "égalité"))
        encore = input("On remet ça ? (o/n) ").lower()
    print("À bientôt !")


main()
