import Random

suits = ("spades", "hearts", "clubs", "diamonds")
faces = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")

class card:
	def __init__(self, suit, rank):
		self.suit = suit
		self.rank = rank

	def cardInfo(self):
		return "the " + self.rank + " of " + self.suit

class deck:
	def __init__(self):
		self.c = []
		for i in range(52):
			self.c.append(card(suits[i // 13], faces[i % 13]))

	def shuffle(self):
		random.shuffle(self.c)

	def draw(self):
		return self.c.pop()

class hand:
	def __init__(self, owner="Player"):
		self.owner = owner
		self.c = []

	def add(self, card):
		self.c.append(card)

	def showFirst(self):
		print(self.c[0].cardInfo())

	def cardList(self):
		for i in self.c:
			print(i.cardInfo())

	def showHand(self):
		print(self.owner, "has")
		self.cardList()
		print("which is", self.tally())

	def tally(self):
		v = [min(faces.index(i.rank) + 1, 10) for i in self.c]
		if 1 in v and sum(v) < 12:
			return sum(v) + 10
		return sum(v)

def round(results):
	# one round of the game
	a = deck()
	a.shuffle()
	b = hand()
	e = hand("Dealer")
	for i in range(2):
		b.add(a.draw())
		e.add(a.draw())
	e.showHand()
	b.showHand()
	while b.tally() < 21 and input("twist or stick (t/s) ") == "t":
		b.add(a.draw())
		b.showHand()
	if b.tally() > 21:
		print("gone bust, you lose")
		results.append("L")
		return
	while e.tally() < b.tally():
		e.add(a.draw())
	e.showHand()
	if e.tally() > 21:
		print("dealer gone bust, you win")
		results.append("W")
	elif e.tally() == b.tally():
		print("a draw")
		results.append("D")
	else:
		print("you lose")
		results.append("L")

def main():
	results = []
	while true:
		round(results)
		print("wins", results.count("W"), "losses", results.count("L"), "draws", results.count("D"))
		if input("carry on (y/n) ") == "n":
			break

if __name__ == "__main__":
	main()
