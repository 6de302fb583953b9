from random import shuffle

class card():
	def __init__(self, suit, rank):
		self.suit=suit
		self.rank=rank
	def cardInfo(self):
		return "{0} of {1}".format(self.rank,self.suit)

class deck():
	def __init__(self):
		self.stuff=[]
		for a in ["spades","hearts","diamonds","clubs"]:
			for b in ["ace","2","3","4","5","6","7","8","9","10","jack","queen","king"]:
				self.stuff.append(card(a,b))
	def shuffle(self):
		shuffle(self.stuff)
	def draw(self):
		return self.stuff.pop()

class hand():
	def __init__(self, owner="Player"):
		self.owner=owner
		self.stuff=[]
	def add(self, card):
		self.stuff.append(card)
	def showFirst(self):
		print(self.owner+" got a "+self.stuff[0].cardInfo()+" and something else")
	def cardList(self):
		for a in self.stuff:
			print("> "+a.cardInfo())
	def showHand(self):
		print(self.owner+" got")
		self.cardList()
		print("which is "+str(self.tally()))
	def tally(self):
		low=0
		high=0
		for a in self.stuff:
			if a.rank=="ace":
				if high==low:
					high+=10
				n=1
			elif a.rank in "jack queen king":
				n=10
			else:
				n=int(a.rank)
			low+=n
			high+=n
		if high>21:
			return low
		return high

def main():
	# score
	won=0
	lost=0
	tied=0
	# deal
	cards=deck()
	cards.shuffle()
	you=hand()
	him=hand("Dealer")
	him.add(cards.draw())
	him.add(cards.draw())
	you.add(cards.draw())
	you.add(cards.draw())
	him.showFirst()
	you.showHand()
	# you
	while you.tally()<21:
		ans=input("hit or stand\n").lower()
		if ans=="hit" or ans=="h":
			you.add(cards.draw())
			you.showHand()
		if ans=="stand" or ans=="s":
			# dealer
			if him.tally()<17:
				print("dealer hits")
				him.add(cards.draw())
			break
	him.showHand()
	# who won
	if you.tally()>21:
		print("you went bust, you lost")
		lost+=1
	elif him.tally()>21:
		print("dealer went bust, you won")
		won+=1
	elif you.tally()>him.tally():
		print("you won")
		won+=1
	elif you.tally()<him.tally():
		print("you lost")
		lost+=1
	else:
		print("push")
		tied+=1
	print("wins: "+str(won)+" losses: "+str(lost)+" draws: "+str(tied))
	if input("go again? y or n\n").lower()=="y":
		main()

main()
