"""My blackjack game"""
import random


class card:
    def __init__(self, suit, rank):
        """saves the suit and rank"""
        self.info = {"suit": suit, "rank": rank}

    def cardInfo(self):
        """returns them as words"""
        return f"{self.info['rank']} of {self.info['suit']}"


class deck:
    def __init__(self):
        """makes the 52 cards"""
        ranks = [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]
        self.cards = []
        for suit in ["Diamonds", "Hearts", "Spades", "Clubs"]:
            self.cards = self.cards + [card(suit, rank) for rank in ranks]

    def shuffle(self):
        """shuffles them"""
        random.shuffle(self.cards)

    def draw(self):
        """takes one off"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """makes the hand"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """puts a card in"""
        self.cards.append(card)

    def showFirst(self):
        """shows the top card"""
        print(f"{self.owner} top card... {self.cards[0].cardInfo()}")

    def cardList(self):
        """shows each card"""
        for item in self.cards:
            print("..." + item.cardInfo())

    def showHand(self):
        """shows the hand and points"""
        print(f"{self.owner} cards")
        self.cardList()
        print(f"{self.tally()} points")

    def tally(self):
        """adds up the points"""
        ranks = [item.info["rank"] for item in self.cards]
        points = 0
        for rank in ranks:
            if rank == "Ace":
                points += 11
            else:
                points += 10 if isinstance(rank, str) else rank
        aces = ranks.count("Ace")
        while aces and points > 21:
            points, aces = points - 10, aces - 1
        return points


def get_move():
    """asks for a move, starts over if it is not valid"""
    move = input("Do you HIT or STAND? ").upper()
    if move in ["HIT", "H", "STAND", "S"]:
        return move
    print("Not valid, let's try that again")
    get_move()


def player_plays(cards, player):
    """gives cards while the move is hit"""
    while player.tally() < 21 and get_move().startswith("H"):
        player.add(cards.draw())
        player.showHand()


def dealer_plays(cards, dealer):
    """dealer goes to 17"""
    while dealer.tally() < 17:
        dealer.add(cards.draw())


def one_round(wins, losses, draws):
    """plays a round and gives back the new score"""
    cards = deck()
    cards.shuffle()
    dealer, player = hand("Dealer"), hand()
    for who in dealer, dealer, player, player:
        who.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() != 21:
        player_plays(cards, player)
        dealer_plays(cards, dealer)
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        print("You LOST")
        return wins, losses + 1, draws
    if player.tally() == dealer.tally():
        print("You TIED")
        return wins, losses, draws + 1
    print("You WON")
    return wins + 1, losses, draws


def main():
    """loops the rounds"""
    score = (0, 0, 0)
    while True:
        score = one_round(*score)
        print("(wins, losses, draws) =", score)
        if input("Go again, YES or NO? ").upper() in ["NO", "N"]:
            break


if __name__ == "__main__":
    main()
