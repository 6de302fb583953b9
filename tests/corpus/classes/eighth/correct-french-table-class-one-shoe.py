"""TP Blackjack. Option réalisée : un seul paquet pour toute la partie."""

import random
from collections import Counter, deque

COULEURS = ["pique", "cœur", "carreau", "trèfle"]
FIGURES = ["Valet", "Dame", "Roi"]
RANGS = ["As", *range(2, 11), *FIGURES]


class card:
    """Une carte à jouer."""

    def __init__(self, suit, rank):
        """Retient la couleur et le rang."""
        self.couleur = suit
        self.rang = rank

    def cardInfo(self):
        """Renvoie le nom de la carte."""
        return f"{self.rang} de {self.couleur}"


class deck:
    """Le paquet."""

    def __init__(self):
        """Crée les 52 cartes."""
        self.pioche = deque(card(couleur, rang) for couleur in COULEURS for rang in RANGS)

    def shuffle(self):
        """Mélange la pioche."""
        random.shuffle(self.pioche)

    def draw(self):
        """Retire et renvoie la carte du dessus."""
        return self.pioche.popleft()


class hand:
    """Une main."""

    def __init__(self, owner="Player"):
        """Main vide au départ."""
        self.proprietaire = owner
        self.cartes = []

    def add(self, card):
        """Ajoute une carte."""
        self.cartes.append(card)

    def showFirst(self):
        """Affiche seulement la première carte."""
        print(f"{self.proprietaire} : {self.cartes[0].cardInfo()} et une carte cachée")

    def cardList(self):
        """Affiche toutes les cartes."""
        for carte in self.cartes:
            print("  •", carte.cardInfo())

    def showHand(self):
        """Affiche le nom, les cartes puis les points."""
        print(f"{self.proprietaire} :")
        self.cardList()
        print(f"  soit {self.tally()} points")

    def tally(self):
        """Renvoie la valeur de la main."""
        autres = [carte.rang for carte in self.cartes if carte.rang != "As"]
        nombre_as = len(self.cartes) - len(autres)
        points = sum(10 if rang in FIGURES else rang for rang in autres) + 11 * nombre_as
        for _ in range(nombre_as):
            if points > 21:
                points -= 10  # cet as ne vaut plus que 1
        return points


class Table:
    """La partie entière."""

    def __init__(self):
        """Prépare le paquet, la défausse et le score."""
        self.paquet = deck()
        self.paquet.shuffle()
        self.defausse = []
        self.score = Counter()

    def servir(self, main):
        """Donne une carte ; la défausse remplace la pioche vide."""
        if not self.paquet.pioche:
            self.paquet.pioche.extend(self.defausse)
            self.defausse.clear()
            self.paquet.shuffle()
            print("(on remélange)")
        main.add(self.paquet.draw())

    def distribuer(self):
        """Deux cartes chacun."""
        self.joueur, self.banque = hand("Vous"), hand("Banque")
        for main in [self.joueur, self.banque] * 2:
            self.servir(main)
        self.banque.showFirst()
        self.joueur.showHand()

    def tour_joueur(self):
        """Le joueur tire tant qu'il veut."""
        while self.joueur.tally() <= 21:
            match input("[T]irer ou [R]ester ? ").strip().upper():
                case "T":
                    self.servir(self.joueur)
                    self.joueur.showHand()
                case "R":
                    return
                case _:
                    print("Je n'ai pas compris.")

    def tour_banque(self):
        """La banque tire à 16 et reste à 17."""
        while self.joueur.tally() <= 21 and self.banque.tally() < 17:
            self.servir(self.banque)

    def resultat(self):
        """Renvoie l'issue de la manche."""
        moi, elle = self.joueur.tally(), self.banque.tally()
        if moi > 21:
            return "Perdu"
        if elle > 21 or moi > elle:
            return "Gagné"
        return "Égalité" if moi == elle else "Perdu"

    def conclure(self):
        """Annonce l'issue et ramasse les cartes."""
        self.banque.showHand()
        issue = self.resultat()
        self.score[issue] += 1
        print(issue, "!")
        print(f"Victoires : {self.score['Gagné']}  Défaites : {self.score['Perdu']}  "
              f"Nuls : {self.score['Égalité']}")
        self.defausse += self.joueur.cartes + self.banque.cartes

    def jouer(self):
        """Enchaîne les manches."""
        while True:
            self.distribuer()
            # un blackjack d'entrée termine la manche
            if 21 not in (self.joueur.tally(), self.banque.tally()):
                self.tour_joueur()
                self.tour_banque()
            self.conclure()
            if input("On rejoue ? (o/n) ").strip().lower() in ("n", "non"):
                break


if __name__ == "__main__":
    Table().jouer()
