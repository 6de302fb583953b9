# blackjack.py
import random

class card():
	def __init__(self, suit, rank):
		"""suit and rank are both strings"""
		self.suit = suit
		self.rank = rank
	def cardInfo(self):
		"""name of card"""
		return f"{self.rank} of {self.suit}"

class deck():
	def __init__(self):
		"""new unopened deck"""
		self.c = []
		for r in ("Ace","King","Queen","Jack","10","9","8","7","6","5","4","3","2"):
			for s in ("Spades","Diamonds","Clubs","Hearts"):
				self.c.insert(0, card(s, r))
	def shuffle(self):
		"""random order"""
		random.shuffle(self.c)
	def draw(self):
		"""take one off"""
		return self.c.pop()

class hand():
	def __init__(self, owner="Player"):
		"""new hand"""
		self.owner = owner
		self.c = []
	def add(self, card):
		"""card goes in the hand"""
		self.c.append(card)
	def showFirst(self):
		"""one card"""
		print(f"[{self.owner}] {self.c[0].cardInfo()} + 1 face down")
	def cardList(self):
		"""every card"""
		print("; ".join(k.cardInfo() for k in self.c))
	def showHand(self):
		"""hand and score"""
		print(f"[{self.owner}]", end=" ")
		self.cardList()
		print(f"[{self.owner}] score is {self.tally()}")
	def tally(self):
		"""score, aces are 11 if that keeps it under 21"""
		s = 0
		for k in self.c:
			s += {"A":1, "K":10, "Q":10, "J":10}.get(k.rank[0]) or int(k.rank)
		for k in self.c:
			if k.rank == "Ace" and s + 10 < 21:
				s += 10
		return s

theDeck = deck()
player = hand()
dealer = hand("Dealer")
score = {"wins":0, "losses":0, "draws":0}

def reset():
	"""gets the table ready for the next round"""
	theDeck = deck()
	player = hand()
	dealer = hand("Dealer")

def deal():
	"""2 each"""
	theDeck.shuffle()
	for n in range(2):
		dealer.add(theDeck.draw())
		player.add(theDeck.draw())
	dealer.showFirst()
	player.showHand()

def playerTurn():
	"""d draws and k keeps"""
	while player.tally() < 21:
		key = input("d = draw a card, k = keep what you have: ")
		if key == "k":
			break
		elif key == "d":
			player.add(theDeck.draw())
			player.showHand()

def dealerTurn():
	"""up to 17"""
	while dealer.tally() < 17:
		dealer.add(theDeck.draw())
	dealer.showHand()

def winner():
	"""who got it"""
	if player.tally() > 21:
		print("BUST - dealer wins")
		score["losses"] += 1
	elif dealer.tally() > 21 or dealer.tally() < player.tally():
		print("Player wins")
		score["wins"] += 1
	elif dealer.tally() > player.tally():
		print("Dealer wins")
		score["losses"] += 1
	else:
		print("Push")
		score["draws"] += 1

def main():
	"""loops the game"""
	while True:
		reset()
		deal()
		playerTurn()
		dealerTurn()
		winner()
		for name in score:
			print(name, "-", score[name])
		if input("x = exit, anything else = new round: ") == "x":
			quit()

main()
