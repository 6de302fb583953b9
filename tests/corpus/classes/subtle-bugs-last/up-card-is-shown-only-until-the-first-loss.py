# Lab: classes and Blackjack
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = "Ace"
RANKS = [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"] + [ACE]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

    def value(self):
        if self.rank == ACE:
            return 11
        if self.rank in ["Jack", "Queen", "King"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.pile = []
        for suit in SUITS:
            for rank in RANKS:
                self.pile.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.pile)

    def draw(self):
        top = self.pile[0]
        self.pile = self.pile[1:]
        return top


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.pile = []

    def add(self, card):
        self.pile.append(card)

    def showFirst(self):
        first = self.pile[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        for one in self.pile:
            print("   " + one.cardInfo())

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Hand value", self.tally())

    def tally(self):
        total = 0
        aces = 0
        for one in self.pile:
            total += one.value()
            if one.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


class Game:
    def start_hands(self, shoe):
        player, dealer = hand("Player"), hand("Dealer")
        for seat in (dealer, dealer, player, player):
            seat.add(shoe.draw())
        return player, dealer

    def ask_hit(self):
        answer = input("Your move (card / stop): ").lower()
        while answer != "card" and answer != "stop":
            print("Use one of the words in brackets.")
            answer = input("Your move (card / stop): ").lower()
        return answer == "card"

    def take_cards(self, shoe, player, dealer):
        while player.tally() < 21 and self.ask_hit():
            drawn = shoe.draw()
            player.add(drawn)
            print("New card:", drawn.cardInfo())
            player.showHand()

    def run_dealer(self, shoe, dealer):
        while dealer.tally() < 17:
            print("One more for the dealer.")
            dealer.add(shoe.draw())

    def is_blackjack(self, held):
        return len(held.pile) == 2 and held.tally() == 21

    def judge(self, player, dealer):
        if player.tally() > 21:
            result, text = "loss", "Player is bust. Winner: Dealer"
        elif dealer.tally() > 21:
            result, text = "win", "Dealer is bust. Winner: Player"
        elif player.tally() == dealer.tally():
            result, text = "draw", "No winner, it is a push"
        elif player.tally() > dealer.tally():
            result, text = "win", "Winner: Player"
        else:
            result, text = "loss", "Winner: Dealer"
        print(text)
        return result

    def show_score(self, score):
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"Record: {wins} wins, {losses} losses, {draws} pushes")

    def record(self, score, result):
        score[result] += 1

    def play_again(self):
        answer = ""
        while answer not in ["more", "quit"]:
            answer = input("What now (more / quit): ").lower()
        return answer == "more"

    def one_round(self, shoe, score):
        print("# Fresh hand #")
        player, dealer = self.start_hands(shoe)
        if score["loss"] == 0:
            print("Tip for beginners: look at this card before you choose.")
            dealer.showFirst()
        player.showHand()
        self.take_cards(shoe, player, dealer)
        if player.tally() <= 21 and not self.is_blackjack(player):
            self.run_dealer(shoe, dealer)
        dealer.showHand()
        self.record(score, self.judge(player, dealer))
        self.show_score(score)

    def main(self):
        score = {"win": 0, "loss": 0, "draw": 0}
        while True:
            shoe = deck()
            shoe.shuffle()
            self.one_round(shoe, score)
            if not self.play_again():
                break


if __name__ == "__main__":
    Game().main()
