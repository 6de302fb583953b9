"""Blackjack à la française : un sabot de six jeux, cinq cartes brûlées."""

from random import shuffle

COULEURS = ("pique", "cœur", "carreau", "trèfle")
RANGS = ("As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Valet", "Dame", "Roi")


class card:
    """Une carte à jouer."""

    def __init__(self, suit, rank):
        """Retient la couleur et le rang."""
        self.couleur, self.rang = suit, rank

    def cardInfo(self):
        """Renvoie le nom de la carte."""
        return self.rang + " de " + self.couleur


class deck:
    """Un jeu de 52 cartes."""

    def __init__(self):
        """Fabrique le jeu."""
        self.paquet = [card(couleur, rang) for couleur in COULEURS for rang in RANGS]

    def shuffle(self):
        """Bat les cartes."""
        shuffle(self.paquet)

    def draw(self):
        """Retire la carte du dessus et la renvoie."""
        return self.paquet.pop(0)


class Sabot(deck):
    """Six jeux battus ensemble."""

    def __init__(self):
        """Réunit les jeux, les bat et brûle cinq cartes."""
        super().__init__()
        for _ in range(5):
            self.paquet += deck().paquet
        self.shuffle()
        for _ in range(5):
            self.draw()
        print("Nouveau sabot : cinq cartes sont brûlées.")


class hand:
    """Une main."""

    def __init__(self, owner="Player"):
        """Commence avec une main vide."""
        self.nom = owner
        self.cartes = []

    def add(self, card):
        """Ajoute une carte."""
        self.cartes.append(card)

    def showFirst(self):
        """Affiche la première carte seulement."""
        print(f"{self.nom} : {self.cartes[0].cardInfo()} et une carte cachée")

    def cardList(self):
        """Renvoie toutes les cartes en texte."""
        return " ; ".join(carte.cardInfo() for carte in self.cartes)

    def showHand(self):
        """Affiche le nom, les cartes et le total."""
        print(f"{self.nom} : {self.cardList()} => {self.tally()} points")

    def tally(self):
        """Calcule la valeur de la main."""
        total = sum(min(RANGS.index(carte.rang) + 1, 10) for carte in self.cartes)
        for carte in self.cartes:
            if carte.rang == "As" and total <= 11:
                total += 10  # cet as peut valoir 11
        return total


def demander(question, oui, non):
    """Accepte le mot entier ou son initiale."""
    reponse = ""
    while reponse not in (oui, oui[0], non, non[0]):
        reponse = input(f"{question} ({oui[0]}/{non[0]}) ").strip().lower()
    return reponse[0] == oui[0]


def distribuer(sabot):
    """Donne deux cartes à chacun."""
    joueur, banque = hand("Joueur"), hand("Banque")
    for _ in range(2):
        joueur.add(sabot.draw())
        banque.add(sabot.draw())
    banque.showFirst()
    joueur.showHand()
    return joueur, banque


def faire_jouer(sabot, joueur):
    """Le joueur tire tant qu'il le souhaite."""
    while joueur.tally() < 21 and demander("Tirer ou rester ?", "tirer", "rester"):
        joueur.add(sabot.draw())
        joueur.showHand()


def faire_tirer(sabot, banque):
    """La banque tire à 16 et reste à 17."""
    while banque.tally() <= 16:
        banque.add(sabot.draw())
    banque.showHand()


def arbitrer(joueur, banque):
    """Renvoie 0 (gagné), 1 (perdu) ou 2 (égalité)."""
    if banque.tally() == 21 and len(banque.cartes) == 2:
        return 2 if joueur.tally() == 21 and len(joueur.cartes) == 2 else 1
    if joueur.tally() > 21 or joueur.tally() < banque.tally() <= 21:
        return 1
    return 2 if joueur.tally() == banque.tally() != 21 else 0


def main():
    """Enchaîne les manches."""
    sabot = Sabot()
    bilan = [0, 0, 0]
    encore = True
    while encore:
        if len(sabot.paquet) < 60:
            sabot = Sabot()
        joueur, banque = distribuer(sabot)
        faire_jouer(sabot, joueur)
        faire_tirer(sabot, banque)
        issue = arbitrer(joueur, banque)
        bilan[issue] += 1
        print(("Vous avez gagné !", "Vous avez perdu.", "Égalité.")[issue])
        print("Victoires : {} | Défaites : {} | Égalités : {}".format(*bilan))
        encore = demander("On rejoue ?", "oui", "non")
    print("Merci et à bientôt !")


if __name__ == "__main__":
    main()
