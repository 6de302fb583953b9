#blackjack
#i didnt really get the classes part so i did it with lists
import random

cards = [2,3,4,5,6,7,8,9,10,10,10,10,11]
wins = 0
loses = 0
ties = 0

print("Lets play BlackJack!!")
play = "yes"
while play == "yes":
    card1 = random.choice(cards)
    card2 = random.choice(cards)
    dcard1 = random.choice(cards)
    dcard2 = random.choice(cards)
    total = card1 + card2
    dtotal = dcard1 + dcard2

    print("")
    print("The dealer has a", dcard1)
    print("You got a", card1, "and a", card2)
    print("Your total is", total)

    if total == 21:
        print("BLACKJACK you win")
        wins = wins + 1
    else:
        hit = input("hit or stand? ")
        while hit == "hit":
            newcard = random.choice(cards)
            if newcard == 11 and total > 10:
                newcard = 1
            total = total + newcard
            print("You got a", newcard)
            print("Your total is", total)
            if total > 21:
                hit = "no"
            else:
                hit = input("hit or stand? ")

        if total > 21:
            print("You busted. you lose")
            loses = loses + 1
        else:
            print("The dealers other card is", dcard2)
            while dtotal < 16:
                newcard = random.choice(cards)
                dtotal = dtotal + newcard
                print("The dealer got a", newcard)
            print("The dealers total is", dtotal)
            if dtotal > 21:
                print("Dealer busted. you win")
                wins = wins + 1
            elif total > dtotal:
                print("you win")
                wins = wins + 1
            elif total < dtotal:
                print("you lose")
                loses = loses + 1
            else:
                print("tie")
                ties = ties + 1

    print("wins", wins)
    print("loses", loses)
    print("ties", ties)
    play = input("play again? (yes/no) ")

print("bye")
