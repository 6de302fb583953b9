import random


class card:
    # Bewaart kleur en waarde.
    def __init__(self, suit, rank):
        self.mySuit = suit
        self.myRank = rank

    # Geeft de naam van de kaart.
    def cardInfo(self):
        return str(self.myRank) + " van " + str(self.mySuit)


class deck:
    # Maakt alle kaarten.
    def __init__(self):
        self.allCards = []
        for suit in ["Harten", "Ruiten", "Klaveren", "Schoppen"]:
            for number in range(2, 11):
                self.allCards.append(card(suit, number))
            for picture in ["Boer", "Vrouw", "Heer", "Aas"]:
                self.allCards.append(card(suit, picture))

    # Schudt de stapel.
    def shuffle(self):
        random.shuffle(self.allCards)

    # Pakt een kaart.
    def draw(self):
        nextCard = self.allCards.pop()
        return nextCard


class hand:
    # Begint zonder kaarten.
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # Voegt een kaart toe.
    def add(self, card):
        self.cards.append(card)

    # Toont de eerste kaart.
    def showFirst(self):
        print("(" + self.owner + ") " + self.cards[0].cardInfo())

    # Toont alle kaarten.
    def cardList(self):
        for i in range(len(self.cards)):
            print(" * " + self.cards[i].cardInfo())

    # Toont naam, kaarten en totaal.
    def showHand(self):
        print("(" + self.owner + ")")
        self.cardList()
        print(" Totaal: " + str(self.tally()))

    # Telt de punten op.
    def tally(self):
        count = 0
        numAces = 0
        for thisCard in self.cards:
            if thisCard.myRank == "Aas":
                numAces = numAces + 1
            elif thisCard.myRank in ["Boer", "Vrouw", "Heer"]:
                count = count + 10
            else:
                count = count + int(thisCard.myRank)
        count = count + numAces
        if numAces > 0 and count + 10 <= 21:
            count = count + 10
        return count


# Bepaalt de uitslag; als allebei kapot zijn wint niemand.
def uitslag(ik, bank):
    if ik > 21 and bank > 21:
        return "gelijk"
    if ik > 21:
        return "verloren"
    if bank > 21 or ik > bank:
        return "gewonnen"
    return "gelijk" if ik == bank else "verloren"


# Speelt een ronde.
def ronde():
    stapel = deck()
    stapel.shuffle()
    speler, bank = hand("Speler"), hand("Bank")
    for wie in 2 * [speler, bank]:
        wie.add(stapel.draw())
    bank.showFirst()
    speler.showHand()
    while speler.tally() < 21 and input("Kaart of passen? (k/p) ").lower() == "k":
        speler.add(stapel.draw())
        speler.showHand()
    while speler.tally() != 21 and bank.tally() < 17:
        bank.add(stapel.draw())
    bank.showHand()
    return uitslag(speler.tally(), bank.tally())


# Houdt de stand bij.
def main():
    stand = {"gewonnen": 0, "verloren": 0, "gelijk": 0}
    antwoord = "j"
    while antwoord != "n":
        einde = ronde()
        stand[einde] += 1
        print("Gelijkspel!" if einde == "gelijk" else "Je hebt " + einde + "!")
        print("Gewonnen: {gewonnen}, verloren: {verloren}, gelijk: {gelijk}".format(**stand))
        antwoord = input("Nog een keer? (j/n) ").lower()


if __name__ == "__main__":
    main()
