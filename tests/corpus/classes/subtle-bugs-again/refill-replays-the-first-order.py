"""Blackjack."""
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A"] + [str(number) for number in range(2, 11)] + ["J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Player wins.", "Dealer wins.", "Push."]


class card:
    # One playing card.

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Rank and suit as one string.
        return "-".join([self.rank, self.suit])

    def points(self):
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
        # Build the full pack.
        self.contents = []
        for suit in SUITS:
            for rank in RANKS:
                self.contents.append(card(suit, rank))

    def shuffle(self):
        # Swap each place with a random earlier one.
        for place in range(len(self.contents) - 1, 0, -1):
            other = random.randint(0, place)
            self.contents[place], self.contents[other] = self.contents[other], self.contents[place]

    def draw(self):
        # Take the top card off.
        return self.contents.pop()


class hand:
    # The cards somebody holds.

    def __init__(self, owner="Player"):
        # Start with nothing in the hand.
        self.owner = owner
        self.contents = []

    def add(self, card):
        # Take one more card.
        self.contents.append(card)

    def showFirst(self):
        # Print the first card.
        first = self.contents[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        # Print all the cards on one line.
        print(", ".join(item.cardInfo() for item in self.contents))

    def showHand(self):
        # Show everything about this hand.
        print("--", self.owner, "--")
        self.cardList()
        print("Points:" + " " + str(self.tally()))

    def tally(self):
        # Count aces as 1, then raise one if there is room.
        total = 0
        has_ace = False
        for item in self.contents:
            if item.points() == 11:
                has_ace = True
                total += 1
            else:
                total += item.points()
        if has_ace and total <= 11:
            total += 10
        return total


def new_pack():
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


def show_table(player, dealer):
    # Show what the player may see.
    print("Here come the cards.")
    dealer.showFirst()
    player.showHand()


def ask_key(question, allowed):
    # Get a proper answer.
    answer = input(question).lower()
    while answer not in allowed:
        print("That is not an option.")
        answer = input(question).lower()
    return answer


def askHit():
    # True for a hit and False for a stand.
    return ask_key("Your move - h to hit, s to stay: ", ["h", "s"]) == "h"


def play_again():
    # Find out if there is another round.
    return ask_key("Keep going? [y/n] ", ["y", "n"]) == "y"


def hit_or_stand(pack, player):
    # Offer one card, then offer again.
    if player.tally() >= 21 or not askHit():
        return
    drawn = pack.draw()
    print("You get:", drawn.cardInfo())
    player.add(drawn)
    player.showHand()
    hit_or_stand(pack, player)


def play_dealer(pack, player, dealer):
    # The dealer draws to 17 unless the player is bust.
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def outcome(player, dealer):
    # Work out how the round ended for the player.
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.contents) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def finish_round(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = outcome(player, dealer)
    print(MESSAGES[result])
    return result


def scoreboard(score):
    # Print the results so far.
    print("W {} / L {} / D {}".format(score[WIN], score[LOSS], score[DRAW]))


def playHand(pack):
    # Play a round and return its result.
    player, dealer = deal(pack)
    show_table(player, dealer)
    hit_or_stand(pack, player)
    play_dealer(pack, player, dealer)
    return finish_round(player, dealer)


def main():
    # Shuffle, and keep a spare copy for when the cards get low.
    pack = new_pack()
    spare = list(pack.contents)
    score = [0, 0, 0]
    while True:
        if len(pack.contents) < 22:
            print("Bringing in the spare deck.")
            pack.contents = list(spare)
        score[playHand(pack)] += 1
        scoreboard(score)
        if not play_again():
            return


if __name__ == "__main__":
    main()
