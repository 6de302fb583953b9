# Blackjack lab
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        # save the suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # the name of the card
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        # make the 52 cards
        self.cards = []
        for rank in RANKS:
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        # shuffle them up
        random.shuffle(self.cards)

    def draw(self):
        # take one card out
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # starts off empty
        self.owner = owner
        self.cards = []

    def add(self, card):
        # add a card to the hand
        self.cards.append(card)

    def showFirst(self):
        # print just the first one
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        # print all the cards
        for one_card in self.cards:
            print("  " + one_card.cardInfo())

    def showHand(self):
        # print everything about the hand
        print(f"-- {self.owner} --")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        # count the points
        total = 0
        aces = 0
        for one_card in self.cards:
            if one_card.rank == "A":
                aces += 1
            elif one_card.rank in ["J", "Q", "K"]:
                total += 10
            else:
                total += int(one_card.rank)
        total += aces
        if aces > 0 and total + 10 <= 21:
            total += 10
        return total


def start_hand(name, cards):
    # makes a hand with two cards in it
    new_hand = hand(name)
    new_hand.add(cards.draw())
    new_hand.add(cards.draw())
    return new_hand


def hit_or_stand(player, cards):
    # calls itself again after every hit
    answer = input("Hit or stand? (h/s) ").lower()
    if answer == "h":
        player.add(cards.draw())
        player.showHand()
    if answer != "s" and player.tally() < 21:
        hit_or_stand(player, cards)


def dealer_draw(dealer, cards):
    # calls itself until the dealer has 17
    if dealer.tally() >= 17:
        dealer.showHand()
    else:
        dealer.add(cards.draw())
        dealer_draw(dealer, cards)


def play(wins, losses, draws):
    # plays a round and returns the new score
    cards = deck()
    cards.shuffle()
    dealer = start_hand("Dealer", cards)
    player = start_hand("Player", cards)
    print("\nYou can see one dealer card:")
    dealer.showFirst()
    player.showHand()
    if player.tally() == 21 and dealer.tally() == 21:
        dealer.showHand()
        print("You both got blackjack, draw!")
        return wins, losses, draws
    if player.tally() < 21:
        hit_or_stand(player, cards)
    if player.tally() == 21:
        print("You got 21, you win!")
        return wins + 1, losses, draws
    if player.tally() > 21:
        print("Too many, you lose!")
        return wins, losses + 1, draws
    dealer_draw(dealer, cards)
    if dealer.tally() > 21 or dealer.tally() < player.tally():
        print("You win!")
        return wins + 1, losses, draws
    if dealer.tally() > player.tally():
        print("You lose!")
        return wins, losses + 1, draws
    print("Same total, draw!")
    return wins, losses, draws + 1


def go_again():
    # True if they want another round
    answer = input("Go again? (y/n) ").lower()
    if answer not in ("y", "n"):
        return go_again()
    return answer == "y"


def main():
    # the game loop
    score = (0, 0, 0)
    while True:
        score = play(*score)
        print("Totals - wins: %s, losses: %s, draws: %s" % score)
        if not go_again():
            break


main()
