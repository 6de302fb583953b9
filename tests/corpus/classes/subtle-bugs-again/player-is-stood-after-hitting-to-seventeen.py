"""Blackjack."""
import random

SUITS = ["spades", "clubs", "hearts", "diamonds"]
RANKS = ["ace"] + [str(number) for number in range(2, 11)] + ["jack", "queen", "king"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You beat the dealer.", "The house wins this round.", "That is a push."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of this card."""
        return self.rank + " of " + self.suit

    def value(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "ace" else 10


class deck:
    """A pack of cards."""

    def __init__(self):
        """Build the full pack."""
        self.contents = []
        for suit in SUITS:
            for rank in RANKS:
                self.contents.append(card(suit, rank))

    def shuffle(self):
        """Mix up the order."""
        random.shuffle(self.contents)

    def draw(self):
        """Take the top card off."""
        return self.contents.pop()


class hand:
    """The cards somebody holds."""

    def __init__(self, owner="Player"):
        """Start with nothing in the hand."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Take one more card."""
        self.contents.append(card)

    def showFirst(self):
        """Print just the face-up card."""
        print(self.owner, "is showing", self.contents[0].cardInfo())

    def cardList(self):
        """Print each card in brackets."""
        for item in self.contents:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Show everything about this hand."""
        print("--", self.owner, "--")
        self.cardList()
        print("worth" + " " + str(self.tally()))

    def tally(self):
        """Best total for these cards."""
        values = [item.value() for item in self.contents]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def new_pack():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def dealCards(pack):
    """Two cards each, turn about."""
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def display(player, dealer):
    """Show what the player may see."""
    print("dealing new cards")
    dealer.showFirst()
    player.showHand()


def get_choice(question, allowed):
    """Ask, and start over if the answer is no good."""
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Invalid input!")
        return get_choice(question, allowed)
    return answer


def askHit():
    """True for a hit and False for a stand."""
    return get_choice("(t)wist or (s)tick? ", ["t", "s"]) == "t"


def play_again():
    """Find out if there is another round."""
    return get_choice("One more round? yes/no: ", ["yes", "no"]) == "yes"


def player_turn(pack, player):
    """Take cards until the hand is finished."""
    finished = player.tally() == 21
    while not finished:
        if askHit():
            player.add(pack.draw())
            player.showHand()
            finished = player.tally() >= 17
        else:
            finished = True


def dealer_turn(pack, player, dealer):
    """The dealer draws to 17 unless the player is bust."""
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def judge(player, dealer):
    """Work out how the round ended for the player."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.contents) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def settle(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = judge(player, dealer)
    print(MESSAGES[result])
    return result


def scoreboard(score):
    """Print the results so far."""
    print("Won {}, lost {}, drawn {}".format(score[WIN], score[LOSS], score[DRAW]))


def playHand(pack):
    """Play a round and return its result."""
    player, dealer = dealCards(pack)
    display(player, dealer)
    player_turn(pack, player)
    dealer_turn(pack, player, dealer)
    return settle(player, dealer)


class Casino:
    """Keeps the deck and the score between rounds."""

    def __init__(self):
        """Open the table."""
        self.score = {WIN: 0, LOSS: 0, DRAW: 0}
        self.pack = new_pack()

    def play(self):
        """One round, with a new deck when the old one is thin."""
        if len(self.pack.contents) < 26:
            self.pack = new_pack()
        self.score[playHand(self.pack)] += 1
        scoreboard(self.score)


def main():
    """Start a table and play at it."""
    table = Casino()
    table.play()
    while play_again():
        table.play()


if __name__ == "__main__":
    main()
