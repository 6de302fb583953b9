# Blackjack (21)
import random

SUITS = ["Pik", "Herz", "Karo", "Kreuz"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} {self.suit}"

    def value(self):
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        self.cards = random.sample(self.cards, len(self.cards))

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
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Punkte:" + " " + str(self.tally()))

    def tally(self):
        total = sum(item.value() for item in self.cards)
        for item in self.cards:
            if item.rank == ACE and total > 21:
                total -= item.value()
        return total


class Game:
    def deal(self, stapel):
        spieler = hand("Spieler")
        geber = hand("Geber")
        for _ in range(2):
            spieler.add(stapel.draw())
            geber.add(stapel.draw())
        return spieler, geber

    def show_table(self, spieler, geber):
        spieler.showHand()
        print()
        geber.showFirst()

    def wants_card(self):
        while True:
            antwort = input("[Z]iehen oder [H]alten? ").strip().lower()
            if antwort in ("z", "h"):
                return antwort == "z"
            print("Wie bitte?")

    def player_turn(self, stapel, spieler, geber):
        playing = spieler.tally() < 21
        while playing:
            if self.wants_card():
                spieler.add(stapel.draw())
                spieler.showHand()
                playing = spieler.tally() < 21
            else:
                playing = False

    def dealer_turn(self, stapel, geber):
        while geber.tally() <= 16:
            extra = stapel.draw()
            geber.add(extra)
            print("Der Geber zieht.", extra.cardInfo())

    def natural(self, held):
        return len(held.cards) == 2 and held.tally() == 21

    def decide(self, spieler, geber):
        mine, theirs = spieler.tally(), geber.tally()
        if mine > 21:
            print("Überkauft, du verlierst.")
            return "loss"
        if self.natural(spieler) and not self.natural(geber):
            print("Blackjack! Du gewinnst.")
            return "win"
        if theirs > 21:
            print("Geber überkauft, du gewinnst!")
            return "win"
        if mine > theirs:
            print("Du gewinnst!")
            return "win"
        if mine < theirs:
            print("Du verlierst.")
            return "loss"
        print("Unentschieden.")
        return "draw"

    def show_score(self, stand):
        wins, losses, draws = stand["win"], stand["loss"], stand["draw"]
        print(f"Siege: {wins} Niederlagen: {losses} Unentschieden: {draws}")

    def record(self, stand, ergebnis):
        stand[ergebnis] += 1

    def go_on(self):
        return input("Noch eine Runde? (j/n) ").strip().lower() != "n"

    def play_round(self, stapel, stand):
        print("Neue Runde")
        spieler, geber = self.deal(stapel)
        self.show_table(spieler, geber)
        self.player_turn(stapel, spieler, geber)
        if spieler.tally() <= 21 and not self.natural(spieler):
            self.dealer_turn(stapel, geber)
        geber.showHand()
        ergebnis = self.decide(spieler, geber)
        self.record(stand, ergebnis)
        self.show_score(stand)

    def main(self):
        stand = {"win": 0, "loss": 0, "draw": 0}
        while True:
            stapel = deck()
            stapel.shuffle()
            self.play_round(stapel, stand)
            if not self.go_on():
                break


if __name__ == "__main__":
    Game().main()
