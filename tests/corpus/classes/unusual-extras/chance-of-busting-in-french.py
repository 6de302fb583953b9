# TP Blackjack
# Bonus : avant chaque choix on affiche le risque de dépasser 21
from random import shuffle as melanger

NOMS = {1: "As", 11: "Valet", 12: "Dame", 13: "Roi"}


class card :
    def __init__(self, suit, rank) :
        # une couleur et un numéro de 1 à 13
        self.couleur = suit
        self.numero = rank

    def cardInfo(self) :
        # par exemple "Roi de Pique"
        return f"{NOMS.get(self.numero, self.numero)} de {self.couleur}"


class deck :
    def __init__(self) :
        # les 52 cartes
        self.paquet = []
        for couleur in ("Pique", "Cœur", "Carreau", "Trèfle") :
            self.paquet += [card(couleur, n) for n in range(1, 14)]

    def shuffle(self) :
        # mélange le paquet
        melanger(self.paquet)

    def draw(self) :
        # pioche une carte
        return self.paquet.pop()


class hand :
    def __init__(self, owner="Player") :
        # main vide
        self.nom = owner
        self.cartes = []

    def add(self, card) :
        # ajoute une carte
        self.cartes.append(card)

    def showFirst(self) :
        # seulement la première
        print(self.nom, "montre :", self.cartes[0].cardInfo())

    def cardList(self) :
        # toutes les cartes
        print(" - ".join(c.cardInfo() for c in self.cartes))

    def showHand(self) :
        # nom, cartes, total
        print("Main de", self.nom, ": ", end="")
        self.cardList()
        print("Total :", self.tally())

    def tally(self) :
        # un as vaut 11 s'il y a la place
        total = sum(min(c.numero, 10) for c in self.cartes)
        for c in self.cartes :
            if c.numero == 1 and total <= 11 :
                total += 10
        return total


def risque(joueur, visible) :
    # on essaie dans une main de brouillon chaque carte qu'on n'a pas encore vue
    vues = [c.cardInfo() for c in joueur.cartes + [visible]]
    inconnues = [c for c in deck().paquet if c.cardInfo() not in vues]
    mauvaises = 0
    for c in inconnues :
        essai = hand("brouillon")
        for deja in joueur.cartes :
            essai.add(deja)
        essai.add(c)
        if essai.tally() > 21 :
            mauvaises += 1
    return round(100 * mauvaises / len(inconnues))


def tour_joueur(pioche, joueur, visible) :
    # récursif : on redemande tant que le joueur ne reste pas
    if joueur.tally() >= 21 :
        return
    print("Risque de sauter si tu tires :", risque(joueur, visible), "%")
    choix = input("(t)irer ou (r)ester ? ").strip().lower()
    if choix == "r" :
        return
    if choix == "t" :
        joueur.add(pioche.draw())
        joueur.showHand()
    else :
        print("Je n'ai pas compris.")
    tour_joueur(pioche, joueur, visible)


def manche() :
    # joue une manche et renvoie 1, -1 ou 0
    pioche = deck()
    pioche.shuffle()
    joueur, croupier = hand("Joueur"), hand("Croupier")
    for i in range(2) :
        croupier.add(pioche.draw())
        joueur.add(pioche.draw())
    croupier.showFirst()
    joueur.showHand()
    tour_joueur(pioche, joueur, croupier.cartes[0])
    if joueur.tally() > 21 :
        return -1
    while joueur.tally() != 21 and croupier.tally() < 17 :
        croupier.add(pioche.draw())
    croupier.showHand()
    if joueur.tally() == croupier.tally() :
        return 0
    if croupier.tally() > 21 or joueur.tally() > croupier.tally() :
        return 1
    return -1


def main() :
    # boucle principale
    v = d = e = 0
    encore = True
    while encore :
        r = manche()
        if r == 1 :
            print("Tu as gagné !")
            v += 1
        elif r == -1 :
            print("Tu as perdu.")
            d += 1
        else :
            print("Égalité.")
            e += 1
        print(f"Victoires : {v}  Défaites : {d}  Égalités : {e}")
        encore = input("Rejouer ? (o/n) ").strip().lower() not in ("n", "non")


if __name__ == "__main__" :
    main()
