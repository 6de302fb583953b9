import random

# ---------- CARD ----------
class card:
    def __init__(self, suit, rank):
        """Makes a card!"""
        self.the_suit = suit
        self.the_rank = rank

    def cardInfo(self):
        """Tells you what card it is"""
        return f"{self.the_rank} of {self.the_suit}"

# ---------- DECK ----------
class deck:
    def __init__(self):
        """Makes the deck!"""
        self.the_cards = []
        for suit in ["Hearts ♥", "Diamonds ♦", "Clubs ♣", "Spades ♠"]:
            for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]:
                new_card = card(suit, rank)
                self.the_cards.append(new_card)

    def shuffle(self):
        """Shuffles the deck"""
        random.shuffle(self.the_cards)

    def draw(self):
        """Draws one card off the deck"""
        return self.the_cards.pop()

# ---------- HAND ----------
class hand:
    def __init__(self, owner="Player"):
        """Makes an empty hand!"""
        self.the_owner = owner
        self.the_cards = []

    def add(self, card):
        """Adds the card to the hand"""
        self.the_cards.append(card)

    def showFirst(self):
        """Shows the face up card"""
        print(f"👀 {self.the_owner}'s face up card: {self.the_cards[0].cardInfo()}")

    def cardList(self):
        """Lists out the cards"""
        for c in self.the_cards:
            print(f"   • {c.cardInfo()}")
            return

    def showHand(self):
        """Shows the whole hand"""
        names = [c.cardInfo() for c in self.the_cards]
        print(f"🃏 {self.the_owner}'s cards: {' + '.join(names)}")
        print(f"🧮 {self.the_owner}'s total: {self.tally()}")

    def tally(self):
        """Counts the points, aces get done last"""
        points = 0
        ace_found = False
        for c in self.the_cards:
            if c.the_rank.isdigit():
                points = points + int(c.the_rank)
            elif c.the_rank == "Ace":
                points = points + 1
                ace_found = True
            else:
                points = points + 10
        if ace_found and points <= 11:
            return points + 10
        return points

# ---------- GAME ----------
def my_turn(my_hand, my_deck):
    """Hit or stand"""
    while my_hand.tally() < 21:
        decision = input("Hit or stand? (h/s) ")
        if decision == "s":
            break
        else:
            my_hand.add(my_deck.draw())
            my_hand.showHand()

def their_turn(their_hand, my_deck):
    """Dealer draws up to 17"""
    while their_hand.tally() < 17:
        their_hand.add(my_deck.draw())
        print("The dealer grabs a card...")

def main():
    """The actual game!"""
    print("✨ Welcome to Blackjack! ✨")
    wins = 0
    losses = 0
    draws = 0
    while True:
        my_deck = deck()
        my_deck.shuffle()
        my_hand = hand()
        their_hand = hand("Dealer")
        for number in range(2):
            my_hand.add(my_deck.draw())
            their_hand.add(my_deck.draw())
        their_hand.showFirst()
        my_hand.showHand()
        my_turn(my_hand, my_deck)
        if my_hand.tally() < 21:
            their_turn(their_hand, my_deck)
        their_hand.showHand()

        if my_hand.tally() > 21:
            print("💥 Oh no, you busted! You lose!")
            losses = losses + 1
        elif their_hand.tally() > 21 or my_hand.tally() > their_hand.tally():
            print("🎉 Yay, you win!")
            wins = wins + 1
        elif my_hand.tally() == their_hand.tally():
            print("🤝 It's a tie!")
            draws = draws + 1
        else:
            print("😢 Aw, you lose!")
            losses = losses + 1
        print(f"Wins: {wins} ~ Losses: {losses} ~ Draws: {draws}")

        one_more = input("Play again? (y/n) ")
        if one_more == "y" or "Y":
            print("Here we go again!\n")
        else:
            print("Bye bye!")
            break

if __name__ == "__main__":
    main()
