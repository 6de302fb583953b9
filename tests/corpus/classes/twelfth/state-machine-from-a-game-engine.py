# did this as a state machine because thats how enemies work in my platformer
import random
from dataclasses import dataclass
from itertools import product

FACE = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}

@dataclass
class card:
	suit: str
	rank: int

	def cardInfo(self) -> str:
		return "%s of %s" % (FACE.get(self.rank, self.rank), self.suit)

class deck:
	def __init__(self):
		self._stack = [card(s, r) for s, r in product(["Clubs", "Diamonds", "Hearts", "Spades"], range(1, 14))]

	def shuffle(self) -> None:
		# fisher yates
		for i in range(len(self._stack) - 1, 0, -1):
			j = random.randint(0, i)
			self._stack[i], self._stack[j] = self._stack[j], self._stack[i]

	def draw(self) -> card:
		return self._stack.pop()

class hand:
	def __init__(self, owner="Player"):
		self.owner = owner
		self.slots = []

	def add(self, card):
		self.slots += [card]

	def showFirst(self):
		print("[%s] %s, ???" % (self.owner, self.slots[0].cardInfo()))

	def cardList(self):
		return ", ".join(map(card.cardInfo, self.slots))

	def showHand(self):
		print("[%s] %s = %d" % (self.owner, self.cardList(), self.tally()))

	def tally(self) -> int:
		ranks = [min(c.rank, 10) for c in self.slots]
		low = sum(ranks)
		return low + 10 if 1 in ranks and low < 12 else low

def main():
	state = "SPAWN"
	wins = losses = draws = 0
	while state != "EXIT":
		match state:
			case "SPAWN":
				pack = deck()
				pack.shuffle()
				p1, cpu = hand(), hand("Dealer")
				for h in [cpu, cpu, p1, p1]:
					h.add(pack.draw())
				cpu.showFirst()
				state = "PLAYER"
			case "PLAYER":
				p1.showHand()
				if p1.tally() >= 21:
					state = "RESULT"
					continue
				# unknown keys just leave the state alone
				match input("H = hit, S = stand: ").upper():
					case "H": p1.add(pack.draw())
					case "S": state = "CPU"
			case "CPU":
				if cpu.tally() < 17:
					cpu.add(pack.draw())
				else:
					state = "RESULT"
			case "RESULT":
				cpu.showHand()
				if p1.tally() > 21 or p1.tally() < cpu.tally() < 22:
					print("You lose this one")
					losses += 1
				elif p1.tally() == cpu.tally():
					print("Tie game")
					draws += 1
				else:
					print("You win, gg")
					wins += 1
				print("W/L/D: %d/%d/%d" % (wins, losses, draws))
				state = "MENU"
			case "MENU":
				key = input("R = play again, Q = quit: ").upper()
				state = {"R": "SPAWN", "Q": "EXIT"}.get(key, "MENU")

if __name__ == "__main__":
	main()
