# Blackjack with betting + five card charlie (stretch goals)
import random

STARTING_CREDITS = 500


class card:
    """A card"""

    def __init__(self, suit, rank):
        """Sets the suit and rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Returns the name"""
        return "{0} of {1}".format(self.rank, self.suit)


class deck:
    """A deck"""

    def __init__(self):
        """Makes the 52 cards"""
        suit_list = ["Diamonds", "Hearts", "Spades", "Clubs"]
        rank_list = list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]
        self.card_list = [card(suit, rank) for rank in rank_list for suit in suit_list]

    def shuffle(self):
        """Shuffles the cards"""
        random.shuffle(self.card_list)

    def draw(self):
        """Draws the top card"""
        top_card = self.card_list[0]
        self.card_list.remove(top_card)
        return top_card


class hand:
    """A hand"""

    def __init__(self, owner="Player"):
        """Sets the owner"""
        self.owner = owner
        self.holding = []

    def __len__(self):
        """Number of cards, for charlie"""
        return len(self.holding)

    def add(self, card):
        """Adds a card"""
        self.holding.append(card)

    def showFirst(self):
        """Prints the first card"""
        print(self.holding[0].cardInfo())

    def cardList(self):
        """Prints the cards"""
        print(" & ".join(item.cardInfo() for item in self.holding))

    def showHand(self):
        """Prints the hand"""
        print(self.owner, "->", end=" ")
        self.cardList()
        print("Hand value:", self.tally())

    def tally(self):
        """Returns the value"""
        value = 0
        found_ace = False
        for item in self.holding:
            if item.rank == "Ace":
                found_ace = True
                value += 11
            elif item.rank in ("Jack", "Queen", "King"):
                value += 10
            else:
                value += item.rank
        if found_ace and value > 21:
            value -= 10
        return value


class Game:
    """Keeps everything together so I dont need globals"""

    def __init__(self):
        """Sets up the money and the score"""
        self.credits = STARTING_CREDITS
        self.bet = 0
        self.wins = self.losses = self.pushes = 0
        self.use_bets = input("Turn on betting? (Y/N): ").upper() == "Y"

    def place_bet(self):
        """Moves the bet onto the table"""
        print("Credits:", self.credits)
        amount = input("Place your bet: ")
        while not amount.isdigit() or int(amount) > self.credits:
            amount = input("Invalid. Place your bet: ")
        self.bet = int(amount)
        self.credits -= self.bet

    def deal(self):
        """Starts the round"""
        self.shoe = deck()
        self.shoe.shuffle()
        self.player = hand()
        self.dealer = hand("Dealer")
        while len(self.player) < 2:
            self.player.add(self.shoe.draw())
            self.dealer.add(self.shoe.draw())
        self.show_table()

    def show_table(self):
        """Prints both sides of the table"""
        print("=" * 30)
        self.dealer.showHand()
        self.player.showHand()

    def player_moves(self):
        """Hit or stand"""
        while self.player.tally() < 21 and len(self.player) < 5:
            action = input("HIT or STAND (H/S): ").upper()
            if action == "S":
                break
            if action == "H":
                self.player.add(self.shoe.draw())
                self.show_table()

    def dealer_moves(self):
        """Dealer goes to 17"""
        while self.dealer.tally() < 17:
            self.dealer.add(self.shoe.draw())
        self.show_table()

    def win(self, reason):
        """Pays the player"""
        print(reason, "You win!")
        self.wins += 1
        self.credits += self.bet

    def settle(self):
        """Works out the winner"""
        mine = self.player.tally()
        house = self.dealer.tally()
        if len(self.player) == 5:
            self.win("Five card Charlie!")
        elif house > 21:
            self.win("Dealer busts!")
        elif mine > 21 or mine < house:
            print("House wins.")
            self.losses += 1
        elif mine > house:
            self.win("High hand!")
        else:
            print("Push.")
            self.pushes += 1

    def run(self):
        """Main loop"""
        while self.credits > 0:
            if self.use_bets:
                self.place_bet()
            self.deal()
            self.player_moves()
            self.dealer_moves()
            self.settle()
            print(f"Record: {self.wins}W-{self.losses}L-{self.pushes}D")
            if input("Next hand? (Y/N): ").upper() == "N":
                break
        print("Game over.")


game = Game()
game.run()
