import random
import time

# i didnt get the classes so i did it this way it still works

print("=====================")
print("     BLACK JACK")
print("=====================")
name = input("Whats your name? ")
print("Good luck " + name)

cards = [2,3,4,5,6,7,8,9,10,10,10,10,11]
wins = 0
loses = 0
play = "y"

while play == "y":
    card1 = random.choice(cards)
    card2 = random.choice(cards)
    dcard1 = random.choice(cards)
    dcard2 = random.choice(cards)
    total = card1 + card2
    dtotal = dcard1 + dcard2

    print("")
    print("The dealer got a", dcard1)
    print("You got a", card1, "and a", card2)
    print("Your total is", total)

    done = False
    while done == False:
        if total >= 21:
            done = True
        else:
            hit = input("Hit or Stand? ")
            if hit == "Hit" or hit == "hit" or hit == "h":
                card3 = random.choice(cards)
                if card3 == 11 and total > 10:
                    card3 = 1
                total = total + card3
                print("You got a", card3)
                print("Your total is", total)
            else:
                done = True

    if total > 21:
        print("BUST you lose")
        loses = loses + 1
    elif total == 21:
        print("21!!! you win")
        wins = wins + 1
    else:
        print("The dealers other card was", dcard2)
        while dtotal < 17:
            time.sleep(.2)
            dcard3 = random.choice(cards)
            dtotal = dtotal + dcard3
            print("The dealer got a", dcard3)
        print("Dealers total is", dtotal)
        if dtotal > 21:
            print("Dealer bust you win")
            wins = wins + 1
        elif dtotal > total:
            print("you lose")
            loses = loses + 1
        elif dtotal < total:
            print("you win")
            wins = wins + 1
        else:
            print("its a tie")

    print("wins:", wins, "loses:", loses)
    play = input("Play again? y/n ")

print("bye " + name)
