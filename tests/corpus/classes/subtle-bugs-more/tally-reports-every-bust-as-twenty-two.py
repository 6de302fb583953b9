import random

VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class Card:
    def __init__(self, suit, rank):
        """A card knows its suit, rank and worth."""
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        """Rank and suit as text."""
        return "{}{}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        """Every rank in every suit."""
        self.stack = []
        for rank in VALUES:
            for suit in ["♠", "♥", "♦", "♣"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        """Swap cards around."""
        for i in range(len(self.stack)):
            j = random.randint(i, len(self.stack) - 1)
            self.stack[i], self.stack[j] = self.stack[j], self.stack[i]

    def draw(self):
        """Hand out the top card."""
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.who = owner
        self.cards = list()

    def add(self, card):
        """Keep the card."""
        self.cards.append(card)

    def showFirst(self):
        """Only card number one."""
        print("The dealer has " + self.cards[0].cardInfo())

    def cardList(self):
        """Every card, with commas."""
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        """The whole hand."""
        print(self.who, end=" > ")
        self.cardList()
        print("    Tally: " + str(self.tally()))

    def tally(self):
        """Count the plain cards, then the aces."""
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces += 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        if count > 21:
            return 22  # bust
        return count


def give(pile, receiver, number):
    # move some cards from the deck to a hand
    for _ in range(number):
        receiver.add(pile.draw())


def getMove():
    # only the two keys get through
    move = input("Hit or stand? (h/s) ").lower()
    while move != "h" and move != "s":
        print("That is not an option.")
        move = input("Hit or stand? (h/s) ").lower()
    return move


def playHands(pile, user, comp):
    # the dealer plays first, face down
    give(pile, comp, 2)
    give(pile, user, 2)
    while comp.tally() < 17:
        give(pile, comp, 1)
    comp.showFirst()
    user.showHand()
    while user.tally() < 21 and getMove() == "h":
        give(pile, user, 1)
        user.showHand()
    comp.showHand()


def winner(user, comp):
    # the hand that won, or None
    if user.tally() > 21:
        return comp
    if user.tally() == 21:
        if comp.tally() == 21 and len(user.cards) == len(comp.cards) == 2:
            return None
        return user
    if comp.tally() > 21 or user.tally() > comp.tally():
        return user
    if comp.tally() > user.tally():
        return comp
    return None


def blackjack():
    # the rounds and the score
    good = bad = even = 0
    while True:
        pile = Deck()
        pile.shuffle()
        user, comp = Hand("Player"), Hand("House")
        playHands(pile, user, comp)
        best = winner(user, comp)
        if best is user:
            good += 1
            print("Player wins.")
        elif best is comp:
            bad += 1
            print("Dealer wins.")
        else:
            even += 1
            print("Push.")
        print(f"(Won {good}; Lost {bad}; Tied {even})")
        if input("Play again? (y/n) ").lower() == "n":
            break


if __name__ == "__main__":
    blackjack()
