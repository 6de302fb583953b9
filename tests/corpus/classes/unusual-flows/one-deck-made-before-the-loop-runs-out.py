"""My blackjack game"""
import random


class card:
    def __init__(self, suit, rank):
        """Gives the card a suit and rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Tells you the card"""
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """Gives the deck its cards"""
        numbers = list(range(2, 11))
        letters = ["Jack", "Queen", "King", "Ace"]
        self.cards = []
        for rank in numbers + letters:
            for suit in ["Hearts", "Diamonds", "Spades", "Clubs"]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Shuffles the deck"""
        random.shuffle(self.cards)

    def draw(self):
        """Gets the next card"""
        next_card = self.cards.pop(0)
        return next_card


class hand:
    def __init__(self, owner="Player"):
        """Gives the hand an owner"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Gives the hand a card"""
        self.cards.append(card)

    def showFirst(self):
        """Shows the top card"""
        print(f"{self.owner} is showing the {self.cards[0].cardInfo()}")

    def cardList(self):
        """Shows the cards"""
        for position, item in enumerate(self.cards):
            print("  " if position == 0 else "  and", item.cardInfo())

    def showHand(self):
        """Shows the cards with the owner and total"""
        print(f"{self.owner} has")
        self.cardList()
        print(f"Total = {self.tally()}")

    def tally(self):
        """Gets the total"""
        total = 0
        soft = 0
        for item in self.cards:
            match item.rank:
                case "Ace":
                    total += 11
                    soft += 1
                case "Jack" | "Queen" | "King":
                    total += 10
                case _:
                    total += item.rank
        while total > 21 and soft > 0:
            total -= 10
            soft -= 1
        return total


def deal(pack):
    """Starts a round"""
    pack.shuffle()  # shuffling makes it a new deck again
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return player, dealer


def ask_player(pack, player):
    """Lets the player hit"""
    while player.tally() < 21:
        match input("Do you hit or stand? ").lower():
            case "hit" | "h":
                player.add(pack.draw())
                player.showHand()
            case "stand" | "s":
                return


def run_dealer(pack, dealer):
    """Lets the dealer hit"""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def get_result(player_total, dealer_total):
    """Works out what happened"""
    if player_total > 21:
        return "lose"
    if dealer_total > 21 or player_total > dealer_total:
        return "win"
    return "tie" if player_total == dealer_total else "lose"


def main():
    """Plays until they say no"""
    pack = deck()
    counts = {"win": 0, "lose": 0, "tie": 0}
    while True:
        player, dealer = deal(pack)
        if dealer.tally() != 21:
            ask_player(pack, player)
        if player.tally() < 21:
            run_dealer(pack, dealer)
        dealer.showHand()
        result = get_result(player.tally(), dealer.tally())
        counts[result] += 1
        print(f"You {result}!")
        print(f"Wins: {counts['win']}  Losses: {counts['lose']}  Ties: {counts['tie']}")
        if input("Deal again? (yes/no) ").lower() in ("no", "n"):
            break


if __name__ == "__main__":
    main()
