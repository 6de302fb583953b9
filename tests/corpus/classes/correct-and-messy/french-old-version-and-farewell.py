from random import *

class card:
    def __init__(self, suit, rank):
        self.couleur = suit
        self.rang = rank
    def cardInfo(self):
        return str(self.rang) + " de " + self.couleur

class deck:
    def __init__(self):
        rangs = ["As"] + list(range(2, 11)) + ["Valet", "Dame", "Roi"]
        self.paquet = [card(c, r) for c in ["Pique", "Coeur", "Carreau", "Trèfle"] for r in rangs]
    def shuffle(self):
        shuffle(self.paquet)
    def draw(self):
        return self.paquet.pop()

class hand:
    def __init__(self, owner="Player"):
        self.nom = owner
        self.jeu = []
    def add(self, card):
        self.jeu.append(card)
    def showFirst(self):
        print(self.nom, "montre :", self.jeu[0].cardInfo())
    def cardList(self):
        print(" / ".join([c.cardInfo() for c in self.jeu]))
    def showHand(self):
        print(self.nom, ":")
        self.cardList()
        print("Total :", self.tally())
    def tally(self):
        s, bonus = 0, 0
        for c in self.jeu:
            if c.rang == "As":
                s, bonus = s + 1, 10
            elif c.rang in range(2, 11):
                s += c.rang
            else:
                s += 10
        return s + bonus if s <= 11 else s

def ancien_jeu():
    # ancienne version sans les classes, ne sert plus
    total = randint(2, 20)
    while input("carte ? ") == "oui":
        total += randint(1, 10)
    print("gagné" if 17 < total < 22 else "perdu")

def partie():
    # une manche complète
    p = deck()
    p.shuffle()
    j = hand("Joueur")
    c = hand("Croupier")
    for i in range(2):
        c.add(p.draw())
        j.add(p.draw())
    c.showFirst()
    j.showHand()
    while j.tally() < 21 and c.tally() != 21:
        rep = input("[T]irer ou [R]ester ? ").upper()
        if rep == "R":
            while c.tally() < 17:
                c.add(p.draw())
            break
        elif rep == "T":
            j.add(p.draw())
            j.showHand()
        else:
            print("Je n'ai pas comprit")
    c.showHand()
    return j.tally(), c.tally()

v = d = e = 0
fini = False
while not fini:
    a, b = partie()
    if a == b:
        print("Égalité !")
        e += 1
    elif a <= 21 and (a > b or b > 21):
        print("Vous avez gagné !")
        v += 1
    else:
        print("Vous avez perdu.")
        d += 1
    print("Victoires :", v, "Défaites :", d, "Égalités :", e)
    fini = input("Rejouer ? (o/n) ").lower() == "n"
print("Bilan : vous avez gagné", v, "fois et perdu", d, "fois. Au revoir !")
