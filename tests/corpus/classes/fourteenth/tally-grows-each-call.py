"""
Intro to Programming, section 4
Blackjack
"""
import random

class card:
    def __init__(self, suit, rank):
        """Input: suit, rank. Output: none"""
        self.card_suit = suit
        self.card_rank = rank

    def cardInfo(self):
        """Input: none. Output: string with the card"""
        message = f"{self.card_rank} of {self.card_suit}"
        return message

class deck:
    def __init__(self):
        """Input: none. Output: none. Fills the deck"""
        self.deck_cards = []
        special = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
        for suit_name in ["Diamonds", "Hearts", "Clubs", "Spades"]:
            number = 2
            while number <= 14:
                self.deck_cards.append(card(suit_name, special.get(number, number)))
                number += 1

    def shuffle(self):
        """Input: none. Output: none. Mixes the deck"""
        random.shuffle(self.deck_cards)

    def draw(self):
        """Input: none. Output: a card"""
        last_card = self.deck_cards[-1]
        del self.deck_cards[-1]
        return last_card

class hand:
    def __init__(self, owner="Player"):
        """Input: owner name. Output: none"""
        self.hand_owner = owner
        self.hand_cards = []
        self.hand_total = 0

    def add(self, card):
        """Input: a card. Output: none"""
        self.hand_cards.append(card)

    def showFirst(self):
        """Input: none. Output: prints a card"""
        print(f"The {self.hand_owner}'s first card is the {self.hand_cards[0].cardInfo()}.")

    def cardList(self):
        """Input: none. Output: prints the cards"""
        for current_card in self.hand_cards:
            print("\t" + current_card.cardInfo())

    def showHand(self):
        """Input: none. Output: prints the hand"""
        print(f"The {self.hand_owner}'s cards are:")
        self.cardList()
        print(f"The {self.hand_owner}'s tally is {self.tally()}.")

    def tally(self):
        """Input: none. Output: value of the hand"""
        ace_counter = 0
        for current_card in self.hand_cards:
            if current_card.card_rank == "Ace":
                ace_counter += 1
                self.hand_total += 11
            elif current_card.card_rank in ["Jack", "Queen", "King"]:
                self.hand_total += 10
            else:
                self.hand_total += int(current_card.card_rank)
        while ace_counter > 0 and self.hand_total > 21:
            ace_counter -= 1
            self.hand_total -= 10
        return self.hand_total

def get_player_total(game_deck, player_hand):
    """Input: deck, hand. Output: what the player ended on"""
    player_hand.showHand()
    while player_hand.hand_total < 21:
        response = input("Please enter HIT or STAND: ").upper()
        if response == "STAND":
            break
        elif response == "HIT":
            player_hand.add(game_deck.draw())
            player_hand.showHand()
        else:
            print("Invalid response.")
    return player_hand.hand_total

def get_dealer_total(game_deck, dealer_hand, player_total):
    """Input: deck, hand, the player's total. Output: what the dealer ended on"""
    dealer_hand.showHand()
    while dealer_hand.hand_total < 17 and player_total < 21:
        dealer_hand.add(game_deck.draw())
        dealer_hand.showHand()
    return dealer_hand.hand_total

def main():
    """Input: none. Output: plays the game"""
    win_count = 0
    loss_count = 0
    draw_count = 0
    response = "YES"
    while response != "NO":
        game_deck = deck()
        game_deck.shuffle()
        player_hand = hand("Player")
        dealer_hand = hand("Dealer")
        for deal_number in range(2):
            dealer_hand.add(game_deck.draw())
            player_hand.add(game_deck.draw())
        dealer_hand.showFirst()
        player_total = get_player_total(game_deck, player_hand)
        dealer_total = get_dealer_total(game_deck, dealer_hand, player_total)
        # Decide the winner
        if player_total > 21:
            print("You have gone bust. You lose.")
            loss_count += 1
        elif player_total == dealer_total:
            print("The round is a draw.")
            draw_count += 1
        elif player_total > dealer_total or dealer_total > 21:
            print("You win the round.")
            win_count += 1
        else:
            print("You lose the round.")
            loss_count += 1
        print(f"You have {win_count} wins, {loss_count} losses and {draw_count} draws.")
        response = input("Would you like to play again? Please enter YES or NO: ").upper()

if __name__ == "__main__":
    main()
