# Blackjack
# After every round it prints the whole score sheet like we do at home
import random


class card:
    def __init__(self, suit, rank):
        # set up the card
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # suit goes first
        return self.suit + "-" + self.rank


class deck:
    def __init__(self):
        # number cards and then picture cards
        self.cards = []
        for suit in ["Heart", "Spade", "Diamond", "Club"]:
            for number in range(2, 11):
                self.cards.append(card(suit, str(number)))
            for picture in ["Jack", "Queen", "King", "Ace"]:
                self.cards.append(card(suit, picture))

    def shuffle(self):
        # swap every card with a random earlier one
        for i in range(len(self.cards) - 1, 0, -1):
            j = random.randint(0, i)
            self.cards[i], self.cards[j] = self.cards[j], self.cards[i]

    def draw(self):
        # top card
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # no cards yet
        self.owner = owner
        self.cards = []

    def add(self, card):
        # new card goes on the end
        self.cards.append(card)

    def showFirst(self):
        # for the dealer
        print(self.owner, "upcard:", self.cards[0].cardInfo())

    def cardList(self):
        # numbered list
        for i in range(len(self.cards)):
            print("  " + str(i + 1) + ".", self.cards[i].cardInfo())

    def showHand(self):
        # whole hand
        print(self.owner, "cards:")
        self.cardList()
        print("  Sum:", self.tally())

    def tally(self):
        # only one ace can ever be 11
        total = 0
        bonus = 0
        for c in self.cards:
            if c.rank == "Ace":
                total += 1
                bonus = 10
            elif len(c.rank) > 2:
                total += 10
            else:
                total += int(c.rank)
        if total + bonus <= 21:
            total += bonus
        return total


def play_hand():
    # returns the two totals
    cards = deck()
    cards.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for i in range(2):
        player.add(cards.draw())
        dealer.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21:
        answer = input("Take card number " + str(len(player.cards) + 1) + "? y/n ").lower()
        if answer == "y":
            player.add(cards.draw())
            player.showHand()
        elif answer == "n":
            break
    while dealer.tally() < 17 and player.tally() < 21:
        dealer.add(cards.draw())
    dealer.showHand()
    return player.tally(), dealer.tally()


def result_word(player, dealer):
    # what to write in the last column
    if player > 21:
        return "lost"
    if dealer > 21 or player > dealer:
        return "won"
    if player == dealer:
        return "drew"
    return "lost"


def print_sheet(sheet):
    # the newest row gets an arrow
    words = []
    print("Round\tYou\tDealer\tYou...")
    for player, dealer in sheet:
        words.append(result_word(player, dealer))
        arrow = "<-- this round" if len(words) == len(sheet) else ""
        print(len(words), player, dealer, words[-1], arrow, sep="\t")
    print("Altogether: won", words.count("won"), "drew", words.count("drew"),
          "lost", words.count("lost"))


def main():
    # add rows until they stop
    sheet = []
    answer = "y"
    while answer != "n":
        sheet.append(play_hand())
        print_sheet(sheet)
        answer = input("Start round " + str(len(sheet) + 1) + "? y/n ").lower()


main()
