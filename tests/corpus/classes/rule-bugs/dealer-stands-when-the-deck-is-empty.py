# Blackjack lab
import random

SUITS = ["♠", "♥", "♦", "♣"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    def __init__(self, suit, rank):
        # save the suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # the name of the card
        return str(self.rank) + str(self.suit)


class deck:
    def __init__(self):
        # make the 52 cards
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # shuffle them up
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        # take one card out
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # starts off empty
        self.name = owner
        self.cards = []

    def add(self, card):
        # add a card to the hand
        self.cards.append(card)

    def showFirst(self):
        # print just the first one
        print(self.cards[0].cardInfo())

    def cardList(self):
        # print all the cards
        for held in self.cards:
            print("[" + held.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # print everything about the hand
        print(f"-- {self.name} --")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        # count the points
        values = []
        for held in self.cards:
            if held.rank == "Ace":
                values.append(11)
            else:
                values.append(10 if held.rank in ["Jack", "Queen", "King"] else int(held.rank))
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def deal_to(someone, shoe, used):
    # give out one card, reshuffling the used ones if we have to
    if len(shoe.cards) == 0:
        print("Reshuffling the used cards")
        shoe.cards.extend(used)
        used.clear()
        shoe.shuffle()
    someone.add(shoe.draw())


def do_player(player, shoe, used):
    # the player's go
    done = player.tally() == 21
    while not done:
        said = input("Hit? (h = hit, s = stand) ").lower()
        if said == "h":
            deal_to(player, shoe, used)
            player.showHand()
        done = said == "s" or player.tally() >= 21


def do_dealer(dealer, shoe):
    # the dealer's go
    while dealer.tally() < 17 and len(shoe.cards) > 0:
        dealer.add(shoe.draw())


def do_result(player, dealer, score):
    # work out who won and count it
    you = player.tally()
    them = dealer.tally()
    if you > 21 or (them <= 21 and them > you):
        print("Sorry, you lost")
        score[1] += 1
    elif you == them and not (you == 21 and len(player.cards) > 2):
        print("You tied")
        score[2] += 1
    else:
        print("Nice, you won")
        score[0] += 1
    print("Your wins:", score[0], "- Your losses:", score[1], "- Ties:", score[2])


def main():
    # one deck for the whole game, with a pile of used cards
    shoe = deck()
    shoe.shuffle()
    used = []
    score = [0, 0, 0]
    while True:
        player = hand()
        dealer = hand("Dealer")
        for someone in [player, dealer, player, dealer]:
            deal_to(someone, shoe, used)
        print("Dealer's top card")
        dealer.showFirst()
        player.showHand()
        do_player(player, shoe, used)
        if player.tally() < 21:
            do_dealer(dealer, shoe)
        dealer.showHand()
        do_result(player, dealer, score)
        used += player.cards + dealer.cards
        if input("More? (y/n) ").lower() == "n":
            break


main()
