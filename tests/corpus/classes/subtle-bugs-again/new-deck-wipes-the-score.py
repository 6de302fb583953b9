"""Blackjack."""
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A"] + [str(number) for number in range(2, 11)] + ["J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Nice, you won that one!", "Bad luck, you lost.", "A tie, nobody wins."]


class card:
    # One playing card.

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Rank and suit as one string.
        return "-".join([self.rank, self.suit])

    def worth(self):
        # How much the card is worth at most.
        if self.rank == "A":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    # A pack of cards.

    def __init__(self):
        # Make one card of every rank in every suit.
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # Swap each place with a random earlier one.
        for place in range(len(self.cards) - 1, 0, -1):
            other = random.randint(0, place)
            self.cards[place], self.cards[other] = self.cards[other], self.cards[place]

    def draw(self):
        # Take the top card off.
        return self.cards.pop()


class hand:
    # The cards somebody holds.

    def __init__(self, owner="Player"):
        # Start with nothing in the hand.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Take one more card.
        self.cards.append(card)

    def showFirst(self):
        # Print just the face-up card.
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        # Print all the cards on one line.
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        # Show everything about this hand.
        print("--", self.owner, "--")
        self.cardList()
        print("Tally:" + " " + str(self.tally()))

    def tally(self):
        # Count aces as 1, then raise one if there is room.
        total = 0
        has_ace = False
        for item in self.cards:
            if item.worth() == 11:
                has_ace = True
                total += 1
            else:
                total += item.worth()
        if has_ace and total <= 11:
            total += 10
        return total


def makeDeck():
    # Get a full, shuffled deck.
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack):
    # Two cards each, turn about.
    player = hand()
    dealer = hand("House")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def show_start(player, dealer):
    # Show what the player may see.
    print("* * *")
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    # Get a proper answer.
    answer = input(question).lower()
    while answer not in allowed:
        print("Please use one of the choices.")
        answer = input(question).lower()
    return answer


def keep_playing():
    # Find out if there is another round.
    return ask("Keep going? [y/n] ", ["y", "n"]) == "y"


def player_turn(pack, player):
    # Hit until standing, 21 or bust.
    while player.tally() < 21:
        if ask("[d]raw or [k]eep? ", ["d", "k"]) == "k":
            break
        drawn = pack.draw()
        player.add(drawn)
        print("New card ->", drawn.cardInfo())
        print("Tally:", player.tally())


def dealer_turn(pack, player, dealer):
    # Play the house's hand.
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer hits...")
        dealer.add(pack.draw())


def who_won(player, dealer):
    # Work out how the round ended for the player.
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.cards) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def finish_round(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = who_won(player, dealer)
    print(MESSAGES[result])
    return result


def show_score(score):
    # Print the results so far.
    print("Won {}, lost {}, drawn {}".format(score[WIN], score[LOSS], score[DRAW]))


def playHand(pack):
    # Play a round and return its result.
    player, dealer = deal(pack)
    show_start(player, dealer)
    player_turn(pack, player)
    dealer_turn(pack, player, dealer)
    return finish_round(player, dealer)


class Game:
    # A sitting of blackjack.

    def __init__(self):
        # Get everything ready.
        self.pack = makeDeck()
        self.score = [0, 0, 0]

    def run(self):
        # Play until told to stop.
        while True:
            if len(self.pack.cards) < 20:
                print("Time for a new deck.")
                self.__init__()
            self.score[playHand(self.pack)] += 1
            show_score(self.score)
            if not keep_playing():
                break


def main():
    # Start the game.
    Game().run()


if __name__ == "__main__":
    main()
