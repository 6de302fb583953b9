import randon

class card:
	def __init__(self, suit, rank):
		"""suit and rank"""
		self.data = {"suit": suit, "rank": rank}

	def cardInfo(self):
		"""the cards name"""
		return self.data["rank"] + " of " + self.data["suit"]

class deck:
	def __init__(self):
		"""52 cards"""
		self.cards = []
		for suit in "Spades,Clubs,Hearts,Diamonds".split(","):
			for rank in "2,3,4,5,6,7,8,9,10,Jack,Queen,King,Ace".split(","):
				self.cards.append(card(suit, rank))

	def shuffle(self):
		"""mix up"""
		random.shuffle(self.cards)

	def draw(self):
		"""top card"""
		return self.cards.pop(0)

class hand:
	def __init__(self, owner="Player"):
		"""no cards yet"""
		self.owner = owner
		self.cards = []

	def add(self, card):
		"""get a card"""
		self.cards.append(card)

	def showFirst(self):
		"""one card"""
		print(self.owner + " shows: " + self.cards[0].cardInfo())

	def cardList(self):
		"""every card"""
		for each in self.cards:
			print("* " + each.cardInfo())

	def showHand(self):
		"""every card + total"""
		print(self.owner + " has:")
		self.cardList()
		print("Total is", self.tally())

	def tally(self):
		"""total"""
		low = 0
		ace = False
		for each in self.cards:
			rank = each.data["rank"]
			if rank == "Ace":
				ace = True
				low += 1
			elif len(rank) > 2:
				low += 10
			else:
				low += int(rank)
		if ace and low < 12:
			return low + 10
		return low

def compare(a, b):
	"""who won"""
	if a > 21:
		return "lose"
	if b > 21 or a > b:
		return "win"
	if a < b:
		return "lose"
	return "draw"

def main():
	"""game"""
	history = []
	while true:
		pile = deck()
		pile.shuffle()
		me = hand()
		them = hand("Dealer")
		for i in (1, 2):
			me.add(pile.draw())
			them.add(pile.draw())
		them.showFirst()
		me.showHand()
		while me.tally() < 21:
			key = input("(T)wist or (S)tick? ").lower()
			if key == "t":
				me.add(pile.draw())
				me.showHand()
			if key == "s":
				break
		while them.tally() < 17:
			them.add(pile.draw())
		them.showHand()
		history.append(compare(me.tally(), them.tally()))
		print("You " + history[-1] + "!")
		print("Wins", history.count("win"), "Losses", history.count("loss"), "Draws", history.count("draw"))
		if input("(A)gain or (Q)uit? ").lower() == "q":
			break

if __name__ == "__main__":
	main()
