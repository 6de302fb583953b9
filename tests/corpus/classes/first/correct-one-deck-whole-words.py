# Lab 6 - Blackjack
# I did the persistent deck stretch goal

from random import shuffle as mix

POINTS = {"Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7,
          "Eight": 8, "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10,
          "King": 10, "Ace": 1}


class card:
    def __init__(self, suit, rank):
        # stores the suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # gives back the name of the card
        return "{} of {}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        # begins as a full pack
        self.refill([])

    def refill(self, on_table):
        # rebuilds the pile, leaving out cards someone is holding
        in_use = [held.cardInfo() for held in on_table]
        self.pile = []
        for suit in ("Hearts", "Spades", "Diamonds", "Clubs"):
            for rank in POINTS:
                new_card = card(suit, rank)
                if new_card.cardInfo() not in in_use:
                    self.pile.append(new_card)

    def shuffle(self):
        # mixes up the pile
        mix(self.pile)

    def draw(self):
        # takes off the top card
        top = self.pile[0]
        del self.pile[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        # empty hand with a name on it
        self.owner = owner
        self.held = []

    def add(self, card):
        # puts a card in the hand
        self.held.append(card)

    def showFirst(self):
        # only the face up card
        print(self.owner + "'s face up card is the " + self.held[0].cardInfo())

    def cardList(self):
        # all of the cards on one line
        print(", ".join(each.cardInfo() for each in self.held))

    def showHand(self):
        # name, cards and points
        print("--", self.owner, "--")
        self.cardList()
        print("worth", self.tally(), "points")

    def tally(self):
        # aces are 1, then one of them gets 10 more if it fits
        points = sum(POINTS[each.rank] for each in self.held)
        ranks = [each.rank for each in self.held]
        if "Ace" in ranks and points + 10 <= 21:
            points += 10
        return points


def give_card(shoe, receiver, other):
    # deals one card, refilling first if there are none
    if len(shoe.pile) == 0:
        print("(reshuffling)")
        shoe.refill(receiver.held + other.held)
        shoe.shuffle()
    receiver.add(shoe.draw())


def choose(first, second, prompt):
    # True for the first word and False for the second
    while True:
        reply = input(prompt).lower().strip()
        if reply in (first, first[0]):
            return True
        if reply in (second, second[0]):
            return False
        print("Sorry, I didn't get that.")


def take_turns(shoe, player, dealer):
    # player goes and then the dealer goes
    while player.tally() < 21 and choose("hit", "stand", "Would you like to hit or stand? "):
        give_card(shoe, player, dealer)
        player.showHand()
    while player.tally() < 21 and dealer.tally() < 17:
        give_card(shoe, dealer, player)


def judge(player, dealer):
    # announces the winner, returns which spot in the record goes up
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        print("You went over. The dealer wins this round.")
        return 1
    if mine == theirs and (mine < 21 or len(player.held) == 2):
        print("This round is a tie.")
        return 2
    if mine == 21 or theirs > 21 or mine > theirs:
        print("Congratulations, you won this round!")
        return 0
    print("The dealer wins this round.")
    return 1


def main():
    # runs the rounds and keeps the record
    shoe = deck()
    shoe.shuffle()
    record = [0, 0, 0]
    playing = True
    while playing:
        player, dealer = hand(), hand("Dealer")
        for count in range(2):
            give_card(shoe, dealer, player)
            give_card(shoe, player, dealer)
        dealer.showFirst()
        player.showHand()
        take_turns(shoe, player, dealer)
        dealer.showHand()
        record[judge(player, dealer)] += 1
        print("So far: {} wins, {} losses, {} ties".format(*record))
        playing = choose("yes", "no", "Another round, yes or no? ")


if __name__ == "__main__":
    main()
