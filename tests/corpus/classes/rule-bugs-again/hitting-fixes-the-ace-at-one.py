"""Jeu de Blackjack : un joueur contre le croupier."""
import random

COULEURS = ["Pique", "Cœur", "Carreau", "Trèfle"]
VALEURS = {str(nombre): nombre for nombre in range(2, 11)}
VALEURS.update({"Valet": 10, "Dame": 10, "Roi": 10, "As": 11})


class card:
    """Une carte à jouer."""

    def __init__(self, suit, rank):
        """Retient la couleur, le rang et la valeur."""
        self.couleur = suit
        self.rang = rank
        self.valeur = VALEURS.get(rank, 0)

    def cardInfo(self):
        """Renvoie le nom de la carte."""
        return f"{self.rang} de {self.couleur}"


class deck:
    """Un paquet de 52 cartes."""

    def __init__(self):
        """Fabrique le paquet."""
        self.cartes = [card(couleur, rang) for couleur in COULEURS for rang in VALEURS]

    def shuffle(self):
        """Mélange le paquet."""
        self.cartes = random.sample(self.cartes, len(self.cartes))

    def draw(self):
        """Retire une carte et la renvoie."""
        return self.cartes.pop()


class hand:
    """Les cartes d'une personne."""

    def __init__(self, owner="Player"):
        """Commence sans carte."""
        self.nom = owner
        self.cartes = []

    def add(self, card):
        """Ajoute une carte."""
        self.cartes.append(card)

    def showFirst(self):
        """Affiche la première carte."""
        print(f"{self.nom} montre : {self.cartes[0].cardInfo()}")

    def cardList(self):
        """Affiche toutes les cartes."""
        for carte in self.cartes:
            print(" -", carte.cardInfo())

    def showHand(self):
        """Affiche le nom, les cartes et le total."""
        print(f"{self.nom} :")
        self.cardList()
        print("Total :", self.tally())

    def tally(self):
        """Renvoie le total de la main."""
        valeurs = [carte.valeur for carte in self.cartes]
        while sum(valeurs) > 21 and 11 in valeurs:
            valeurs[valeurs.index(11)] = 1
        return sum(valeurs)


def choisir(question, lettres):
    """Redemande tant que la réponse n'est pas prévue."""
    choix = input(question).strip().lower()
    if choix in lettres:
        return choix
    print("Réponse inconnue.")
    return choisir(question, lettres)


def tirer(paquet, joueur):
    """Donne une carte de plus au joueur."""
    for carte in joueur.cartes:
        if carte.rang == "As":
            carte.valeur = 1
    joueur.add(paquet.draw())
    joueur.showHand()


def distribuer(paquet):
    """Donne deux cartes à chacun."""
    joueur, croupier = hand("Joueur"), hand("Croupier")
    for main_servie in (joueur, croupier) * 2:
        main_servie.add(paquet.draw())
    croupier.showFirst()
    joueur.showHand()
    return joueur, croupier


def jouer(paquet, joueur, croupier):
    """Fait jouer le joueur, puis le croupier."""
    while joueur.tally() < 21:
        if choisir("(t)irer ou (r)ester ? ", ("t", "r")) == "r":
            while croupier.tally() < 17:
                croupier.add(paquet.draw())
            return
        tirer(paquet, joueur)


def resultat(moi, lui):
    """Compare les deux totaux."""
    if moi > 21:
        return "Perdu"
    if moi == lui:
        return "Égalité"
    return "Gagné" if lui > 21 or moi > lui else "Perdu"


def main():
    """Enchaîne les manches."""
    bilan = []
    while not bilan or choisir("Rejouer ? (o/n) ", ("o", "n")) == "o":
        paquet = deck()  # un paquet neuf à chaque manche
        paquet.shuffle()
        joueur, croupier = distribuer(paquet)
        jouer(paquet, joueur, croupier)
        croupier.showHand()
        bilan.append(resultat(joueur.tally(), croupier.tally()))
        print(bilan[-1], "!")
        print(f"Victoires : {bilan.count('Gagné')}, défaites : {bilan.count('Perdu')}, "
              f"égalités : {bilan.count('Égalité')}")


if __name__ == "__main__":
    main()
