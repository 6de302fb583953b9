"""TP Blackjack : chaque manche est un objet, et on garde les dernières dans un tableau."""
import random


class card:
    def __init__(self, suit, rank):
        """Une couleur et une hauteur."""
        self.couleur = suit
        self.hauteur = rank

    def cardInfo(self):
        """Le nom de la carte."""
        return f"{self.hauteur} de {self.couleur}"


class deck:
    def __init__(self):
        """Le paquet de 52."""
        hauteurs = ["As", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Valet", "Dame", "Roi"]
        couleurs = ["Pique", "Coeur", "Carreau", "Trèfle"]
        self.cartes = [card(c, h) for h in hauteurs for c in couleurs]

    def shuffle(self):
        """Mélange le paquet."""
        random.shuffle(self.cartes)

    def draw(self):
        """Pioche une carte."""
        return self.cartes.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Une main vide."""
        self.nom = owner
        self.cartes = []

    def add(self, card):
        """Ajoute une carte."""
        self.cartes.append(card)

    def showFirst(self):
        """Affiche la première carte."""
        print(f"{self.nom} montre : {self.cartes[0].cardInfo()}")

    def cardList(self):
        """Affiche les cartes."""
        for carte in self.cartes:
            print("  >", carte.cardInfo())

    def showHand(self):
        """Affiche le nom, les cartes et le total."""
        print(self.nom, ":")
        self.cardList()
        print("  Total :", self.tally())

    def tally(self):
        """Calcule le total."""
        figures = {"As": 1, "Valet": 10, "Dame": 10, "Roi": 10}
        points = [figures.get(carte.hauteur, carte.hauteur) for carte in self.cartes]
        if 1 in points and sum(points) <= 11:
            points.append(10)
        return sum(points)


class Manche:
    def __init__(self):
        """Distribue les cartes."""
        self.paquet = deck()
        self.paquet.shuffle()
        self.joueur = hand("Joueur")
        self.croupier = hand("Croupier")
        for _ in range(2):
            self.croupier.add(self.paquet.draw())
        for _ in range(2):
            self.joueur.add(self.paquet.draw())

    def jouer(self):
        """Déroule la manche."""
        self.croupier.showFirst()
        self.joueur.showHand()
        if self.joueur.tally() < 21:
            self.demander()
        self.croupier.showHand()

    def demander(self):
        """Redemande tant que le joueur peut tirer."""
        choix = input("(t)irer ou (r)ester ? ").lower()
        if choix == "t":
            self.joueur.add(self.paquet.draw())
            self.joueur.showHand()
        if choix == "r" or self.joueur.tally() == 21:
            self.completer()
        elif self.joueur.tally() < 21:
            self.demander()

    def completer(self):
        """Le croupier tire jusqu'à 17."""
        if self.croupier.tally() < 17:
            self.croupier.add(self.paquet.draw())
            self.completer()

    def resultat(self):
        """Le résultat pour le joueur."""
        moi, lui = self.joueur.tally(), self.croupier.tally()
        if moi > 21 or moi < lui <= 21:
            return "perdu"
        return "égalité" if moi == lui else "gagné"


def tableau(manches):
    """Les cinq dernières manches, la plus récente en haut, puis le bilan."""
    print("\nManche  Joueur  Croupier  Résultat")
    for numero in range(len(manches), max(0, len(manches) - 5), -1):
        manche = manches[numero - 1]
        print(f"{numero:<8}{manche.joueur.tally():<8}{manche.croupier.tally():<10}"
              + manche.resultat())
    tous = [manche.resultat() for manche in manches]
    print(f"Victoires : {tous.count('gagné')}  Défaites : {tous.count('perdu')}"
          f"  Égalités : {tous.count('égalité')}")


def main():
    """Enchaîne les manches."""
    manches = []
    while True:
        manches.append(Manche())
        manches[-1].jouer()
        tableau(manches)
        if input("Rejouer ? (o/n) ").lower() in ("n", "non"):
            break


if __name__ == "__main__":
    main()
