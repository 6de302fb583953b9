import random


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return "{} of {}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        self.cards = []
        for suit in ["Hearts", "Spades", "Clubs", "Diamonds"]:
            for n in range(2, 11):
                self.cards.append(card(suit, str(n)))
            for face in ["Jack", "Queen", "King", "Ace"]:
                self.cards.append(card(suit, face))

    def shuffle(self):
        for i in range(len(self.cards) - 1, 0, -1):
            j = random.randint(0, i)
            self.cards[i], self.cards[j] = self.cards[j], self.cards[i]

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("{} first card: {}".format(self.owner, self.cards[0].cardInfo()))

    def cardList(self):
        for c in self.cards:
            print("*", c.cardInfo())

    def showHand(self):
        print("{} hand".format(self.owner))
        self.cardList()
        print("Tally: {}".format(self.tally()))

    def tally(self):
        total = 0
        soft = 0
        for c in self.cards:
            match c.rank:
                case "Ace":
                    total += 11
                    soft += 1
                case "Jack" | "Queen" | "King":
                    total += 10
                case _:
                    total += int(c.rank)
            while total > 21 and soft:
                total -= 10
                soft -= 1
        return total


def main():
    # I drew a flow chart first. Every box on it is a stage.
    won = lost = tied = 0
    stage = "deal"
    while stage != "end":
        match stage:
            case "deal":
                shoe = deck()
                shoe.shuffle()
                dealer = hand("Dealer")
                player = hand("Player")
                dealer.add(shoe.draw())
                player.add(shoe.draw())
                player.add(shoe.draw())
                dealer.add(shoe.draw())
                stage = "look"
            case "look":
                dealer.showFirst()
                player.showHand()
                if player.tally() > 21:
                    stage = "lose"
                elif player.tally() == 21:
                    stage = "compare" if len(player.cards) == 2 else "dealer"
                else:
                    stage = "ask"
            case "ask":
                typed = input("Hit (H) or Stand (S): ").upper()
                stage = {"H": "hit", "S": "dealer"}.get(typed, "look")
            case "hit":
                player.add(shoe.draw())
                stage = "look"
            case "dealer":
                if dealer.tally() < 17:
                    dealer.add(shoe.draw())
                else:
                    stage = "compare"
            case "compare":
                dealer.showHand()
                if dealer.tally() > 21 or dealer.tally() < player.tally():
                    stage = "win"
                elif dealer.tally() == player.tally():
                    stage = "tie"
                else:
                    stage = "lose"
            case "win":
                won += 1
                print(">>> Player wins")
                stage = "score"
            case "lose":
                lost += 1
                print(">>> Dealer wins")
                stage = "score"
            case "tie":
                tied += 1
                print(">>> Tie game")
                stage = "score"
            case "score":
                print("Player: {}   Dealer: {}   Ties: {}".format(won, lost, tied))
                typed = input("Continue (C) or Quit (Q): ").upper()
                stage = {"C": "deal", "Q": "end"}.get(typed, "score")


main()
