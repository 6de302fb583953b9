# BLACKJACK CASINO!!! with the betting stretch goal
import random


class card:
    def __init__(self, suit, rank):
        """card constructor"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """the name of the card"""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """deck constructor"""
        self.cards = []
        ranks = ["A", "K", "Q", "J"] + [str(n) for n in range(2, 11)]
        for rank in ranks:
            for suit in ["Spades", "Hearts", "Clubs", "Diamonds"]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """mix up the cards"""
        random.shuffle(self.cards)

    def draw(self):
        """pull a card out"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """hand constructor"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """pick a card up"""
        self.cards.append(card)

    def showFirst(self):
        """show one card"""
        print(">>", self.owner, "reveals", self.cards[0].cardInfo())

    def cardList(self):
        """show the cards"""
        print("  ", " + ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        """show the cards with name and total"""
        print(">>", self.owner)
        self.cardList()
        print("   TOTAL:", self.tally())

    def tally(self):
        """get the total"""
        total = 0
        has_ace = False
        for c in self.cards:
            if c.rank == "A":
                has_ace = True
                total += 1
            elif c.rank in "KQJ":
                total += 10
            else:
                total += int(c.rank)
        if has_ace and total < 12:
            total += 10
        return total


def check_deck(shoe):
    """get a new deck when it is running low"""
    if len(shoe.cards) < 15:
        print("*** bringing in a new deck ***")
        shoe = deck()
        shoe.shuffle()


def get_bet(credits):
    """ask how much they want to bet"""
    while True:
        text = input("You have " + str(credits) + " credits. Your bet: ")
        if text.isdigit() and 0 < int(text) <= credits:
            return int(text)
        print("Bet from 1 to", credits)


def play_hand(shoe):
    """deal and let both sides play"""
    player = hand()
    dealer = hand("Dealer")
    for who in [player, player, dealer, dealer]:
        who.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21:
        choice = input("HIT (h) or STAND (s)? ").lower()
        if choice == "h":
            player.add(shoe.draw())
            player.showHand()
        if choice == "s":
            while dealer.tally() < 17:
                dealer.add(shoe.draw())
            break
    dealer.showHand()
    return player, dealer


def settle(player, dealer, bet, stats):
    """say who won and return the change in credits"""
    change = 0
    if dealer.tally() > 21:
        print("DEALER BUSTS!")
        stats["wins"] += 1
        change = bet
    if player.tally() > 21:
        print("BUST! YOU LOSE!")
        stats["losses"] += 1
        change = -bet
    elif player.tally() == dealer.tally():
        print("PUSH!")
        stats["draws"] += 1
    elif player.tally() > dealer.tally() or dealer.tally() > 21:
        print("YOU WIN!")
        stats["wins"] += 1
        change = bet
        # blackjack pays 3 to 2
        if player.tally() == 21 and len(player.cards) == 2:
            change = bet * 1.5
    else:
        print("YOU LOSE!")
        stats["losses"] += 1
        change = -bet
    return change


def main():
    """the casino"""
    print("$$$ WELCOME TO THE CASINO $$$")
    betting = input("Play with bets? (y/n) ").lower() == "y"
    credits = 100
    stats = {"wins": 0, "losses": 0, "draws": 0}
    shoe = deck()
    shoe.shuffle()
    while True:
        check_deck(shoe)
        bet = 0
        if betting:
            bet = get_bet(credits)
        player, dealer = play_hand(shoe)
        credits += settle(player, dealer, bet, stats)
        print("WINS", stats["wins"], "| LOSSES", stats["losses"], "| DRAWS", stats["draws"])
        if betting:
            print("CREDITS:", credits)
        if credits < 1:
            print("Out of credits, GAME OVER")
            break
        if input("DEAL again (d) or LEAVE (l)? ").lower() == "l":
            break


if __name__ == "__main__":
    main()
