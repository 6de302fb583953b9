"""A console game of twenty-one."""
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
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Hand out one card."""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards held."""
        for c in self.cards:
            print("[" + c.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Print owner, cards and value."""
        print(self.owner + ":")
        self.cardList()
        print("Tally:", self.tally())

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
        me, dealer = hand("Player"), hand("Dealer")
        for seat in (dealer, dealer, me, me):
            seat.add(myDeck.draw())
        return me, dealer

    def show_table(self, me, dealer):
        """Show what the player may see."""
        dealer.showFirst()
        me.showHand()

    def hitOrStand(self):
        """Ask whether to take a card."""
        choice = input("[H]it [S]tand: ")
        if choice.lower() == "h":
            return True
        if choice.lower() == "s":
            return False
        print("Sorry, what?")
        choice = input("[H]it [S]tand: ")
        if choice == "h" or "H":
            return True
        return False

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
        while dealer.tally() < 17:
            print("Dealer draws a card.")
            dealer.add(myDeck.draw())

    def natural(self, held):
        """Tell whether this is a blackjack."""
        return len(held.cards) == 2 and held.tally() == 21

    def whoWon(self, me, dealer):
        """Find out who won."""
        if me.tally() > 21:
            result, text = "loss", "Bust! You lose."
        elif dealer.tally() > 21:
            result, text = "win", "Dealer busts, you win!"
        elif me.tally() == dealer.tally():
            result, text = "draw", "It's a draw."
        elif me.tally() > dealer.tally():
            result, text = "win", "You win!"
        else:
            result, text = "loss", "You lose."
        print(text)
        return result

    def printScore(self, score):
        """Print the running score."""
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"Wins: {wins} Losses: {losses} Draws: {draws}")

    def record(self, score, result):
        """Put the result in the score."""
        score[result] += 1

    def keepGoing(self):
        """Ask about another round."""
        return input("[Q]uit or [C]ontinue: ").strip().lower() != "q"

    def playGame(self, myDeck, score):
        """Play a single round."""
        print("dealing new cards")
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
        score = {"win": 0, "loss": 0, "draw": 0}
        while True:
            myDeck = deck()
            myDeck.shuffle()
            self.playGame(myDeck, score)
            if not self.keepGoing():
                break


if __name__ == "__main__":
    Game().main()
