import random;
import sys;

class Card:
	# Constructor for a Card
	def __init__(self, suit, rank):
		self.__suit = suit;
		self.__rank = rank;

	# Getter for the rank
	def getRank(self):
		return self.__rank;

	# Like toString()
	def cardInfo(self):
		return "[" + str(self.__rank) + " - " + str(self.__suit) + "]";
# end class

class Deck:
	SUIT_ARRAY = ["CLUBS", "DIAMONDS", "HEARTS", "SPADES"];
	RANK_ARRAY = ["ACE", "2", "3", "4", "5", "6", "7", "8", "9", "10", "JACK", "QUEEN", "KING"];

	# Constructor, fills the array
	def __init__(self):
		self.__cardArray = [None] * 52;
		for i in range(0, 52):
			self.__cardArray[i] = Card(Deck.SUIT_ARRAY[i // 13], Deck.RANK_ARRAY[i % 13]);

	# Fisher-Yates shuffle
	def shuffle(self):
		i = len(self.__cardArray) - 1;
		while (i > 0):
			j = random.randrange(i + 1);
			temp = self.__cardArray[i];
			self.__cardArray[i] = self.__cardArray[j];
			self.__cardArray[j] = temp;
			i -= 1;

	# Removes and returns index 0
	def draw(self):
		topCard = self.__cardArray[0];
		del self.__cardArray[0];
		return topCard;
# end class

class Hand:
	# Constructor for a Hand
	def __init__(self, owner = "Player"):
		self.__owner = owner;
		self.__cardArray = list();

	# Adds to the array
	def add(self, card):
		self.__cardArray.append(card);

	# Outputs index 0 only
	def showFirst(self):
		print("Visible card of " + self.__owner + ": " + self.__cardArray[0].cardInfo());

	# Outputs every index
	def cardList(self):
		for i in range(0, len(self.__cardArray)):
			sys.stdout.write(self.__cardArray[i].cardInfo() + " ");
		sys.stdout.write("\n");

	# Outputs owner, cards and value
	def showHand(self):
		print("Hand of " + self.__owner + ":");
		self.cardList();
		print("Value = " + str(self.tally()));

	# Calculates the value
	def tally(self):
		value = 0;
		aceCount = 0;
		for i in range(0, len(self.__cardArray)):
			position = Deck.RANK_ARRAY.index(self.__cardArray[i].getRank());
			if (position == 0):
				aceCount += 1;
				value += 11;
			elif (position >= 10):
				value += 10;
			else:
				value += position + 1;
		for i in range(0, aceCount):
			if (value > 21):
				value -= 10;
		return value;
# end class

class BlackjackDriver:
	# Constructor, zeroes the counters
	def __init__(self):
		self.playerWins = 0;
		self.dealerWins = 0;
		self.tieGames = 0;

	# Shows a two item menu and validates the selection
	def menu(self, first, second):
		selection = "";
		while (selection != "1" and selection != "2"):
			print("1) " + first);
			print("2) " + second);
			selection = input("Enter selection: ");
		return int(selection);

	# Creates the objects for a round
	def setUp(self):
		self.deck = Deck();
		self.deck.shuffle();
		self.player = Hand();
		self.dealer = Hand("Dealer");
		for i in range(0, 4):
			(self.dealer if i % 2 == 0 else self.player).add(self.deck.draw());
		self.dealer.showFirst();
		self.player.showHand();

	# Loop for the user
	def doPlayer(self):
		while (self.player.tally() <= 21 and self.menu("Stand", "Hit") == 2):
			self.player.add(self.deck.draw());
			self.player.showHand();

	# Loop for the computer
	def doDealer(self):
		while (self.player.tally() <= 21 and self.dealer.tally() < 17):
			self.dealer.add(self.deck.draw());

	# Determines the winner
	def doResult(self):
		self.dealer.showHand();
		difference = self.player.tally() - self.dealer.tally();
		if (self.player.tally() > 21 or (difference < 0 and self.dealer.tally() <= 21)):
			print("RESULT: Dealer is the winner.");
			self.dealerWins += 1;
		elif (difference == 0):
			print("RESULT: Tie game.");
			self.tieGames += 1;
		else:
			print("RESULT: Player is the winner.");
			self.playerWins += 1;

	# Main method
	def main(self):
		while (True):
			self.setUp();
			if (self.player.tally() != 21):
				self.doPlayer();
				self.doDealer();
			self.doResult();
			print("Player wins = %d, Dealer wins = %d, Ties = %d" % (self.playerWins, self.dealerWins, self.tieGames));
			if (self.menu("New round", "Exit program") == 2):
				sys.exit(0);
# end class

if (__name__ == "__main__"):
	BlackjackDriver().main();
