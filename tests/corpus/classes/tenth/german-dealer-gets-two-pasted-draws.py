# Blackjack Abgabe
import random

farben = ["Herz", "Karo", "Pik", "Kreuz"]
werte = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Bube", "Dame", "König", "Ass"]
punkte = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]


class card:
	def __init__(self, suit, rank):
		self.farbe = suit
		self.wert = rank

	def cardInfo(self):
		return self.farbe + " " + self.wert


class deck:
	def __init__(self):
		self.karten = []
		for f in farben:
			for w in werte:
				self.karten.append(card(f, w))

	def shuffle(self):
		random.shuffle(self.karten)

	def draw(self):
		return self.karten.pop()


class hand:
	def __init__(self, owner="Player"):
		self.besitzer = owner
		self.karten = []

	def add(self, card):
		self.karten.append(card)

	def showFirst(self):
		print(self.besitzer, "zeigt:", self.karten[0].cardInfo())

	def cardList(self):
		for k in self.karten:
			print("  ", k.cardInfo())

	def showHand(self):
		print(self.besitzer, "hat:")
		self.cardList()
		print("Summe:", self.tally())

	def tally(self):
		# Ass wird 1 wenn es zu viel ist
		summe = 0
		ass = False
		for k in self.karten:
			summe = summe + punkte[werte.index(k.wert)]
			if k.wert == "Ass":
				ass = True
		if summe > 21 and ass == True:
			summe = summe - 10
		return summe


def spiel():
	global siege, niederlagen, unentschieden
	stapel = deck()
	stapel.shuffle()
	spieler = hand("Spieler")
	geber = hand("Dealer")
	spieler.add(stapel.draw())
	spieler.add(stapel.draw())
	geber.add(stapel.draw())
	geber.add(stapel.draw())
	geber.showFirst()
	spieler.showHand()
	fertig = False
	while fertig == False and spieler.tally() < 21:
		eingabe = int(input("1 = Karte ziehen, 2 = Halten: "))
		if eingabe == 1:
			spieler.add(stapel.draw())
			spieler.showHand()
		elif eingabe == 2:
			fertig = True
		else:
			print("Nur 1 oder 2!")
	if fertig == True:
		if geber.tally() < 17:
			print("Dealer zieht")
			geber.add(stapel.draw())
		# nochmal, eine Karte hat manchmal nicht gereicht
		if geber.tally() < 17:
			print("Dealer zieht")
			geber.add(stapel.draw())
	geber.showHand()
	if spieler.tally() > 21:
		print("Überkauft, du hast verloren")
		niederlagen += 1
	elif geber.tally() > 21:
		print("Dealer hat sich überkauft, du hast gewonnen")
		siege += 1
	elif spieler.tally() > geber.tally():
		print("Du hast gewonnen")
		siege += 1
	elif spieler.tally() == geber.tally():
		print("Unentschieden")
		unentschieden += 1
	else:
		print("Du hast verloren")
		niederlagen += 1


siege = 0
niederlagen = 0
unentschieden = 0
weiter = 1
while weiter == 1:
	spiel()
	print("Siege:", siege, "Niederlagen:", niederlagen, "Unentschieden:", unentschieden)
	weiter = int(input("1 = Nochmal spielen, 2 = Beenden: "))
print("Tschüss")
