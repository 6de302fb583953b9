import random

VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class Card:
    def __init__(self, suit, rank):
        """A card knows its suit, rank and worth."""
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        """Rank and suit as text."""
        return "{}{}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        """Every rank in every suit."""
        self.stack = []
        for rank in VALUES:
            for suit in ["♠", "♥", "♦", "♣"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        """Swap cards around."""
        for i in range(len(self.stack)):
            j = random.randint(i, len(self.stack) - 1)
            self.stack[i], self.stack[j] = self.stack[j], self.stack[i]

    def draw(self):
        """Hand out the top card."""
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.who = owner
        self.cards = list()

    def add(self, card):
        """Keep the card."""
        self.cards.append(card)

    def showFirst(self):
        """Only card number one."""
        print("Face up for the dealer: " + self.cards[0].cardInfo())

    def cardList(self):
        """Every card, with commas."""
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        """The whole hand."""
        print(self.who, end=" > ")
        self.cardList()
        print("    Value = " + str(self.tally()))

    def tally(self):
        """Count the plain cards, then the aces."""
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces += 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        return count


def ask(question, allowed):
    """Keep asking until the answer is allowed."""
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("Try again.")
        answer = input(question).strip().lower()
    return answer


def deal(pack):
    """Two cards each."""
    player, dealer = Hand("Player"), Hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    """Hit or stand."""
    while player.tally() < 21:
        if ask("[H]it [S]tand: ", ["h", "s"]) == "s":
            break
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """The dealer has no choices to make."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(cards):
    """True for 21 on two cards."""
    return len(cards.cards) == 2 and cards.tally() == 21


def judge(player, dealer):
    """Work out how the round ended."""
    mine, theirs = player.tally(), dealer.tally()
    if natural(player) and natural(dealer):
        return "draw"
    if mine > 21:
        return "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    if mine == theirs:
        return "draw"
    return "loss"


def main():
    """Play until the player has had enough."""
    score = {"win": 0, "loss": 0, "draw": 0}
    words = {"win": "YOU WIN", "loss": "YOU LOSE", "draw": "DRAW"}
    while True:
        pack = Deck()
        pack.shuffle()
        player, dealer = deal(pack)
        dealer.showFirst()
        player.showHand()
        player_turn(pack, player)
        if player.tally() < 21:
            dealer_turn(pack, dealer)
        dealer.showHand()
        result = judge(player, dealer)
        print(words[result])
        score[result] += 1
        print("Player wins:", score["win"], "Dealer wins:", score["loss"], "Ties:", score["draw"])
        if score["win"] == 5:  # the match is decided
            break
        if ask("Hit [Q]uit or [C]ontinue: ", ["c", "q"]) == "q":
            break


if __name__ == "__main__":
    main()
