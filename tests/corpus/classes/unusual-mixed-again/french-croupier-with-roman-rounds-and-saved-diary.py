"""Vingt-et-un. À la fin on peut enregistrer le carnet de la soirée."""
import random

ENSEIGNES = ["pique", "cœur", "carreau", "trèfle"]
FIGURES = {"As": 11, "Valet": 10, "Dame": 10, "Roi": 10}


class card:
    def __init__(self, suit, rank):
        """Une carte."""
        self.enseigne = suit
        self.rang = rank

    def cardInfo(self):
        """Son nom."""
        return f"{self.rang} de {self.enseigne}"


class deck:
    def __init__(self):
        """Un jeu neuf."""
        self.cartes = [card(enseigne, rang) for enseigne in ENSEIGNES
                       for rang in [*range(2, 11), *FIGURES]]

    def shuffle(self):
        """Bat les cartes."""
        random.shuffle(self.cartes)

    def draw(self):
        """Tire une fois dessus, une fois dessous."""
        return self.cartes.pop(0 if len(self.cartes) % 2 else -1)


class hand:
    def __init__(self, owner="Player"):
        """Une main vide."""
        self.nom = owner
        self.cartes = []

    def add(self, card):
        """Prend une carte."""
        self.cartes.append(card)

    def showFirst(self):
        """La première seulement."""
        print(f"— {self.nom} montre : {self.cartes[0].cardInfo()}.")

    def cardList(self):
        """Rend le texte de toutes les cartes."""
        return " puis ".join(carte.cardInfo() for carte in self.cartes)

    def showHand(self):
        """Annonce la main."""
        print(f"— {self.nom} : {self.cardList()}, soit {self.tally()}.")

    def tally(self):
        """Les as descendent à 1 au besoin."""
        valeurs = [FIGURES.get(carte.rang, carte.rang) for carte in self.cartes]
        total = sum(valeurs)
        for valeur in valeurs:
            if valeur == 11 and total > 21:
                total -= 10
        return total


def romain(nombre):
    """Le numéro de la donne en chiffres romains."""
    lettres = ""
    for valeur, signe in ((100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"),
                          (9, "IX"), (5, "V"), (4, "IV"), (1, "I")):
        fois, nombre = divmod(nombre, valeur)
        lettres += signe * fois
    return lettres


def demander(question, choix):
    """Redemande jusqu'à avoir une des lettres."""
    while (lettre := input(question).strip().lower()[:1]) not in list(choix):
        print("— Plaît-il ?")
    return lettre


def donne(jeu, vous, croupier):
    """Joue les deux mains."""
    for joueur in (vous, croupier, vous, croupier):
        joueur.add(jeu.draw())
    croupier.showFirst()
    vous.showHand()
    if vous.tally() == 21 or croupier.tally() == 21:
        return
    while vous.tally() <= 21 and demander("— (T)irer ou (R)ester ? ", "tr") == "t":
        vous.add(jeu.draw())
        vous.showHand()
    while vous.tally() <= 21 and croupier.tally() < 17:
        croupier.add(jeu.draw())


def juger(vous, croupier):
    """Le mot pour le carnet."""
    if vous > 21 or vous < croupier <= 21:
        return "perdue"
    return "nulle" if vous == croupier else "gagnée"


def enregistrer(carnet):
    """Écrit le carnet dans un fichier."""
    try:
        with open("carnet.txt", "a", encoding="utf-8") as fichier:
            fichier.write(", ".join(carnet) + "\n")
    except OSError:
        print("— Impossible d'écrire le carnet.")


def main():
    """La soirée."""
    carnet, suite = [], "e"
    while suite == "e":
        print(f"\n❦ Donne {romain(len(carnet) + 1)} ❦")
        jeu, vous, croupier = deck(), hand("Vous"), hand("Le croupier")
        jeu.shuffle()
        donne(jeu, vous, croupier)
        croupier.showHand()
        carnet.append(juger(vous.tally(), croupier.tally()))
        print(f"— Pour vous, la partie est {carnet[-1]}.")
        print(" ; ".join(f"{mot}s : {carnet.count(mot)}" for mot in ("gagnée", "perdue", "nulle")))
        suite = demander("— (E)ncore, (P)artir, ou (G)arder le carnet et partir ? ", "epg")
    if suite == "g":
        enregistrer(carnet)


if __name__ == "__main__":
    main()
