"""TP Blackjack.

Le jeu est un petit automate : chaque étape renvoie l'étape suivante.
"""
import random

COULEURS = ("pique", "cœur", "carreau", "trèfle")
FIGURES = ("Valet", "Dame", "Roi")
HAUTEURS = ("As", *map(str, range(2, 11)), *FIGURES)
ANNONCES = {
    "Victoires": "Bravo, vous remportez la manche !",
    "Défaites": "Dommage, la banque l'emporte.",
    "Égalités": "Égalité, personne ne marque.",
}


class Card:
    """Une carte à jouer."""

    def __init__(self, suit, rank):
        """Retient la couleur et la hauteur."""
        self.couleur = suit
        self.hauteur = rank

    def cardInfo(self):
        """Renvoie par exemple « Dame de pique »."""
        return f"{self.hauteur} de {self.couleur}"

    def points(self):
        """Renvoie la plus petite valeur de la carte."""
        if self.hauteur in FIGURES:
            return 10
        return HAUTEURS.index(self.hauteur) + 1


class Deck:
    """Le paquet."""

    def __init__(self):
        """Fabrique les 52 cartes."""
        self.pioche = [Card(couleur, hauteur) for couleur in COULEURS for hauteur in HAUTEURS]

    def shuffle(self):
        """Bat les cartes."""
        self.pioche = random.sample(self.pioche, len(self.pioche))

    def draw(self):
        """Retire la carte du dessus et la renvoie."""
        dessus, *self.pioche = self.pioche
        return dessus


class Hand:
    """Les cartes du joueur ou de la banque."""

    def __init__(self, owner="Player"):
        """Commence avec une main vide."""
        self.nom = owner
        self.cartes = []

    def add(self, card):
        """Ajoute une carte à la main."""
        self.cartes.append(card)

    def showFirst(self):
        """Affiche seulement la première carte."""
        print(f"{self.nom} montre : {self.cartes[0].cardInfo()}")

    def cardList(self):
        """Affiche les cartes, une par ligne."""
        for carte in self.cartes:
            print("   -", carte.cardInfo())

    def showHand(self):
        """Affiche le nom, les cartes puis le total."""
        print(f"{self.nom} :")
        self.cardList()
        print(f"   soit {self.tally()} points")

    def tally(self):
        """Renvoie le meilleur total possible."""
        valeurs = [carte.points() for carte in self.cartes]
        # Deux as à 11 feraient 22, donc un seul peut monter.
        if 1 in valeurs and sum(valeurs) <= 11:
            return sum(valeurs) + 10
        return sum(valeurs)


def oui_ou_non(question):
    """Repose la question jusqu'à obtenir oui ou non."""
    while True:
        reponse = input(question + " (o/n) ").strip().lower()
        if reponse in ("o", "oui", "n", "non"):
            return reponse.startswith("o")
        print("Je n'ai pas compris.")


def force(main):
    """Classe une main : 0 si elle a sauté, 22 pour un blackjack."""
    if main.tally() > 21:
        return 0
    if main.tally() == 21 and len(main.cartes) == 2:
        return 22
    return main.tally()


def distribuer(table):
    """Donne deux cartes à chacun, avec un paquet neuf."""
    print("\n~~~ Nouvelle donne ~~~")
    table.update(paquet=Deck(), joueur=Hand("Joueur"), banque=Hand("Banque"))
    table["paquet"].shuffle()
    for place in ("joueur", "banque") * 2:
        table[place].add(table["paquet"].draw())
    table["banque"].showFirst()
    return tour_du_joueur


def tour_du_joueur(table):
    """Propose une carte de plus au joueur."""
    table["joueur"].showHand()
    if force(table["joueur"]) in (0, 21, 22):
        return conclure
    if not oui_ou_non("Une autre carte ?"):
        return tour_de_la_banque
    table["joueur"].add(table["paquet"].draw())
    return tour_du_joueur


def tour_de_la_banque(table):
    """La banque tire à 16 et reste à 17."""
    while table["banque"].tally() < 17:
        table["banque"].add(table["paquet"].draw())
    return conclure


def conclure(table):
    """Retourne les cartes de la banque et décide du résultat."""
    table["banque"].showHand()
    joueur, banque = force(table["joueur"]), force(table["banque"])
    if joueur == 0 or joueur < banque:
        table["issue"] = "Défaites"
    # Un 21 obtenu en tirant gagne, sauf contre un blackjack (vu au-dessus).
    elif joueur > banque or joueur == 21:
        table["issue"] = "Victoires"
    else:
        table["issue"] = "Égalités"
    print(ANNONCES[table["issue"]])
    return marquer


def marquer(table):
    """Met le bilan à jour et propose de continuer."""
    table["bilan"][table["issue"]] += 1
    print(" | ".join(f"{nom} : {nombre}" for nom, nombre in table["bilan"].items()))
    return distribuer if oui_ou_non("On rejoue ?") else None


def jouer():
    """Enchaîne les étapes jusqu'à la dernière."""
    table = {"bilan": dict.fromkeys(ANNONCES, 0)}
    etape = distribuer
    while etape:
        etape = etape(table)
    print("À bientôt !")


if __name__ == "__main__":
    jouer()
