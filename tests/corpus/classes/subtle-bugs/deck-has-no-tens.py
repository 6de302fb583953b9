import random


class card:
    # Garde la couleur et le rang.
    def __init__(self, suit, rank):
        self.mySuit = suit
        self.myRank = rank

    # Renvoie le nom de la carte.
    def cardInfo(self):
        return str(self.myRank) + " de " + str(self.mySuit)


class deck:
    # Crée le paquet complet.
    def __init__(self):
        self.allCards = []
        for suit in ["Coeur", "Carreau", "Trèfle", "Pique"]:
            for number in range(2, 10):
                self.allCards.append(card(suit, number))
            for picture in ["Valet", "Dame", "Roi", "As"]:
                self.allCards.append(card(suit, picture))

    # Mélange les cartes.
    def shuffle(self):
        random.shuffle(self.allCards)

    # Retire une carte du paquet.
    def draw(self):
        nextCard = self.allCards.pop()
        return nextCard


class hand:
    # Commence sans carte.
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # Ajoute une carte.
    def add(self, card):
        self.cards.append(card)

    # Affiche la première carte.
    def showFirst(self):
        print("(" + self.owner + ") " + self.cards[0].cardInfo())

    # Affiche toutes les cartes.
    def cardList(self):
        for i in range(len(self.cards)):
            print(" * " + self.cards[i].cardInfo())

    # Affiche nom, cartes et total.
    def showHand(self):
        print("(" + self.owner + ")")
        self.cardList()
        print(" Total: " + str(self.tally()))

    # Calcule la valeur de la main.
    def tally(self):
        count = 0
        numAces = 0
        for thisCard in self.cards:
            if thisCard.myRank == "As":
                numAces = numAces + 1
            elif thisCard.myRank in ["Valet", "Dame", "Roi"]:
                count = count + 10
            else:
                count = count + int(thisCard.myRank)
        count = count + numAces
        if numAces > 0 and count + 10 <= 21:
            count = count + 10
        return count


# Donne une main de deux cartes.
def distribuer(paquet, nom):
    cartes = hand(nom)
    cartes.add(paquet.draw())
    cartes.add(paquet.draw())
    return cartes


# Joue une manche : 0 pour gagné, 1 pour perdu, 2 pour égalité.
def manche():
    paquet = deck()
    paquet.shuffle()
    banque = distribuer(paquet, "Croupier")
    joueur = distribuer(paquet, "Joueur")
    banque.showFirst()
    joueur.showHand()
    while joueur.tally() < 21 and input("(t)irer ou (r)ester ? ").lower() == "t":
        joueur.add(paquet.draw())
        joueur.showHand()
    if joueur.tally() > 21:
        return 1
    while joueur.tally() != 21 and banque.tally() <= 16:
        banque.add(paquet.draw())
    banque.showHand()
    if joueur.tally() == banque.tally():
        return 2
    return 1 if joueur.tally() < banque.tally() <= 21 else 0


# Enchaîne les manches.
def main():
    score = [0, 0, 0]
    while True:
        issue = manche()
        score[issue] += 1
        print(["Vous avez gagné !", "Vous avez perdu.", "Égalité."][issue])
        print("Victoires : {}  Défaites : {}  Égalités : {}".format(*score))
        if input("Rejouer ? (o/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()
