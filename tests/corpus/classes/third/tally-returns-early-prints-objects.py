import random


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return "{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        self.cards = []
        for suit in ["clubs", "diamonds", "hearts", "spades"]:
            for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a"]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.cards[0])

    def cardList(self):
        for c in self.cards:
            print(c.rank, c.suit)

    def showHand(self):
        print(self.owner)
        self.cardList()
        print("score is", self.tally())

    def tally(self):
        score = 0
        for c in self.cards:
            if c.rank == "a":
                score += 11
            elif c.rank in ["j", "q", "k"]:
                score += 10
            else:
                score += int(c.rank)
            return score


def main():
    wins = 0
    losses = 0
    draws = 0
    print("lets play blackjack")
    while True:
        cards = deck()
        cards.shuffle()
        player = hand()
        dealer = hand("Dealer")
        player.add(cards.draw())
        player.add(cards.draw())
        dealer.add(cards.draw())
        dealer.add(cards.draw())
        print("dealer card")
        dealer.showFirst()
        player.showHand()
        turn = input("hit or stay ")
        while turn == "hit":
            player.add(cards.draw())
            player.showHand()
            if player.tally() > 21:
                break
            turn = input("hit or stay ")
        # while dealer.tally() < 17:
        if dealer.tally() < 17:
            dealer.add(cards.draw())
        dealer.showHand()
        if player.tally() > 21 or dealer.tally() > player.tally():
            print("dealer won")
            losses += 1
        elif dealer.tally() == player.tally():
            print("draw")
            draws += 1
        else:
            print("you won")
            wins += 1
        print("wins", wins, "losses", losses, "draws", draws)
        if input("play more? yes or no ") == "no":
            break


if __name__ == "__main__":
    main()
