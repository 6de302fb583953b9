import random

class card:
	def __init__(self, suit, rank):
		self.info = {"suit": suit, "rank": rank}

	def cardInfo(self):
		return self.info["rank"] + " of " + self.info["suit"]

c1 = card("spades", "ace")
print(c1.cardInfo())

numbers = {"ace": 11, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
	"eight": 8, "nine": 9, "ten": 10, "jack": 10, "queen": 10, "king": 10}

class deck:
	def __init__(self):
		self.c = []
		for s in ["spades", "hearts", "clubs", "dimonds"]:
			for n in numbers:
				self.c.append(card(s, n))

	def shuffle(self):
		for i in range(200):
			a = random.randrange(len(self.c))
			self.c.append(self.c.pop(a))

	def draw(self):
		return self.c.pop(0)

d1 = deck()
d1.shuffle()
for i in range(3):
	print(d1.draw().cardInfo())
print("deck works!!")

class hand:
	def __init__(self, owner="Player"):
		self.owner = owner
		self.c = []
		self.points = 0

	def add(self, card):
		self.c.append(card)
		self.points += numbers[card.info["rank"]]
		if self.points > 21 and card.info["rank"] == "ace":
			self.points -= 10

	def showFirst(self):
		print(self.c[0].cardInfo())

	def cardList(self):
		for x in self.c:
			print(x.cardInfo())

	def showHand(self):
		print("--" + self.owner + "--")
		self.cardList()
		self.tally()

	def tally(self):
		print("points:", self.points)

win = 0
loss = 0
tie = 0
while True:
	h1 = hand()
	h2 = hand("Dealer")
	h1.add(d1.draw())
	h1.add(d1.draw())
	h2.add(d1.draw())
	h2.add(d1.draw())
	print("--Dealer--")
	h2.showFirst()
	h1.showHand()
	while h1.points < 21:
		if input("hit? (y or n) ") == "n":
			break
		h1.add(d1.draw())
		h1.showHand()
	if h1.points > 21:
		print("over 21, you loose")
		loss =+ 1
	else:
		while h2.points < 17:
			h2.add(d1.draw())
		h2.showHand()
		if h2.points > 21 or h1.points > h2.points:
			print("you win")
			win =+ 1
		elif h1.points == h2.points:
			print("tie game")
			tie =+ 1
		else:
			print("you loose")
			loss =+ 1
	print("win", win, "loss", loss, "tie", tie)
	if input("new game? (y or n) ") == "n":
		break
