# blackjack.py
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 14
RANKS = range(2, 15)


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        names = {14: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Worth", self.tally())

    def tally(self):
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


class Game:
    def deal(self, pack):
        player = hand("Player")
        dealer = hand("Bank")
        for _ in range(2):
            player.add(pack.draw())
            dealer.add(pack.draw())
        return player, dealer

    def show_table(self, player, dealer):
        dealer.showFirst()
        player.showHand()

    def wants_card(self):
        answer = input("(T)wist or (S)tick? ").lower().strip()
        if answer == "t":
            return True
        if answer == "s":
            return False
        print("Pardon?")
        return self.wants_card()

    def player_turn(self, pack, player, dealer):
        while player.tally() < 21 and self.wants_card():
            player.add(pack.draw())
            player.showHand()
            # keep it fair: the dealer may not fall two cards behind
            if len(player.cards) - len(dealer.cards) >= 2:
                print("The bank twists.")
                dealer.add(pack.draw())

    def dealer_turn(self, pack, dealer):
        while dealer.tally() < 17:
            print("The bank twists.")
            dealer.add(pack.draw())

    def natural(self, held):
        return len(held.cards) == 2 and held.tally() == 21

    def decide(self, player, dealer):
        if player.tally() > 21:
            result, text = "loss", "You have gone bust and lose."
        elif dealer.tally() > 21:
            result, text = "win", "The bank is bust, so you win."
        elif player.tally() == dealer.tally():
            result, text = "draw", "A stand-off: it is a draw."
        elif player.tally() > dealer.tally():
            result, text = "win", "Well played, you win."
        else:
            result, text = "loss", "Hard luck, you lose."
        print(text)
        return result

    def show_score(self, score):
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"So far: {wins} won / {losses} lost / {draws} drawn")

    def record(self, score, result):
        score[result] += 1

    def go_on(self):
        answer = ""
        while answer not in ["d", "l"]:
            answer = input("(D)eal again or (L)eave? ").lower()
        return answer == "d"

    def play_round(self, pack, score):
        print("Cards, please.")
        player, dealer = self.deal(pack)
        self.show_table(player, dealer)
        self.player_turn(pack, player, dealer)
        if player.tally() <= 21 and not self.natural(player):
            self.dealer_turn(pack, dealer)
        dealer.showHand()
        result = self.decide(player, dealer)
        self.record(score, result)
        self.show_score(score)

    def main(self):
        score = dict(win=0, loss=0, draw=0)
        pack = deck()
        pack.shuffle()
        running = True
        while running:
            if len(pack.cards) < 26:
                pack = deck()
                pack.shuffle()
            self.play_round(pack, score)
            running = self.go_on()


if __name__ == "__main__":
    Game().main()
