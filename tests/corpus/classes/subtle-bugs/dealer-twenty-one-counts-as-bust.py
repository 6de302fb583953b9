import random

SUITS = ["Spades", "Clubs", "Hearts", "Diamonds"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class card:
    def __init__(self, suit, rank):
        """a card needs a suit and a rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """text version of the card"""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """one of each rank in each suit"""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """randomize the order"""
        random.shuffle(self.cards)

    def draw(self):
        """deal out the next card"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """hands start out empty"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """the hand gets another card"""
        self.cards.append(card)

    def showFirst(self):
        """reveal just the up card"""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """list what is being held"""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """display the whole hand with its points"""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """add up the points, aces can be high or low"""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "A":
                aces += 1
                total += 11
            elif held.rank in ("J", "Q", "K"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def after_stand(pile, human, computer):
    """the computer plays and is still in if it has 17 to 21"""
    while computer.tally() < 17:
        computer.add(pile.draw())
    computer.showHand()
    if computer.tally() not in range(17, 21):
        return "Dealer busts. You win!"
    if computer.tally() == human.tally():
        return "Tie."
    return "You win!" if human.tally() > computer.tally() else "You lose!"


def game():
    """one round, returns the closing message"""
    pile = deck()
    pile.shuffle()
    human, computer = hand(), hand("Dealer")
    for side in (computer, computer, human, human):
        side.add(pile.draw())
    computer.showFirst()
    human.showHand()
    while human.tally() < 21:
        key = input("Press h to hit or s to stay: ").lower()
        if key == "s":
            return after_stand(pile, human, computer)
        if key == "h":
            human.add(pile.draw())
            human.showHand()
    if human.tally() > 21:
        return "Too many. You lose!"
    computer.showHand()
    return "Tie." if computer.tally() == 21 else "You win!"


def main():
    """count up the messages"""
    wins = losses = ties = 0
    while True:
        text = game()
        print(text)
        wins += text.endswith("win!")
        losses += text.endswith("lose!")
        ties += text == "Tie."
        print("Your wins:", wins, "Your losses:", losses, "Ties:", ties)
        if input("Press y to play again or n to stop: ").lower() == "n":
            break


if __name__ == "__main__":
    main()
