"""Blackjack bilingue / bilingual blackjack. Chaque texte existe dans les deux langues."""
import random

langue = 0  # 0 = français, 1 = English
COULEURS = [("pique", "spades"), ("cœur", "hearts"), ("carreau", "diamonds"), ("trèfle", "clubs")]
NOMS = {1: ("As", "Ace"), 11: ("Valet", "Jack"), 12: ("Dame", "Queen"), 13: ("Roi", "King")}


def tr(francais, anglais):
    """Choisit le texte dans la langue du moment."""
    return anglais if langue else francais


class card:
    def __init__(self, suit, rank):
        """La couleur est une paire de mots, le rang va de 1 à 13."""
        self.couleur = suit
        self.rang = rank

    def cardInfo(self):
        """Le nom de la carte, traduit."""
        nom = tr(*NOMS[self.rang]) if self.rang in NOMS else self.rang
        return f"{nom} {tr('de', 'of')} {tr(*self.couleur)}"


class deck:
    def __init__(self):
        """Un jeu de 52 cartes."""
        self.cartes = [card(couleur, rang) for couleur in COULEURS for rang in range(1, 14)]

    def shuffle(self):
        """Bat les cartes."""
        random.shuffle(self.cartes)

    def draw(self):
        """Tire une carte."""
        return self.cartes.pop()


class hand:
    def __init__(self, owner="Player"):
        """Une main vide."""
        self.nom = owner
        self.cartes = []

    def add(self, card):
        """Ajoute une carte."""
        self.cartes.append(card)

    def rendre(self, paquet):
        """Glisse chaque carte au hasard dans le paquet, comme un mélangeur continu."""
        while self.cartes:
            paquet.cartes.insert(random.randint(0, len(paquet.cartes)), self.cartes.pop())

    def showFirst(self):
        """Montre la première carte."""
        print(self.nom, ":", self.cartes[0].cardInfo(), "…")

    def cardList(self):
        """Donne toutes les cartes."""
        return " ; ".join(carte.cardInfo() for carte in self.cartes)

    def showHand(self):
        """Montre le nom, les cartes et le total."""
        print(self.nom, ":", self.cardList(), "→", self.tally())

    def tally(self):
        """Un as vaut 11 si cela ne fait pas sauter."""
        valeurs = [min(10, carte.rang) for carte in self.cartes]
        total = sum(valeurs)
        return total + 10 if 1 in valeurs and total <= 11 else total


def demander(francais, anglais):
    """Oui ou non. Taper * change de langue à tout moment."""
    global langue
    while True:
        reponse = input(tr(francais + " (o/n) ", anglais + " (y/n) ")).strip().lower()
        if reponse in ("o", "oui", "y", "yes", "n", "non", "no"):
            return not reponse.startswith("n")
        if reponse == "*":
            langue = 1 - langue


def jouer(paquet, joueur, banque):
    """Distribue et joue les deux mains."""
    for main_servie in (joueur, banque, joueur, banque):
        main_servie.add(paquet.draw())
    banque.showFirst()
    joueur.showHand()
    if joueur.tally() == 21:
        return
    while joueur.tally() < 21 and demander("Carte ?", "Hit?"):
        joueur.add(paquet.draw())
        joueur.showHand()
    while joueur.tally() <= 21 and banque.tally() < 17:
        banque.add(paquet.draw())


def compter(moi, elle, bilan):
    """Annonce le résultat et le bilan."""
    if moi > 21 or moi < elle <= 21:
        bilan[2] += 1
        print(tr("La banque l'emporte.", "The bank wins."))
    elif moi == elle:
        bilan[1] += 1
        print(tr("Égalité.", "A draw."))
    else:
        bilan[0] += 1
        print(tr("Vous l'emportez !", "You win!"))
    print(tr("Victoires/nuls/défaites :", "Wins/draws/losses :"), "/".join(map(str, bilan)))


def main():
    """Le même paquet sert toute la soirée."""
    global langue
    langue = int(input("Français (f) / English (e) ? [* = changer] ").lower().startswith("e"))
    paquet, joueur, banque, bilan = deck(), hand("Client"), hand("Croupier"), [0, 0, 0]
    paquet.shuffle()
    while True:
        jouer(paquet, joueur, banque)
        banque.showHand()
        compter(joueur.tally(), banque.tally(), bilan)
        joueur.rendre(paquet)
        banque.rendre(paquet)
        if not demander("On rejoue ?", "Play again?"):
            break


if __name__ == "__main__":
    main()
