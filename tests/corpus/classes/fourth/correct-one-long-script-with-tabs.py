import random
class card:
	def __init__(self,suit,rank):
		self.s=suit
		self.r=rank
	def cardInfo(self):
		return self.s+" "+self.r
class deck:
	def __init__(self):
		self.d=[]
		for a in ["Spades","Hearts","Clubs","Diamonds"]:
			for b in ["2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"]:
				self.d.append(card(a,b))
	def shuffle(self):
		for a in range(len(self.d)):
			b=random.randint(0,len(self.d)-1)
			self.d[a],self.d[b]=self.d[b],self.d[a]
	def draw(self):
		a=self.d[-1]
		del self.d[-1]
		return a
class hand:
	def __init__(self,owner="Player"):
		self.o=owner
		self.h=[]
	def add(self,card):
		self.h.append(card)
	def showFirst(self):
		print(self.h[0].cardInfo())
	def cardList(self):
		print([a.cardInfo() for a in self.h])
	def showHand(self):
		print(self.o)
		self.cardList()
		print(self.tally())
	def tally(self):
		t=0
		z=False
		for a in self.h:
			if a.r=="Ace":
				t=t+1
				z=True
			elif a.r.isdigit():
				t=t+int(a.r)
			else:
				t=t+10
		if z==True and t+10<22:
			t=t+10
		return t
w=0
l=0
t=0
go="y"
while go!="n":
	d=deck()
	d.shuffle()
	p=hand()
	c=hand("Computer")
	p.add(d.draw())
	p.add(d.draw())
	c.add(d.draw())
	c.add(d.draw())
	print("Computer")
	c.showFirst()
	p.showHand()
	x=""
	while x!="s" and p.tally()<21:
		print("h or s")
		x=input().lower()
		if x=="h":
			p.add(d.draw())
			p.showHand()
	if p.tally()<21:
		while c.tally()<17:
			c.add(d.draw())
	c.showHand()
	if p.tally()>21:
		print("bust, computer wins")
		l=l+1
	elif c.tally()>21:
		print("computer bust, player wins")
		w=w+1
	elif p.tally()>c.tally():
		print("player wins")
		w=w+1
	elif p.tally()<c.tally():
		print("computer wins")
		l=l+1
	else:
		print("tie")
		t=t+1
	print("player",w,"computer",l,"ties",t)
	print("again y or n")
	go=input().lower()
