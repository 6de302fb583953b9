# Blackjack without a single while loop. Each step just calls whatever comes next.
import random
import sys

sys.setrecursionlimit(100000)  # or it stops after a couple of hundred rounds

wins = 0
losses = 0
draws = 0


class card:
    def __init__(self, suit, rank):
        """Set up a card."""
        self.s = suit
        self.r = rank

    def cardInfo(self):
        """Card as text."""
        return "%s of %s" % (self.r, self.s)


class deck:
    def __init__(self):
        """Set up 52 cards."""
        self.left = []
        for rank in ["Ace", "King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2"]:
            self.left.append(card("Spades", rank))
            self.left.append(card("Hearts", rank))
            self.left.append(card("Clubs", rank))
            self.left.append(card("Diamonds", rank))

    def shuffle(self):
        """Randomise the order."""
        self.left = random.sample(self.left, len(self.left))

    def draw(self):
        """Hand over a card."""
        return self.left.pop()


class hand:
    def __init__(self, owner="Player"):
        """Set up an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Keep a card."""
        self.cards.append(card)

    def showFirst(self):
        """First card only."""
        print("%s is showing %s" % (self.owner, self.cards[0].cardInfo()))

    def cardList(self):
        """Every card."""
        for each in self.cards:
            print("-", each.cardInfo())

    def showHand(self):
        """Name, cards, total."""
        print("%s is holding" % self.owner)
        self.cardList()
        print("Total %d" % self.tally())

    def tally(self):
        """Work out the total."""
        total = 0
        bonus = 0
        for each in self.cards:
            if each.r == "Ace":
                total += 1
                bonus = 10
            elif len(each.r) > 2:
                total += 10
            else:
                total += int(each.r)
        return total if total + bonus > 21 else total + bonus


def start():
    """Deal, then go to the first question."""
    pack = deck()
    pack.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for person in [dealer, dealer, player, player]:
        person.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() == 21 or dealer.tally() == 21:
        compare(player, dealer)
    else:
        ask(pack, player, dealer)


def ask(pack, player, dealer):
    """Go to hit or stand."""
    answer = input("Would you like to hit or stand? ").strip().lower()
    if answer.startswith("h"):
        hit(pack, player, dealer)
    elif answer.startswith("s"):
        stand(pack, player, dealer)
    else:
        ask(pack, player, dealer)


def hit(pack, player, dealer):
    """Take a card and see where that leads."""
    player.add(pack.draw())
    player.showHand()
    if player.tally() > 21:
        finish("Too many, you lose.", loss=1)
    elif player.tally() == 21:
        finish("Exactly 21, you win!", win=1)
    else:
        ask(pack, player, dealer)


def stand(pack, player, dealer):
    """Dealer takes one card, and again if needed."""
    if dealer.tally() < 17:
        dealer.add(pack.draw())
        stand(pack, player, dealer)
    else:
        compare(player, dealer)


def compare(player, dealer):
    """See whose hand is better."""
    dealer.showHand()
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        finish("You win!", win=1)
    elif player.tally() == dealer.tally():
        finish("That's a push.", draw=1)
    else:
        finish("You lose.", loss=1)


def finish(message, win=0, loss=0, draw=0):
    """Update the score."""
    global wins, losses, draws
    wins += win
    losses += loss
    draws += draw
    print(message)
    print("%d wins, %d losses, %d draws" % (wins, losses, draws))
    again()


def again():
    """Go back to the start or leave."""
    answer = input("Go again? (y/n) ").strip().lower()
    if answer.startswith("y"):
        start()
    elif answer.startswith("n"):
        sys.exit()
    else:
        again()


start()
