# TP Blackjack
# version 2 : je passe tout en objets (classe Table) + dessin des cartes
# pas eu le temps de finir la conversion

from random import shuffle as melanger

SYMBOLES = {"Pique": "♠", "Coeur": "♥", "Carreau": "♦", "Trèfle": "♣"}
FIGURES = ["Valet", "Dame", "Roi"]


class card :
    def __init__(self, suit, rank) :
        """une carte = une couleur et une hauteur"""
        self.couleur = suit
        self.hauteur = rank

    def cardInfo(self) :
        """nom complet de la carte"""
        return f"{self.hauteur} de {self.couleur}"

    def dessin(self) :
        """les lignes du dessin"""
        h = str(self.hauteur)[0]
        return ["+---+", f"|{h}  |", f"| {SYMBOLES[self.couleur]} |", "+---+"]


class deck :
    def __init__(self) :
        """les 52 cartes"""
        self.paquet = [card(c, h) for c in SYMBOLES for h in ["As", *range(2, 10), *FIGURES]]

    def shuffle(self) :
        """mélange le paquet"""
        melanger(self.paquet)

    def draw(self) :
        """pioche une carte"""
        return self.paquet.pop()


class hand :
    def __init__(self, owner="Player") :
        """main vide"""
        self.nom = owner
        self.cartes = []

    def add(self, card) :
        """ajoute une carte"""
        self.cartes += [card]

    def showFirst(self) :
        """la carte visible du croupier"""
        print(self.nom, ":", self.cartes[0].cardInfo())

    def cardList(self) :
        # à faire : afficher les dessins côte à côte
        # for i in range(4) :
        #     print(c.dessin()[i] for c in self.cartes)
        pass

    def showHand(self) :
        """affiche la main"""
        print(self.nom, ":", ", ".join(c.cardInfo() for c in self.cartes))
        print("Total :", self.tally())

    def tally(self) :
        """compte les points"""
        total, nb_as = 0, 0
        for c in self.cartes :
            if c.hauteur == "As" :
                nb_as += 1
            else :
                total += 10 if c.hauteur in FIGURES else c.hauteur
        total += nb_as
        if nb_as and total + 10 <= 21 :
            return total + 10
        return total


class Table :
    def __init__(self) :
        self.jetons = 50
        self.sabot = deck()
        self.sabot.shuffle()

    def distribuer(self) :
        """deux cartes chacun"""
        self.joueur = hand("Joueur")
        self.croupier = hand("Croupier")
        for k in range(2) :
            self.joueur.add(self.sabot.draw())
            self.croupier.add(self.sabot.draw())
        self.croupier.showFirst()
        self.joueur.showHand()

    def tour_joueur(self) :
        """tirer ou rester"""
        while self.joueur.tally() < 21 :
            choix = input("(t)irer ou (r)ester ? ").lower()
            if choix == "r" :
                break
            elif choix == "t" :
                self.joueur.add(self.sabot.draw())
                self.joueur.showHand()

    def tour_croupier(self) :
        """le croupier tire jusqu'à 17"""
        while self.croupier.tally() < 17 :
            self.croupier.add(self.sabot.draw())
        self.croupier.showHand()

    def miser(self) :
        pass

    def gagnant(self) :
        # à faire : victoire / défaite / égalité, puis le score et rejouer
        pass


def main() :
    print("~~~ Bienvenue au casino ~~~")
    table = Table()
    table.miser()
    table.distribuer()
    table.tour_joueur()
    table.tour_croupier()
    table.gagnant()


if __name__ == "__main__" :
    main()
