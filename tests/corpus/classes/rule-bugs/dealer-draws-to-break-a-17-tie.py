import random

SUITS = ["Pique", "Cœur", "Carreau", "Trèfle"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Valet", "Dame", "Roi"]
VALUES = {"As": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "Valet": 10, "Dame": 10, "Roi": 10}


class card:
    """Une carte à jouer."""

    def __init__(self, suit, rank):
        """Retient la couleur et le rang."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Renvoie le nom de la carte."""
        return str(self.rank) + " de " + str(self.suit)


class deck:
    """Le paquet."""

    def __init__(self):
        """Crée les 52 cartes."""
        self.cards = []
        for rank in RANKS:
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Mélange le paquet."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Retire une carte et la renvoie."""
        return self.cards.pop()


class hand:
    """Une main."""

    def __init__(self, owner="Player"):
        """Commence sans carte."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Ajoute une carte."""
        self.cards.append(card)

    def showFirst(self):
        """Affiche la première carte."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Affiche toutes les cartes."""
        for carte in self.cards:
            print("[" + carte.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Affiche le nom, les cartes et le total."""
        print(self.owner + ":")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Calcule la valeur de la main."""
        somme = sum(VALUES[carte.rank] for carte in self.cards)
        nb_as = [carte.rank for carte in self.cards].count("As")
        while somme > 21 and nb_as > 0:
            somme -= 10
            nb_as -= 1
        return somme


SEUIL = 17


class Partie:
    """Une suite de manches contre le croupier."""

    def __init__(self):
        """Met les compteurs à zéro."""
        self.victoires = self.defaites = self.egalites = 0

    def distribuer(self):
        """Prépare un paquet neuf et les deux mains."""
        self.paquet = deck()
        self.paquet.shuffle()
        self.joueur = hand("Joueur")
        self.croupier = hand("Croupier")
        for main in (self.joueur, self.joueur, self.croupier, self.croupier):
            main.add(self.paquet.draw())
        print("\nLe croupier montre :")
        self.croupier.showFirst()
        self.joueur.showHand()

    def tour_joueur(self):
        """Demande les coups du joueur."""
        choix = ""
        while choix != "r" and self.joueur.tally() < 21:
            choix = input("Tirer ou rester ? (t/r) ").strip().lower()
            if choix == "t":
                self.joueur.add(self.paquet.draw())
                self.joueur.showHand()

    def tour_croupier(self):
        """Fait jouer le croupier."""
        while self.croupier.tally() < SEUIL:
            self.croupier.add(self.paquet.draw())
        if self.croupier.tally() == self.joueur.tally() == SEUIL:
            print("Le croupier tente sa chance.")
            self.croupier.add(self.paquet.draw())
            while self.croupier.tally() < SEUIL:
                self.croupier.add(self.paquet.draw())

    def conclure(self):
        """Annonce le gagnant et compte le point."""
        moi, lui = self.joueur.tally(), self.croupier.tally()
        self.croupier.showHand()
        tire_21 = moi == 21 and len(self.joueur.cards) > 2
        if moi > 21 or moi < lui <= 21:
            print("Vous avez perdu.")
            self.defaites += 1
        elif moi == lui and not tire_21:
            print("Égalité.")
            self.egalites += 1
        else:
            print("Vous avez gagné !")
            self.victoires += 1
        print(f"Victoires : {self.victoires} - Défaites : {self.defaites}"
              f" - Égalités : {self.egalites}")

    def jouer(self):
        """Enchaîne les manches."""
        suite = "o"
        while suite != "n":
            self.distribuer()
            self.tour_joueur()
            if self.joueur.tally() < 21:
                self.tour_croupier()
            self.conclure()
            suite = ""
            while suite not in ("o", "n"):
                suite = input("Rejouer ? (o/n) ").strip().lower()


if __name__ == "__main__":
    Partie().jouer()
