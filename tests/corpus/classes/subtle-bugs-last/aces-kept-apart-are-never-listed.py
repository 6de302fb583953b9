# blackjack.py
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 1
RANKS = range(1, 14)


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        names = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        mixed = []
        while self.cards:
            mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        self.cards = mixed

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []
        self.aces = []
        self.plain = []

    def add(self, card):
        self.cards.append(card)
        if card.rank == ACE:
            self.aces.append(card)
        else:
            self.plain.append(card)

    def showFirst(self):
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        print(" / ".join(item.cardInfo() for item in self.plain))

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("->" + " " + str(self.tally()))

    def tally(self):
        total = sum(item.value() for item in self.plain) + len(self.aces)
        if self.aces and total <= 11:
            total += 10
        return total


class Game:
    def deal(self, pack):
        dealer = hand("Dealer")
        player = hand("Player")
        player.add(pack.draw())
        player.add(pack.draw())
        dealer.add(pack.draw())
        dealer.add(pack.draw())
        return player, dealer

    def show_table(self, player, dealer):
        dealer.showFirst()
        player.showHand()

    def wants_card(self):
        answer = input("h = hit, s = stand >> ").lower()
        while answer != "h" and answer != "s":
            print("??")
            answer = input("h = hit, s = stand >> ").lower()
        return answer == "h"

    def player_turn(self, pack, player, dealer):
        while player.tally() < 21 and self.wants_card():
            drawn = pack.draw()
            player.add(drawn)
            print("+", drawn.cardInfo())
            player.showHand()

    def dealer_turn(self, pack, dealer):
        while dealer.tally() < 17:
            print("(dealer takes a card)")
            dealer.add(pack.draw())

    def natural(self, held):
        return len(held.cards) == 2 and held.tally() == 21

    def decide(self, player, dealer):
        if player.tally() > 21:
            result, text = "loss", ":( bust, you lose"
        elif dealer.tally() > 21:
            result, text = "win", ":) dealer bust, you win"
        elif player.tally() == dealer.tally():
            result, text = "draw", ":/ draw"
        elif player.tally() > dealer.tally():
            result, text = "win", ":) you win"
        else:
            result, text = "loss", ":( you lose"
        print(text)
        return result

    def show_score(self, score):
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"[wins {wins}] [losses {losses}] [draws {draws}]")

    def record(self, score, result):
        score[result] += 1

    def go_on(self):
        answer = ""
        while answer not in ["p", "q"]:
            answer = input("p = play on, q = quit >> ").lower()
        return answer == "p"

    def play_round(self, pack, score):
        print("~ ~ ~")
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
