# TP Blackjack
# Chaque carte est un petit dictionnaire rangé dans l'objet, et la partie aussi.
import random as rd

ENSEIGNES = ["pique", "coeur", "carreau", "trèfle"]
VALEURS = {"As": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9,
           "10": 10, "Valet": 10, "Dame": 10, "Roi": 10}


class card :
    def __init__(self, suit, rank) :
        """Crée une carte"""
        self.infos = {"enseigne": suit, "rang": rank}

    def cardInfo(self) :
        """Renvoie le nom de la carte"""
        return self.infos["rang"] + " de " + self.infos["enseigne"]


class deck :
    def __init__(self) :
        """Crée le paquet de 52 cartes"""
        self.paquet = [card(e, r) for r in VALEURS for e in ENSEIGNES]

    def shuffle(self) :
        """Mélange le paquet"""
        rd.shuffle(self.paquet)

    def draw(self) :
        """Pioche une carte"""
        return self.paquet.pop()


class hand :
    def __init__(self, owner="Player") :
        """Crée une main vide"""
        self.nom = owner
        self.contenu = []

    def add(self, card) :
        """Ajoute une carte"""
        self.contenu.append(card)

    def showFirst(self) :
        """Affiche la première carte"""
        print("Carte visible du", self.nom, ":", self.contenu[0].cardInfo())

    def cardList(self) :
        """Affiche toutes les cartes"""
        print(" ; ".join([c.cardInfo() for c in self.contenu]))

    def showHand(self) :
        """Affiche la main complète"""
        print("Main du", self.nom, ":", end=" ")
        self.cardList()
        print("Total :", self.tally())

    def tally(self) :
        """Calcule le total, avec un as à 11 si c'est possible"""
        points = [VALEURS[c.infos["rang"]] for c in self.contenu]
        if 1 in points and sum(points) <= 11 :
            return sum(points) + 10
        return sum(points)


def saisie(question, lettres) :
    """Saisie sécurisée : on ne garde que la première lettre"""
    lettre = input(question)[0].upper()
    while lettre not in lettres :
        print("Saisie incorrecte !")
        lettre = input(question)[0].upper()
    return lettre


def distribuer() :
    """Prépare une manche"""
    partie = {"pioche": deck(), "joueur": hand("joueur"), "croupier": hand("croupier")}
    partie["pioche"].shuffle()
    for qui in ["joueur", "joueur", "croupier", "croupier"] :
        partie[qui].add(partie["pioche"].draw())
    return partie


def jouer_joueur(partie) :
    """Le joueur tire ou reste"""
    partie["croupier"].showFirst()
    partie["joueur"].showHand()
    while partie["joueur"].tally() < 21 and saisie("(T)irer ou (R)ester ? ", "TR") == "T" :
        partie["joueur"].add(partie["pioche"].draw())
        partie["joueur"].showHand()


def jouer_croupier(partie) :
    """Le croupier tire à 16 et reste à 17"""
    if partie["joueur"].tally() != 21 :
        while partie["croupier"].tally() < 17 :
            partie["croupier"].add(partie["pioche"].draw())
    partie["croupier"].showHand()


def ecart(main_jouee) :
    """Distance à 21, infinie si on a sauté"""
    if main_jouee.tally() > 21 :
        return float("inf")
    return 21 - main_jouee.tally()


def resultat(partie) :
    """Le plus proche de 21 gagne : 0 victoire, 1 défaite, 2 égalité"""
    # avec l'infini, pas besoin de traiter les dépassements à part
    if ecart(partie["joueur"]) < ecart(partie["croupier"]) :
        return 0
    if ecart(partie["joueur"]) > ecart(partie["croupier"]) :
        return 1
    return 2


def main() :
    """Programme principal"""
    scores = [0, 0, 0]
    print("Bienvenue au casino !")
    while True :
        partie = distribuer()
        jouer_joueur(partie)
        jouer_croupier(partie)
        issue = resultat(partie)
        print(["Vous avez gagné !", "Vous avez perdu.", "Égalité."][issue])
        scores[issue] += 1
        print("Victoires :", scores[0], "- Défaites :", scores[1], "- Égalités :", scores[2])
        if saisie("Rejouer ? (O/N) ", "ON") == "N" :
            break
    print("Au revoir")


if __name__ == "__main__" :
    main()
