import random

############### PART 1: classes ###############

class card:
  def __init__(self, suit, rank):
    """Sets the suit and the rank"""
    self.the_suit = suit
    self.the_rank = rank

  def cardInfo(self):
    """Returns the card's name"""
    return f"{self.the_rank} ({self.the_suit})"

class deck:
  def __init__(self):
    """Creates the 52 cards"""
    self.card_list = []
    for the_rank in "2,3,4,5,6,7,8,9,10,Jack,Queen,King,Ace".split(","):
      for the_suit in "Hearts,Clubs,Diamonds,Spades".split(","):
        self.card_list.append(card(suit=the_suit, rank=the_rank))

  def shuffle(self):
    """Shuffles the 52 cards"""
    random.shuffle(self.card_list)

  def draw(self):
    """Returns the last card"""
    return self.card_list.pop()

class hand:
  def __init__(self, owner="Player"):
    """Creates an empty hand"""
    self.the_owner = owner
    self.in_hand = []

  def add(self, card):
    """Adds to the hand"""
    self.in_hand.append(card)

  def showFirst(self):
    """Prints the first card"""
    print(f"{self.in_hand[0].cardInfo()}")

  def cardList(self):
    """Prints the cards"""
    for item in self.in_hand:
      print(f"{item.cardInfo()}")

  def showHand(self):
    """Prints the owner, cards and tally"""
    print(f"Owner: {self.the_owner}")
    self.cardList()
    print(f"Tally: {self.tally()}")

  def tally(self):
    """Returns the tally"""
    numbers = []
    for item in self.in_hand:
      if item.the_rank == "Ace":
        numbers.append(11)
      elif item.the_rank.isalpha():
        numbers.append(10)
      else:
        numbers.append(int(item.the_rank))
    return calculate_score(numbers)

############### PART 2: game (based on a video) ###############

def new_shoe():
  """Returns a shuffled list to deal from"""
  shoe = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10] * 4
  random.shuffle(shoe)
  return shoe

def calculate_score(cards):
  """Take a list of cards and return the score"""
  cards = list(cards)
  while 11 in cards and sum(cards) > 21:
    cards.remove(11)
    cards.append(1)
  return sum(cards)

def compare(user_score, computer_score):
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
  shoe = new_shoe()
  user_cards = [shoe.pop(), shoe.pop()]
  computer_cards = [shoe.pop(), shoe.pop()]
  is_game_over = False

  while not is_game_over:
    user_score = calculate_score(user_cards)
    print(f"   Your cards: {user_cards}, current score: {user_score}")
    print(f"   Computer's first card: {computer_cards[0]}")
    if user_score >= 21:
      is_game_over = True
    elif input("Type 'y' to get another card, type 'n' to pass: ").lower() == "y":
      user_cards.append(shoe.pop())
    else:
      is_game_over = True

  while user_score < 21 and calculate_score(computer_cards) < 17:
    computer_cards.append(shoe.pop())

  print(f"   Your final hand: {user_cards}, final score: {user_score}")
  print(f"   Computer's final hand: {computer_cards}, final score: {calculate_score(computer_cards)}")
  print(compare(user_score, calculate_score(computer_cards)))

while input("Do you want to play a game of Blackjack? Type 'y' or 'n': ").lower() == "y":
  play_game()
