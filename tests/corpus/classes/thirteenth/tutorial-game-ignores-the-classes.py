import random

############### Part 1: classes for the lab #####################

class card:
  def __init__(self, suit, rank):
    self.suit = suit
    self.rank = rank

  def cardInfo(self):
    return " of ".join([str(self.rank), self.suit])

class deck:
  def __init__(self):
    self.pack = []
    for rank in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]:
      for suit in ["Spades", "Diamonds", "Hearts", "Clubs"]:
        self.pack.append(card(suit=suit, rank=rank))

  def shuffle(self):
    random.shuffle(self.pack)

  def draw(self):
    drawn_card = self.pack.pop()
    return drawn_card

class hand:
  def __init__(self, owner="Player"):
    self.owner = owner
    self.hand_cards = []

  def add(self, card):
    self.hand_cards.append(card)

  def showFirst(self):
    first_card = self.hand_cards[0]
    print(first_card.cardInfo())

  def cardList(self):
    for each_card in self.hand_cards:
      print(each_card.cardInfo())

  def showHand(self):
    print(f"Owner: {self.owner}")
    self.cardList()
    print(f"Tally: {self.tally()}")

  def tally(self):
    numbers = []
    for each_card in self.hand_cards:
      if each_card.rank == "Ace":
        numbers.append(11)
      elif isinstance(each_card.rank, str):
        numbers.append(10)
      else:
        numbers.append(each_card.rank)
    return calculate_score(numbers)

############### Part 2: game (I followed an online course for this part) #####################

def deal_card():
  """Returns a random card."""
  cards = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
  return random.choice(cards)

def calculate_score(cards):
  """Take a list of cards and return the score"""
  #Hint 8: If the score is already over 21, remove the 11 and replace it with a 1.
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
  user_cards = []
  computer_cards = []
  is_game_over = False

  for _ in range(2):
    user_cards.append(deal_card())
    computer_cards.append(deal_card())

  while not is_game_over:
    user_score = calculate_score(user_cards)
    computer_score = calculate_score(computer_cards)
    print(f"   Your cards: {user_cards}, current score: {user_score}")
    print(f"   Computer's first card: {computer_cards[0]}")

    if user_score >= 21:
      is_game_over = True
    elif input("Type 'y' to get another card, type 'n' to pass: ") == "y":
      user_cards.append(deal_card())
    else:
      is_game_over = True

  #Hint 12: Once the user is done, it's time to let the computer play.
  while user_score < 21 and computer_score < 17:
    computer_cards.append(deal_card())
    computer_score = calculate_score(computer_cards)

  print(f"   Your final hand: {user_cards}, final score: {user_score}")
  print(f"   Computer's final hand: {computer_cards}, final score: {computer_score}")
  print(compare(user_score, computer_score))

while input("Do you want to play a game of Blackjack? Type 'y' or 'n': ") == "y":
  play_game()
