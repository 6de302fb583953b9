# blackjack.py
import random

SUITS = ["♠", "♥", "♦", "♣"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        return f"{self.rank}{self.suit}"

    def value(self):
        """Return the points for this card."""
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        """Build the cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix up the cards."""
        mixed = []
        while self.cards:
            mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        self.cards = mixed

    def draw(self):
        """Hand out one card."""
        top = self.cards[0]
        self.cards = self.cards[1:]
        return top


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards = self.cards + [card]

    def showFirst(self):
        """Print the face-up card."""
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        """Print the cards held."""
        for c in self.cards:
            print("[" + c.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Print owner, cards and value."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("Tally:" + " " + str(self.tally()))

    def tally(self):
        """Work out what the hand is worth."""
        low = sum(1 if c.rank == ACE else c.value() for c in self.cards)
        if low <= 11 and any(c.rank == ACE for c in self.cards):
            return low + 10
        return low


class Game:
    def dealCards(self, myDeck):
        """Give out the starting cards."""
        me = hand("Player")
        dealer = hand("Dealer")
        for _ in range(2):
            me.add(myDeck.draw())
            dealer.add(myDeck.draw())
        return me, dealer

    def show_table(self, me, dealer):
        """Show what the player may see."""
        dealer.showFirst()
        me.showHand()

    def hitOrStand(self):
        """Ask whether to take a card."""
        while True:
            choice = input("[H]it [S]tand: ").strip().lower()
            if choice in ("h", "s"):
                return choice == "h"
            print("Sorry, what?")

    def playerGo(self, myDeck, me, dealer):
        """Let the player take cards."""
        while me.tally() < 21:
            if not self.hitOrStand():
                break
            drawn = myDeck.draw()
            print("You draw:", drawn.cardInfo())
            me.add(drawn)
            print("Tally:", me.tally())

    def dealerGo(self, myDeck, dealer):
        """Play for the dealer."""
        while dealer.tally() <= 16:
            extra = myDeck.draw()
            dealer.add(extra)
            print("Dealer draws a card.", extra.cardInfo())

    def natural(self, held):
        """Tell whether this is a blackjack."""
        return len(held.cards) == 2 and held.tally() == 21

    def whoWon(self, me, dealer):
        """Find out who won."""
        mine, theirs = me.tally(), dealer.tally()
        if mine > 21:
            print("Bust! You lose.")
            return "loss"
        if self.natural(me) and not self.natural(dealer):
            print("Blackjack! You win!")
            return "win"
        if theirs > 21:
            print("Dealer busts, you win!")
            return "win"
        if mine > theirs:
            print("You win!")
            return "win"
        if mine < theirs:
            print("You lose.")
            return "loss"
        print("It's a draw.")
        return "draw"

    def printScore(self, score):
        """Print the running score."""
        wins, losses = score["win"], score["loss"]
        draws = score["rounds"] - wins - losses
        print(f"Wins: {wins} Losses: {losses} Draws: {draws}")

    def record(self, score, result):
        """Put the result in the score."""
        if result != "draw":
            score[result] += 1

    def keepGoing(self):
        """Ask about another round."""
        while True:
            choice = input("[Q]uit or [C]ontinue: ").strip().lower()
            if choice == "c":
                return True
            if choice == "q":
                return False
            print("Sorry, what?")

    def playGame(self, myDeck, score):
        """Play a single round."""
        print("dealing new cards")
        me, dealer = self.dealCards(myDeck)
        self.show_table(me, dealer)
        if not self.natural(me):
            score["rounds"] += 1
            self.playerGo(myDeck, me, dealer)
        if me.tally() <= 21 and not self.natural(me):
            self.dealerGo(myDeck, dealer)
        dealer.showHand()
        result = self.whoWon(me, dealer)
        self.record(score, result)
        self.printScore(score)

    def main(self):
        """Keep playing until the player stops."""
        print("BLACKJACK")
        score = {"win": 0, "loss": 0, "rounds": 0}
        again = True
        while again:
            myDeck = deck()
            myDeck.shuffle()
            self.playGame(myDeck, score)
            again = self.keepGoing()
            print()


if __name__ == "__main__":
    Game().main()
