# TP Blackjack - groupe du matin
from random import *

class card :
    def __init__(self, suit, rank) :
        self.couleur = suit
        self.hauteur = rank

    def cardInfo(self) :
        return f"{self.hauteur} de {self.couleur}"

class deck :
    def __init__(self) :
        # on fabrique le paquet
        self.paquet = []
        for c in ["pique", "coeur", "carreau", "trèfle"] :
            for h in list(range(2,10)) + ["Valet", "Dame", "Roi", "As"] :
                self.paquet.append(card(c,h))

    def shuffle(self) :
        shuffle(self.paquet)

    def draw(self) :
        return self.paquet.pop(0)

class hand :
    def __init__(self, owner="Player") :
        self.nom = owner
        self.jeu = []

    def add(self, card) :
        self.jeu = self.jeu + [card]

    def showFirst(self) :
        print(self.nom, "montre :", self.jeu[0].cardInfo())

    def cardList(self) :
        for c in self.jeu :
            print("  >", c.cardInfo())

    def showHand(self) :
        print("Main de", self.nom, ":")
        self.cardList()
        print("Total :", self.tally())

    def tally(self) :
        # les as valent 1, puis +10 si ça passe
        s = 0
        un_as = False
        for c in self.jeu :
            if c.hauteur == "As" :
                s = s + 1
                un_as = True
            elif c.hauteur in ["Valet", "Dame", "Roi"] :
                s = s + 10
            else :
                s = s + int(c.hauteur)
        if un_as and s + 10 <= 21 :
            s = s + 10
        return s

def distribuer(p, j, cr) :
    # deux cartes chacun
    j.add(p.draw())
    cr.add(p.draw())
    j.add(p.draw())
    cr.add(p.draw())

def oui(question) :
    # vrai pour oui, faux pour non
    rep = ""
    while rep != "o" and rep != "n" :
        rep = input(question + " (o/n) : ").lower()
    return rep == "o"

def tour_joueur(p, j) :
    # renvoie vrai si le joueur a sauté
    saute = False
    stop = False
    while not saute and not stop :
        if oui("Tirer une carte ?") :
            j.add(p.draw())
            j.showHand()
            saute = j.tally() > 21
        else :
            stop = True
    return saute

def croupier_continue(j, cr) :
    # il tire sous 17, et aussi tant qu'il est en train de perdre
    return cr.tally() < 17 or cr.tally() < j.tally()

def tour_croupier(p, j, cr) :
    while croupier_continue(j, cr) :
        cr.add(p.draw())
    cr.showHand()

def resultat(j, cr, saute) :
    if saute :
        return "perdu"
    if cr.tally() > 21 or j.tally() > cr.tally() :
        return "gagné"
    if j.tally() < cr.tally() :
        return "perdu"
    return "égalité"

def manche() :
    # une manche complète
    p = deck()
    p.shuffle()
    j = hand("Joueur")
    cr = hand("Croupier")
    distribuer(p, j, cr)
    cr.showFirst()
    j.showHand()
    if j.tally() == 21 :
        cr.showHand()
        return resultat(j, cr, False)
    saute = tour_joueur(p, j)
    if not saute :
        tour_croupier(p, j, cr)
    return resultat(j, cr, saute)

def main() :
    score = {"gagné":0, "perdu":0, "égalité":0}
    encore = True
    while encore :
        r = manche()
        print("Résultat :", r, "!")
        score[r] += 1
        print("Victoires :", score["gagné"], " Défaites :", score["perdu"], " Égalités :", score["égalité"])
        encore = oui("Rejouer ?")

if __name__ == "__main__" :
    main()
