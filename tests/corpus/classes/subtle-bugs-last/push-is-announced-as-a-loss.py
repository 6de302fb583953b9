# Lab: classes and Blackjack
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = "Ace"
RANKS = [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"] + [ACE]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        return f"{self.rank} of {self.suit}"

    def value(self):
        """Return the points for this card."""
        if self.rank == ACE:
            return 11
        if self.rank in ["Jack", "Queen", "King"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        """Build the cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix up the cards."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Hand out one card."""
        return self.cards.pop()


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
        print(", ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        """Print owner, cards and value."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("Hand value" + " " + str(self.tally()))

    def tally(self):
        """Work out what the hand is worth."""
        total = 0
        aces = 0
        for c in self.cards:
            total += c.value()
            if c.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


class Game:
    def dealCards(self, myDeck):
        """Give out the starting cards."""
        dealer = hand("Dealer")
        me = hand("Player")
        me.add(myDeck.draw())
        me.add(myDeck.draw())
        dealer.add(myDeck.draw())
        dealer.add(myDeck.draw())
        return me, dealer

    def show_table(self, me, dealer):
        """Show what the player may see."""
        dealer.showFirst()
        me.showHand()

    def hitOrStand(self):
        """Ask whether to take a card."""
        choice = input("Your move (card / stop): ").lower().strip()
        if choice == "card":
            return True
        if choice == "stop":
            return False
        print("Use one of the words in brackets.")
        return self.hitOrStand()

    def playerGo(self, myDeck, me, dealer):
        """Let the player take cards."""
        playing = me.tally() < 21
        while playing:
            if self.hitOrStand():
                me.add(myDeck.draw())
                me.showHand()
                playing = me.tally() < 21
            else:
                playing = False

    def dealerGo(self, myDeck, dealer):
        """Play for the dealer."""
        while dealer.tally() <= 16:
            extra = myDeck.draw()
            dealer.add(extra)
            print("One more for the dealer.", extra.cardInfo())

    def natural(self, held):
        """Tell whether this is a blackjack."""
        return len(held.cards) == 2 and held.tally() == 21

    def whoWon(self, me, dealer):
        """Find out who won."""
        if me.tally() > 21:
            margin = -1
        elif dealer.tally() > 21:
            margin = 1
        else:
            margin = me.tally() - dealer.tally()
        if margin > 0:
            print("Winner: Player")
        elif margin is None:
            print("No winner, it is a push")
        else:
            print("Winner: Dealer")
        if margin == 0:
            return "draw"
        return "win" if margin > 0 else "loss"

    def printScore(self, score):
        """Print the running score."""
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"Record: {wins} wins, {losses} losses, {draws} pushes")

    def record(self, score, result):
        """Put the result in the score."""
        score[result] += 1

    def keepGoing(self):
        """Ask about another round."""
        while True:
            choice = input("What now (more / quit): ").strip().lower()
            if choice == "more":
                return True
            if choice == "quit":
                return False
            print("Use one of the words in brackets.")

    def playGame(self, myDeck, score):
        """Play a single round."""
        print("# Fresh hand #")
        me, dealer = self.dealCards(myDeck)
        self.show_table(me, dealer)
        self.playerGo(myDeck, me, dealer)
        if me.tally() <= 21 and not self.natural(me):
            self.dealerGo(myDeck, dealer)
        dealer.showHand()
        result = self.whoWon(me, dealer)
        self.record(score, result)
        self.printScore(score)

    def main(self):
        """Keep playing until the player stops."""
        score = dict(win=0, loss=0, draw=0)
        myDeck = deck()
        myDeck.shuffle()
        running = True
        while running:
            if len(myDeck.cards) < 26:
                myDeck = deck()
                myDeck.shuffle()
            self.playGame(myDeck, score)
            running = self.keepGoing()


if __name__ == "__main__":
    Game().main()
