import random

# ---------- part 1 the classes ----------

class card:
    def __init__(self, suit, rank):
        '''makes a card'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''tells you the card'''
        print(self.rank, "of", self.suit)

class deck:
    def __init__(self):
        '''makes a deck'''
        self.all = [card(s, r) for s in ["Clubs", "Spades", "Hearts", "Diamonds"] for r in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]]

    def shuffle(self):
        '''shuffles it'''
        random.shuffle(self.all)

    def draw(self):
        '''draws a card'''
        return self.all.pop()

class hand:
    def __init__(self, owner="Player"):
        '''makes a hand'''
        self.owner = owner
        self.all = []

    def add(self, card):
        '''adds a card'''
        self.all.append(card)

    def showFirst(self):
        '''shows the first one'''
        self.all[0].cardInfo()

    def cardList(self):
        '''shows all of them'''
        for thing in self.all:
            thing.cardInfo()

    def showHand(self):
        '''shows the hand'''
        print(self.owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        '''adds them up'''
        nums = []
        for thing in self.all:
            if thing.rank == "A":
                nums.append(11)
            elif thing.rank in "JQK":
                nums.append(10)
            else:
                nums.append(int(thing.rank))
        return calculate_score(nums)

# ---------- part 2 the game ----------
# (couldnt get it to go with the classes so this is how the online course does it)

def deal_card(pile):
    '''Returns the next card.'''
    return pile.pop()

def calculate_score(cards):
    '''Take a list of cards and return the score'''
    score = sum(cards)
    for n in range(cards.count(11)):
        if score > 21:
            score -= 10
    return score

def compare(user_score, computer_score):
    '''says who won'''
    if user_score > 21:
        return "You went over. You lose 😭"
    elif user_score == computer_score:
        return "Draw 🙃"
    elif computer_score > 21:
        return "Opponent went over. You win 😁"
    elif user_score > computer_score:
        return "You win 😃"
    else:
        return "You lose 😤"

def play_game():
    '''one game'''
    pile = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10] * 4
    random.shuffle(pile)
    user_cards = [deal_card(pile), deal_card(pile)]
    computer_cards = [deal_card(pile), deal_card(pile)]
    is_game_over = False

    while not is_game_over:
        user_score = calculate_score(user_cards)
        print(f"   Your cards: {user_cards}, current score: {user_score}")
        print(f"   Computer's first card: {computer_cards[0]}")
        if user_score >= 21:
            is_game_over = True
        elif input("Type 'y' to get another card, type 'n' to pass: ") == "y":
            user_cards.append(deal_card(pile))
        else:
            is_game_over = True

    blackjack = user_score == 21 and len(user_cards) == 2
    while not blackjack and calculate_score(computer_cards) < 17:
        computer_cards.append(deal_card(pile))

    computer_score = calculate_score(computer_cards)
    print(f"   Your final hand: {user_cards}, final score: {user_score}")
    print(f"   Computer's final hand: {computer_cards}, final score: {computer_score}")
    print(compare(user_score, computer_score))

while input("Do you want to play a game of Blackjack? Type 'y' or 'n': ") == "y":
    play_game()
