"""A console game of twenty-one."""
import random

SUITS = ["♠", "♥", "♦", "♣"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]
has_blackjack = False


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank}{self.suit}"

    def value(self):
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.pile = []
        for suit in SUITS:
            for rank in RANKS:
                self.pile.append(card(suit, rank))

    def shuffle(self):
        self.pile = random.sample(self.pile, len(self.pile))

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
        print(self.owner + ":", self.pile[0].cardInfo())

    def cardList(self):
        for one in self.pile:
            print("[" + one.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Count:", self.tally())

    def tally(self):
        low = sum(1 if one.rank == ACE else one.value() for one in self.pile)
        if low <= 11 and any(one.rank == ACE for one in self.pile):
            return low + 10
        return low


class Game:
    def start_hands(self, shoe):
        player, dealer = hand("Guest"), hand("Croupier")
        for seat in (dealer, dealer, player, player):
            seat.add(shoe.draw())
        return player, dealer

    def show_table(self, player, dealer):
        player.showHand()
        print()
        dealer.showFirst()

    def ask_hit(self):
        answer = input("Will you draw or stay? [d/s] ").lower().strip()
        if answer == "d":
            return True
        if answer == "s":
            return False
        print("I did not understand that.")
        return self.ask_hit()

    def take_cards(self, shoe, player, dealer):
        while player.tally() < 21 and self.ask_hit():
            drawn = shoe.draw()
            player.add(drawn)
            print("Here is the", drawn.cardInfo())
            player.showHand()

    def run_dealer(self, shoe, dealer):
        while dealer.tally() <= 16:
            extra = shoe.draw()
            dealer.add(extra)
            print("The croupier draws.", extra.cardInfo())

    def is_blackjack(self, held):
        return len(held.pile) == 2 and held.tally() == 21

    def judge(self, player, dealer):
        global has_blackjack
        mine, theirs = player.tally(), dealer.tally()
        if mine > 21:
            print("Over 21. You lost.")
            return "loss"
        if self.is_blackjack(player) and not self.is_blackjack(dealer):
            has_blackjack = True
            print("Blackjack, you won.")
            return "win"
        if theirs > 21:
            print("The croupier is over 21. You won.")
            return "win"
        if mine > theirs or (mine == theirs and has_blackjack):
            print("Congratulations, you won.")
            return "win"
        if mine < theirs:
            print("Sorry, you lost.")
            return "loss"
        print("Nobody wins, a tie.")
        return "draw"

    def show_score(self, score):
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"You have {wins} wins, {losses} losses and {draws} ties.")

    def record(self, score, result):
        score[result] += 1

    def play_again(self):
        answer = ""
        while answer not in ["y", "n"]:
            answer = input("Keep playing? [y/n] ").lower()
        return answer == "y"

    def one_round(self, shoe, score):
        print("The croupier deals.")
        player, dealer = self.start_hands(shoe)
        self.show_table(player, dealer)
        self.take_cards(shoe, player, dealer)
        if player.tally() <= 21 and not self.is_blackjack(player):
            self.run_dealer(shoe, dealer)
        dealer.showHand()
        result = self.judge(player, dealer)
        self.record(score, result)
        self.show_score(score)

    def main(self):
        print("BLACKJACK")
        score = {"win": 0, "loss": 0, "draw": 0}
        again = True
        while again:
            shoe = deck()
            shoe.shuffle()
            self.one_round(shoe, score)
            again = self.play_again()
            print()


if __name__ == "__main__":
    Game().main()
