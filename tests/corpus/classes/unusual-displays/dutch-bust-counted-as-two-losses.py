import random

kleuren = ["harten", "ruiten", "klaveren", "schoppen"]
rangen = ["aas", "2", "3", "4", "5", "6", "7", "8", "9", "10", "boer", "vrouw", "heer"]

class card:
    def __init__(self, suit, rank):
        self.kleur = suit
        self.rang = rank

    def cardInfo(self):
        return self.kleur + " " + self.rang

class deck:
    def __init__(self):
        self.kaarten = []
        for k in kleuren:
            for r in rangen:
                self.kaarten.append(card(k, r))

    def shuffle(self):
        random.shuffle(self.kaarten)

    def draw(self):
        return self.kaarten.pop()

class hand:
    def __init__(self, owner="Player"):
        self.eigenaar = owner
        self.kaarten = []

    def add(self, card):
        self.kaarten.append(card)

    def showFirst(self):
        print(self.eigenaar, "laat zien:", self.kaarten[0].cardInfo())

    def cardList(self):
        print(" en ".join([k.cardInfo() for k in self.kaarten]))

    def showHand(self):
        print(self.eigenaar, "heeft", end=" ")
        self.cardList()
        print("dat is samen", self.tally())

    def tally(self):
        punten = []
        for k in self.kaarten:
            punten.append(min(rangen.index(k.rang) + 1, 10))
        if 1 in punten and sum(punten) < 12:
            return sum(punten) + 10
        return sum(punten)

gewonnen = 0
verloren = 0
gelijk = 0
nogeens = "ja"
while nogeens != "nee":
    stapel = deck()
    stapel.shuffle()
    speler = hand("Speler")
    bank = hand("Bank")
    for i in range(2):
        speler.add(stapel.draw())
        bank.add(stapel.draw())
    bank.showFirst()
    speler.showHand()

    # beurt van de speler
    while speler.tally() < 21:
        keuze = input("(k)aartje erbij of (p)assen? ").lower()
        if keuze == "p":
            break
        if keuze == "k":
            speler.add(stapel.draw())
            speler.showHand()
            if speler.tally() > 21:
                print("Oei, kapot!")
                verloren += 1

    # beurt van de bank
    while speler.tally() < 21 and bank.tally() < 17:
        bank.add(stapel.draw())
    bank.showHand()

    # uitslag
    if speler.tally() > 21 or speler.tally() < bank.tally() <= 21:
        print("Helaas pindakaas, de bank wint.")
        verloren += 1
    elif speler.tally() == bank.tally():
        print("Gelijkspel hoor.")
        gelijk += 1
    else:
        print("Lekker bezig, jij wint!")
        gewonnen += 1
    print(f"Stand: {gewonnen}x gewonnen, {verloren}x verloren, {gelijk}x gelijk")
    nogeens = input("Nog een potje? (ja/nee) ").lower()
