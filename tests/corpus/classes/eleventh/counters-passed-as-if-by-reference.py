import random
import sys

# ---- constants ----
MAX_HAND = 21
DEALER_LIMIT = 17
NUM_SUITS = 4
NUM_RANKS = 13
suit_names = ["clubs", "diamonds", "hearts", "spades"]
rank_names = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"]
rank_vals = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]

class card:
	def __init__(self, suit, rank):
		# basically a struct
		self.suit = suit
		self.rank = rank

	def cardInfo(self):
		# returns: printable name
		return "%s of %s" % (self.rank, self.suit)

class deck:
	def __init__(self):
		# post: vec has 52 cards
		self.vec = []
		for s in range(NUM_SUITS):
			for r in range(NUM_RANKS):
				self.vec.append(card(suit_names[s], rank_names[r]))

	def shuffle(self):
		# post: vec is in random order
		random.shuffle(self.vec)

	def draw(self):
		# back() then pop_back()
		c = self.vec[len(self.vec) - 1]
		self.vec.pop()
		return c

class hand:
	def __init__(self, owner="Player"):
		# post: hand is empty
		self.owner = owner
		self.vec = []

	def add(self, card):
		# push_back
		self.vec.append(card)

	def showFirst(self):
		# pre: at least 1 card
		sys.stdout.write(self.owner + " shows " + self.vec[0].cardInfo() + "\n")

	def cardList(self):
		# prints comma separated
		for i in range(len(self.vec)):
			if (i > 0):
				sys.stdout.write(", ")
			sys.stdout.write(self.vec[i].cardInfo())
		sys.stdout.write("\n")

	def showHand(self):
		# prints everything
		sys.stdout.write(self.owner + ": ")
		self.cardList()
		sys.stdout.write("value: %d\n" % self.tally())

	def tally(self):
		# returns: value of hand, aces drop to 1 if needed
		sum = 0
		soft = 0
		for i in range(len(self.vec)):
			v = rank_vals[rank_names.index(self.vec[i].rank)]
			sum += v
			if (v == 11):
				soft += 1
			while (sum > MAX_HAND and soft):
				sum -= 10
				soft -= 1
		return sum

def get_char(prompt):
	# reads one char like cin >> ch
	return input(prompt)[0].lower()

def deal(d, p, h):
	# in/out: d, p, h
	d.shuffle()
	for i in range(2):
		p.add(d.draw())
		h.add(d.draw())
	h.showFirst()
	p.showHand()

def player_loop(d, p):
	# in/out: d, p
	while (p.tally() < MAX_HAND):
		ch = get_char("hit or stand [h/s]: ")
		if (ch == 's'):
			break
		if (ch != 'h'):
			continue
		p.add(d.draw())
		p.showHand()

def dealer_loop(d, h):
	# python has no do/while so this is the workaround
	while True:
		h.add(d.draw())
		if not (h.tally() < DEALER_LIMIT):
			break

def judge(pv, hv, wins, losses, draws):
	# in: pv, hv   out: wins, losses, draws (everything is a reference in python)
	if (pv > MAX_HAND):
		print("bust. you lose")
		losses += 1
	elif (hv > MAX_HAND or pv > hv):
		print("you win")
		wins += 1
	elif (pv < hv):
		print("you lose")
		losses += 1
	else:
		print("draw")
		draws += 1

def main():
	# returns: exit code
	wins = 0; losses = 0; draws = 0
	while True:
		d = deck()
		p = hand()
		h = hand("Dealer")
		deal(d, p, h)
		if (p.tally() != MAX_HAND and h.tally() != MAX_HAND):
			player_loop(d, p)
			if (p.tally() <= MAX_HAND):
				dealer_loop(d, h)
		h.showHand()
		judge(p.tally(), h.tally(), wins, losses, draws)
		print("wins: %d losses: %d draws: %d\n" % (wins, losses, draws))
		if (get_char("play again [y/n]: ") == 'n'):
			break
	return 0

if __name__ == "__main__":
	sys.exit(main())
