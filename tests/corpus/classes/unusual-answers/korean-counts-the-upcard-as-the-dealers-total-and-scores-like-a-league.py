"""Blackjack lab."""

import random

SUITS = ["하트", "다이아몬드", "클로버", "스페이드"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "J", "Q", "K"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        # Remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Return the name of this card
        return f"{self.rank} {self.suit}"

    def points(self):
        # Return what the card counts, with an ace as 1
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        # Make all 52 cards
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # Put the cards in a random order
        random.shuffle(self.cards)

    def draw(self):
        # Take one card out and return it
        return self.cards.pop()


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        # Start an empty hand for this owner
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Take one more card
        self.cards.append(card)

    def names(self):
        # Return the names of the cards as one string
        return ", ".join(held.cardInfo() for held in self.cards)

    def showFirst(self):
        # Print only the first card
        print(f"{self.owner} 공개 카드: {self.cards[0].cardInfo()}")

    def cardList(self):
        # Print all of the cards
        print(self.names())

    def showHand(self):
        # Print the owner, the cards and the tally
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"합계: {self.tally()}")

    def tally(self):
        # Return the best value of the hand
        total = sum(held.points() for held in self.cards)
        # Only one ace can ever count as 11.
        if total <= 11 and any(held.points() == 1 for held in self.cards):
            total += 10
        return total


def is_natural(held):
    # Tell whether a hand is 21 on two cards
    return len(held.cards) == 2 and held.tally() == 21


def fresh_deck():
    # Return a shuffled deck
    shoe = deck()
    shoe.shuffle()
    return shoe


def deal(shoe):
    # Give two cards to each side and return the hands
    player = hand("플레이어")
    dealer = hand("딜러")
    for _ in range(2):
        dealer.add(shoe.draw())
        player.add(shoe.draw())
    return player, dealer


def show_table(player, dealer):
    # Show what the player may see after the deal
    dealer.showFirst()
    upcard = dealer.cards[0].points()
    print(f"딜러 합계: {11 if upcard == 1 else upcard} (보이는 카드만)")
    player.showHand()


def ask(question, allowed):
    # Keep asking until the answer is an allowed one
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("다시 입력하세요.")
        answer = input(question).strip().lower()
    return answer


def ask_move():
    # Ask for a move and return True for a hit
    return ask("히트(h) 스탠드(s): ", ["h", "s"]) == "h"


def take_hit(shoe, player):
    # Give the player a card and show what happened
    drawn = shoe.draw()
    player.add(drawn)
    print("받은 카드:", drawn.cardInfo())
    player.showHand()


def player_turn(shoe, player):
    # Let the player hit until a stand, 21 or a bust
    while player.tally() < 21 and ask_move():
        take_hit(shoe, player)


def dealer_turn(shoe, dealer):
    # Draw for the dealer while below 17
    while dealer.tally() < 17:
        dealer.add(shoe.draw())


def find_result(player, dealer):
    # Work out how the round went for the player
    mine, theirs = player.tally(), dealer.tally()
    # A bust loses no matter what the dealer has.
    if mine > 21:
        return "loss"
    if is_natural(player) and not is_natural(dealer):
        return "win"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def reveal(dealer):
    # Show how the round ended up
    dealer.showHand()


def announce(result):
    # Say who won
    messages = {
        "win": "이겼습니다!",
        "loss": "졌습니다.",
        "draw": "비겼습니다.",
    }
    print(messages[result])


def print_score(score):
    # Print the results so far
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"{wins + losses + draws}전 {wins}승 {draws}무 {losses}패")


def ask_to_continue():
    # Ask whether to go on
    return ask("계속할까요? (y/n) ", ["y", "n"]) == "y"


def goodbye():
    # Finish the game
    print("안녕히 가세요.")


def one_round(shoe):
    # Play one round and return its result
    player, dealer = deal(shoe)
    show_table(player, dealer)
    player_turn(shoe, player)
    if player.tally() < 21:
        dealer_turn(shoe, dealer)
    result = find_result(player, dealer)
    reveal(dealer)
    announce(result)
    return result


def main():
    # Play rounds until the player quits
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing:
        print()
        result = one_round(fresh_deck())
        score[result] += 1
        print_score(score)
        playing = ask_to_continue()
    goodbye()


if __name__ == "__main__":
    main()
