import random


class card:
    # a card needs a suit and a rank
    def __init__(self, suit, rank):
        self.mySuit = suit
        self.myRank = rank

    # text version of the card
    def cardInfo(self):
        return str(self.myRank) + " of " + str(self.mySuit)


class deck:
    # one of each rank in each suit
    def __init__(self):
        self.allCards = []
        for suit in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for number in range(2, 11):
                self.allCards.append(card(suit, number))
            for picture in ["J", "Q", "K", "A"]:
                self.allCards.append(card(suit, picture))

    # randomize the order
    def shuffle(self):
        random.shuffle(self.allCards)

    # deal out the next card
    def draw(self):
        nextCard = self.allCards.pop()
        return nextCard


class hand:
    # hands start out empty
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # the hand gets another card
    def add(self, card):
        self.cards.append(card)

    # reveal just the up card
    def showFirst(self):
        print("(" + self.owner + ") " + self.cards[0].cardInfo())

    # list what is being held
    def cardList(self):
        for i in range(len(self.cards)):
            print(" * " + self.cards[i].cardInfo())

    # display the whole hand with its points
    def showHand(self):
        print("(" + self.owner + ")")
        self.cardList()
        print(" Points: " + str(self.tally()))

    # add up the points, aces can be high or low
    def tally(self):
        count = 0
        numAces = 0
        for thisCard in self.cards:
            if thisCard.myRank == "A":
                numAces = numAces + 1
            elif thisCard.myRank in ["J", "Q", "K"]:
                count = count + 10
            else:
                count = count + int(thisCard.myRank)
        count = count + numAces
        if numAces > 0 and count + 10 <= 21:
            count = count + 10
        return count


# picks the sentence for the end of the round
def getMessage(you, dealer):
    if you > 21:
        return "You bust, the dealer takes it."
    if dealer > 21:
        return "The dealer busts, you win!"
    if you == dealer:
        return "It is a tie."
    return "You win!" if you > dealer else "You lose."


# the sentence already says what happened
def addScore(message, score):
    if "bust" in message or "lose" in message:
        score[1] += 1
    elif "win" in message:
        score[0] += 1
    else:
        score[2] += 1


# does the dealing and both turns
def doRound():
    pack = deck()
    pack.shuffle()
    you, dealer = hand(), hand("Dealer")
    for i in range(4):
        [you, dealer][i % 2].add(pack.draw())
    dealer.showFirst()
    you.showHand()
    while you.tally() < 21 and input("Will you hit or stand? ").lower() in ["hit", "h"]:
        you.add(pack.draw())
        you.showHand()
    while you.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    return getMessage(you.tally(), dealer.tally())


# starts everything
def main():
    score = [0, 0, 0]
    while True:
        message = doRound()
        print(message)
        addScore(message, score)
        print("You have", score[0], "wins,", score[1], "losses and", score[2], "ties.")
        if input("Will you play again, yes or no? ").lower() in ["no", "n"]:
            break


if __name__ == "__main__":
    main()
