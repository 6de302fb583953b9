from random import shuffle

SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"]
RANK_NAMES = ["ace", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "jack", "queen", "king"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{RANK_NAMES[self.rank - 1]} of {self.suit}"


class deck:
    def __init__(self):
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

    def shuffle(self):
        shuffle(self.pile)

    def draw(self):
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.name = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(f"Dealer shows: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Points: {self.tally()}")

    def tally(self):
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


def ask(question, allowed):
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("That is not an option.")
        answer = input(question).strip().lower()
    return answer


def deal(pack):
    player, dealer = hand("Player"), hand("House")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    while player.tally() < 21:
        if ask("Hit or stand? (h/s) ", ["h", "s"]) == "s":
            break
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def natural(cards):
    return len(cards.cards) == 2 and cards.tally() == 21


def judge(player, dealer):
    mine, theirs = player.tally(), dealer.tally()
    if natural(player) and natural(dealer):
        return "draw"
    if mine > 21:
        return "loss"
    if theirs == 22 and mine < 21:  # push 22, as in my phone app
        return "draw"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    if mine == theirs:
        return "draw"
    return "loss"


def main():
    score = {"win": 0, "loss": 0, "draw": 0}
    words = {"win": "YOU WIN", "loss": "YOU LOSE", "draw": "DRAW"}
    while True:
        pack = deck()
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
        print("wins =", score["win"], "losses =", score["loss"], "pushes =", score["draw"])
        if ask("Play again? (y/n) ", ["y", "n"]) == "n":
            break


if __name__ == "__main__":
    main()
