import random

############### classes for the lab ###############

class card:
    def __init__(self, suit, rank):
        """Saves suit and rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Gives the name of the card"""
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        """Makes the cards"""
        self.all_cards = []
        for suit in "Clubs Hearts Spades Diamonds".split():
            self.all_cards.extend(card(suit, rank) for rank in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split())

    def shuffle(self):
        """Shuffles them"""
        random.shuffle(self.all_cards)

    def draw(self):
        """Takes one out"""
        return self.all_cards.pop()

class hand:
    def __init__(self, owner="Player"):
        """Empty hand"""
        self.owner = owner
        self.my_cards = []

    def add(self, card):
        """Adds a card"""
        self.my_cards.append(card)

    def showFirst(self):
        """Shows card one"""
        print(self.my_cards[0].cardInfo())

    def cardList(self):
        """Shows all cards"""
        for item in self.my_cards:
            print(item.cardInfo())

    def showHand(self):
        """Shows everything"""
        print(self.owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        """Turns the cards into numbers and scores them"""
        faces = {"Jack": 10, "Queen": 10, "King": 10, "Ace": 11}
        return calculate_score([faces.get(item.rank) or int(item.rank) for item in self.my_cards])

############### the game ###############

record = {"win": 0, "lose": 0, "draw": 0}

def deal_card():
    """Returns a random card"""
    return random.choice([11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10])

def calculate_score(cards):
    """Takes a list of numbers and returns the score"""
    while 11 in cards and sum(cards) > 21:
        cards.remove(11)
        cards.append(1)
    return sum(cards)

def compare(user_score, computer_score):
    """Works out the result"""
    if user_score > 21:
        return "lose"
    elif user_score == computer_score:
        return "draw"
    elif computer_score > 21 or user_score > computer_score:
        return "win"
    else:
        return "lose"

def play_game():
    """One game"""
    user_cards = [deal_card(), deal_card()]
    computer_cards = [deal_card(), deal_card()]
    is_game_over = False
    while not is_game_over:
        user_score = calculate_score(user_cards)
        print(f"   Your cards: {user_cards}, current score: {user_score}")
        print(f"   Computer's first card: {computer_cards[0]}")
        if user_score >= 21:
            is_game_over = True
        elif input("Type 'y' to get another card, type 'n' to pass: ") == "y":
            user_cards.append(deal_card())
        else:
            is_game_over = True
    # computer only needs to play if we stopped under 21
    while user_score < 21 and calculate_score(computer_cards) < 17:
        computer_cards.append(deal_card())
    computer_score = calculate_score(computer_cards)
    print(f"   Computer's final hand: {computer_cards}, final score: {computer_score}")
    result = compare(user_score, computer_score)
    record[result] += 1
    print(f"You {result}")
    print(f"Wins: {record['win']} Losses: {record['lose']} Draws: {record['draw']}")

if __name__ == "__main__":
    while input("Do you want to play a game of Blackjack? Type 'y' or 'n': ") == "y":
        play_game()
