"""Le blackjack, avec un croupier très poli et la règle des cinq cartes."""

from random import shuffle as battre
from time import sleep

HAUTEURS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Valet", "Dame", "Roi"]
POINTS = dict(zip(HAUTEURS, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))
ANNONCES = {
    "victoire": "Toutes mes félicitations, vous remportez la manche.",
    "défaite": "J'en suis navré, la manche revient à la maison.",
    "égalité": "Nous voici à égalité.",
}


class card:
    """Une carte à jouer."""

    def __init__(self, suit, rank):
        """Retient la couleur et la hauteur."""
        self.couleur = suit
        self.hauteur = rank

    def __str__(self):
        """Donne le nom de la carte."""
        return f"{self.hauteur} de {self.couleur}"

    def cardInfo(self):
        """Renvoie le même texte que str()."""
        return str(self)


class deck:
    """Un jeu de 52 cartes."""

    def __init__(self):
        """Range les cartes couleur par couleur."""
        self.talon = [card(couleur, hauteur)
                      for couleur in ("pique", "cœur", "carreau", "trèfle")
                      for hauteur in HAUTEURS]

    def shuffle(self):
        """Bat les cartes trois fois, par tradition."""
        for _ in range(3):
            battre(self.talon)

    def draw(self):
        """Retire la carte du dessus."""
        carte, self.talon = self.talon[-1], self.talon[:-1]
        return carte


class hand:
    """Une main."""

    def __init__(self, owner="Player"):
        """Crée une main vide."""
        self.titulaire = owner
        self.cartes = []

    def add(self, card):
        """Ajoute une carte."""
        self.cartes.append(card)

    def showFirst(self):
        """Affiche la carte visible."""
        print(f"{self.titulaire} : {self.cartes[0]} et une carte cachée")

    def cardList(self):
        """Renvoie toutes les cartes dans un seul texte."""
        return ", ".join(map(str, self.cartes))

    def showHand(self):
        """Affiche le titulaire, les cartes et le total."""
        print(f"{self.titulaire} : {self.cardList()}, soit {self.tally()} points")

    def tally(self):
        """Compte chaque as pour 1, puis ajoute 10 si c'est possible."""
        total = sum(POINTS[carte.hauteur] for carte in self.cartes)
        for carte in self.cartes:
            if carte.hauteur == "As" and total <= 11:
                total += 10
        return total

    def terminee(self):
        """Dit si la main a atteint 21 points ou cinq cartes."""
        return self.tally() >= 21 or len(self.cartes) >= 5


def demander(question, touches):
    """Insiste poliment jusqu'à obtenir une des touches."""
    while True:
        reponse = input(question).strip().lower()[:1]
        if reponse in touches:
            return reponse
        print("Je vous demande pardon ?")


def distribuer(jeu):
    """Renvoie les deux mains de départ."""
    mains = hand("Vous"), hand("Croupier")
    for rang in range(4):
        mains[rang % 2].add(jeu.draw())
    return mains


def servir_client(jeu, client):
    """Propose des cartes au client."""
    while not client.terminee():
        if demander("Souhaitez-vous (t)irer ou (r)ester ? ", ("t", "r")) == "r":
            return
        client.add(jeu.draw())
        client.showHand()


def servir_croupier(jeu, croupier):
    """Le croupier tire à 16 et reste à 17."""
    while croupier.tally() < 17:
        print("Le croupier tire...")
        sleep(0.5)
        croupier.add(jeu.draw())


def departager(client, croupier):
    """Renvoie victoire, défaite ou égalité."""
    if client.tally() > 21:
        return "défaite"
    # cinq cartes sans sauter gagnent quoi qu'ait le croupier
    if len(client.cartes) == 5 or not client.tally() <= croupier.tally() <= 21:
        return "victoire"
    return "égalité" if client.tally() == croupier.tally() else "défaite"


def manche():
    """Joue une manche et renvoie son issue."""
    jeu = deck()
    jeu.shuffle()
    client, croupier = distribuer(jeu)
    croupier.showFirst()
    client.showHand()
    servir_client(jeu, client)
    if not client.terminee():
        servir_croupier(jeu, croupier)
    croupier.showHand()
    return departager(client, croupier)


def bilan(issues):
    """Écrit le score en une phrase, avec les bons pluriels."""
    morceaux = [f"{issues.count(mot)} {mot}{'s' if issues.count(mot) > 1 else ''}"
                for mot in ANNONCES]
    print("Vous comptez {}, {} et {}.".format(*morceaux))


def main():
    """Accueille le client et enchaîne les manches."""
    nom = input("Bonsoir. Quel est votre nom ? ").strip() or "cher client"
    print(f"Bienvenue, {nom}. Ici, cinq cartes sans dépasser 21 gagnent aussitôt.")
    issues = []
    while not issues or demander("Une autre manche ? (o/n) ", ("o", "n")) == "o":
        issues.append(manche())
        print(ANNONCES[issues[-1]])
        bilan(issues)
    print(f"Au plaisir, {nom}.")


if __name__ == "__main__":
    main()
