# Name of program: blackjack
# Inputs: keyboard
# Outputs: screen

import random


class card:

    def __init__(self, suit, rank):
        # Purpose: create one card
        self.suit_name = suit
        self.rank_name = rank

    def cardInfo(self):
        # Purpose: describe the card
        description = self.rank_name
        description += " of "
        description += self.suit_name
        return description


class deck:

    def __init__(self):
        # Purpose: create the pack
        self.pack = []
        self.add_suit("Clubs")
        self.add_suit("Diamonds")
        self.add_suit("Hearts")
        self.add_suit("Spades")

    def add_suit(self, suit):
        # Purpose: put in the thirteen cards of one suit
        for rank in "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" "):
            self.pack.append(card(suit, rank))

    def shuffle(self):
        # Purpose: mix the pack
        random.shuffle(self.pack)

    def draw(self):
        # Purpose: get the top card
        return self.pack.pop(0)


class hand:

    def __init__(self, owner="Player"):
        # Purpose: create a hand
        self.owner_name = owner
        self.dealt = []

    def add(self, card):
        # Purpose: receive a card
        self.dealt.append(card)

    def showFirst(self):
        # Purpose: display the first card
        print("Face up for", self.owner_name, "...", self.dealt[0].cardInfo())

    def cardList(self):
        # Purpose: display all cards
        index = 0
        while index < len(self.dealt):
            print("...", self.dealt[index].cardInfo())
            index = index + 1

    def showHand(self):
        # Purpose: display the hand
        print("Hand belonging to", self.owner_name)
        self.cardList()
        print("Tally ...", self.tally())

    def tally(self):
        # Purpose: calculate the value
        names = [entry.rank_name for entry in self.dealt]
        running = 0
        for name in names:
            if name.isalpha():
                running = running + (1 if name == "Ace" else 10)
            else:
                running = running + int(name)
        # ace with a picture card or a ten is when it counts as eleven
        if "Ace" in names and running == 11:
            running = 21
        return running


def player_phase(pack, player):
    # Purpose: let the player take cards
    while player.tally() < 21:
        selection = input("Select C for card or E to end your turn: ").upper()
        if selection == "E":
            break
        elif selection == "C":
            print("You received the", pack.draw().cardInfo())
            player.add(pack.draw())


def dealer_phase(pack, dealer):
    # Purpose: let the dealer take cards
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(player, dealer):
    # Purpose: find the result
    if player.tally() > 21:
        return "LOSS"
    if dealer.tally() > 21:
        return "WIN"
    if player.tally() >= dealer.tally():
        return "WIN"
    if player.tally() <= dealer.tally():
        return "LOSS"
    return "DRAW"


def main():
    # Purpose: control the program
    totals = {"WIN": 0, "LOSS": 0, "DRAW": 0}
    selection = "P"
    while selection == "P":
        pack = deck()
        pack.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for receiver in (dealer, player, dealer, player):
            receiver.add(pack.draw())
        dealer.showFirst()
        player.showHand()
        player_phase(pack, player)
        dealer_phase(pack, dealer)
        player.showHand()
        dealer.showHand()
        result = judge(player, dealer)
        totals[result] += 1
        print("Result for you ...", result)
        print("Wins ...", totals["WIN"], " Losses ...", totals["LOSS"], " Draws ...", totals["DRAW"])
        selection = input("Select P to play on or F to finish: ").upper()


main()
