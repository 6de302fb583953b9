"""Blackjack against the dealer."""

import random
import time

SUITS = ["hertta", "ruutu", "risti", "pata"]
RANKS = ["ässä", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "jätkä", "rouva", "kuningas"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        # Remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Return the name of this card
        return f"{self.rank} / {self.suit}"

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
        return " | ".join(held.cardInfo() for held in self.cards)

    def showFirst(self):
        # Print only the first card
        print(f"{self.owner} näyttää: {self.cards[0].cardInfo()}")

    def cardList(self):
        # Print all of the cards
        print(self.names())

    def showHand(self):
        # Print the owner, the cards and the tally
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Summa: {self.tally()}")

    def tally(self):
        # Return the best value of the hand
        total = 0
        aces = 0
        for held in self.cards:
            if held.points() == 1:
                aces += 1
                total += 11
            else:
                total += held.points()
        # Turn aces from 11 into 1 until the hand fits.
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def is_natural(held):
    # Tell whether a hand is 21 on two cards
    return len(held.cards) == 2 and held.tally() == 21


def fresh_deck():
    # Return a shuffled deck
    pack = deck()
    pack.shuffle()
    return pack


def start_round(pack):
    # Give two cards to each side and return the hands
    player = hand("Pelaaja")
    dealer = hand("Jakaja")
    for _ in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    # Show what the player may see after the deal
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    # Keep asking until the answer is an allowed one
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("En ymmärtänyt. Odota hetki...")
        time.sleep(0.3)
        answer = input(question).strip().lower()
    return answer


def wants_hit():
    # Ask for a move and return True for a hit
    return ask("Otatko kortin? (k/e) ", ["k", "e"]) == "k"


def give_card(pack, player):
    # Give the player a card and show what happened
    drawn = pack.draw()
    player.add(drawn)
    print("Nostit:", drawn.cardInfo())
    player.showHand()


def player_turn(pack, player):
    # Let the player hit until a stand, 21 or a bust
    while player.tally() < 21 and wants_hit():
        give_card(pack, player)


def dealer_turn(pack, dealer):
    # Draw for the dealer while below 17
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def decide(player, dealer):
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
        "win": "Voitit!",
        "loss": "Hävisit.",
        "draw": "Tasapeli.",
    }
    print(messages[result])


def show_score(score):
    # Print the results so far
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Voitot: {wins} Häviöt: {losses} Tasapelit: {draws}")


def ask_to_continue():
    # Ask whether to go on
    return ask("Pelataanko uudestaan? (k/e) ", ["k", "e"]) == "k"


def goodbye(score):
    # Finish the game
    print(f"Pelasit {sum(score.values())} kierrosta. Kiitos pelistä!")
    raise SystemExit


def play_round(pack):
    # Play one round and return its result
    player, dealer = start_round(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    result = decide(player, dealer)
    reveal(dealer)
    announce(result)
    return result


def main():
    # Play rounds until the player quits
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing:
        print()
        result = play_round(fresh_deck())
        score[result] += 1
        show_score(score)
        playing = ask_to_continue()
    goodbye(score)


if __name__ == "__main__":
    main()
