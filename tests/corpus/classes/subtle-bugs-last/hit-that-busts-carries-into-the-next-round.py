# Blackjack (21)
import random

SUITS = ["Spader", "Hjärter", "Ruter", "Klöver"]
ACE = 1
RANKS = range(1, 14)
hitting = False


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        names = {1: "A", 11: "J", 12: "Q", 13: "K"}
        return f"{names.get(self.rank, self.rank)} {self.suit}"

    def value(self):
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        mixed = []
        while self.cards:
            mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        self.cards = mixed

    def draw(self):
        return self.cards.pop(0)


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
        print(self.owner + ":")
        self.cardList()
        print("Summa:", self.tally())

    def tally(self):
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


class Game:
    def deal(self, lek):
        givare = hand("Givare")
        spelare = hand("Spelare")
        spelare.add(lek.draw())
        spelare.add(lek.draw())
        givare.add(lek.draw())
        givare.add(lek.draw())
        return spelare, givare

    def show_table(self, spelare, givare):
        spelare.showHand()
        print()
        givare.showFirst()

    def wants_card(self):
        svar = input("[T]a kort eller [S]tanna? ").lower().strip()
        if svar == "t":
            return True
        if svar == "s":
            return False
        print("Förstår inte.")
        return self.wants_card()

    def player_turn(self, lek, spelare, givare):
        global hitting
        while spelare.tally() < 21:
            if hitting:
                spelare.add(lek.draw())
                spelare.showHand()
            if spelare.tally() < 21:
                hitting = self.wants_card()
                if not hitting:
                    break

    def dealer_turn(self, lek, givare):
        while givare.tally() < 17:
            print("Givaren drar.")
            givare.add(lek.draw())

    def natural(self, held):
        return len(held.cards) == 2 and held.tally() == 21

    def decide(self, spelare, givare):
        if spelare.tally() > 21:
            utfall, text = "loss", "Tjock, du förlorar."
        elif givare.tally() > 21:
            utfall, text = "win", "Givaren blev tjock, du vinner!"
        elif spelare.tally() == givare.tally():
            utfall, text = "draw", "Oavgjort."
        elif spelare.tally() > givare.tally():
            utfall, text = "win", "Du vinner!"
        else:
            utfall, text = "loss", "Du förlorar."
        print(text)
        return utfall

    def show_score(self, resultat):
        wins, losses, draws = resultat["win"], resultat["loss"], resultat["draw"]
        print(f"Vinster: {wins} Förluster: {losses} Oavgjorda: {draws}")

    def record(self, resultat, utfall):
        resultat[utfall] += 1

    def go_on(self):
        svar = ""
        while svar not in ["j", "n"]:
            svar = input("Spela igen? (j/n) ").lower()
        return svar == "j"

    def play_round(self, lek, resultat):
        print("Ny giv")
        spelare, givare = self.deal(lek)
        self.show_table(spelare, givare)
        self.player_turn(lek, spelare, givare)
        if spelare.tally() <= 21 and not self.natural(spelare):
            self.dealer_turn(lek, givare)
        givare.showHand()
        utfall = self.decide(spelare, givare)
        self.record(resultat, utfall)
        self.show_score(resultat)

    def main(self):
        resultat = dict(win=0, loss=0, draw=0)
        lek = deck()
        lek.shuffle()
        running = True
        while running:
            if len(lek.cards) < 26:
                lek = deck()
                lek.shuffle()
            self.play_round(lek, resultat)
            running = self.go_on()


if __name__ == "__main__":
    Game().main()
