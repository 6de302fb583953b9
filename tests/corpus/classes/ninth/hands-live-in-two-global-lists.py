import random

# had to put these up here because the dealer kept getting my cards
playercards=[]
dealercards=[]

class card:
	def __init__(self, suit, rank):
		"""Remember this card's suit and rank."""
		self.suit=suit
		self.rank=rank
	def cardInfo(self):
		"""Return (do not print) a string that names the rank and suit."""
		return(f"{self.rank} of {self.suit}")

class deck:
	def __init__(self):
		"""Start with 52 different cards: 13 ranks in each of 4 suits."""
		self.list=[]
		for a in ["Spades","Clubs","Hearts","Diamonds"]:
			for b in ["Ace",2,3,4,5,6,7,8,9,10,"Jack","Queen","King"]:
				self.list.append(card(a,b))
	def shuffle(self):
		"""Put the cards in a random order."""
		random.shuffle(self.list)
	def draw(self):
		"""Remove one card from the deck and return it."""
		return(self.list.pop(0))

class hand:
	#cards=[]
	def __init__(self, owner="Player"):
		"""Start with no cards, and remember whose hand this is."""
		self.owner=owner
		if owner=="Dealer":
			self.cards=dealercards
		else:
			self.cards=playercards
	def add(self, card):
		"""Take one more card into this hand."""
		self.cards.append(card)
	def showFirst(self):
		"""Print the first card, and no other."""
		print(self.cards[0].cardInfo())
	def cardList(self):
		"""Print every card in this hand."""
		for a in self.cards:
			print(a.cardInfo())
	def showHand(self):
		"""Print the owner, then the cards, then the tally."""
		print(f"<{self.owner}>")
		self.cardList()
		print(f"Tally is {self.tally()}")
	def tally(self):
		"""Return the hand's value. Faces count 10, and each ace 11 or 1."""
		count=0
		count2=0
		for a in self.cards:
			if a.rank=="Ace":
				count+=11
				count2+=1
			elif a.rank in ("Jack","Queen","King"):
				count+=10
			else:
				count+=a.rank
		for a in range(count2):
			if count>21:
				count-=10
		return(count)

def game():
	wins=0
	losses=0
	draws=0
	# or else the cards from last game are still there
	playercards.clear()
	dealercards.clear()
	deck1=deck()
	deck1.shuffle()
	hand1=hand("Player")
	hand2=hand("Dealer")
	hand1.add(deck1.draw())
	hand2.add(deck1.draw())
	hand1.add(deck1.draw())
	hand2.add(deck1.draw())
	print("The dealer has a")
	hand2.showFirst()
	hand1.showHand()
	flag=True
	while flag and hand1.tally()<21:
		answer=input("Hit or Stand (H/S)\n")
		if answer.upper()=="H":
			hand1.add(deck1.draw())
			hand1.showHand()
		else:
			flag=False
	if flag==False:
		while hand2.tally()<=17:
			hand2.add(deck1.draw())
	hand2.showHand()
	if hand1.tally()>21:
		print("Player busts, Dealer wins")
		losses+=1
	elif hand2.tally()>21:
		print("Dealer busts, Player wins")
		wins+=1
	elif hand1.tally()>hand2.tally():
		print("Player wins")
		wins+=1
	elif hand2.tally()>hand1.tally():
		print("Dealer wins")
		losses+=1
	else:
		print("Draw")
		draws+=1
	print(f"Wins: {wins} Losses: {losses} Draws: {draws}")

game()
while input("Play Again (Y/N)\n").upper()=="Y":
	game()
