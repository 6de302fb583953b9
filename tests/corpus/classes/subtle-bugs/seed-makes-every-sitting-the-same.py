import random


class card:
    # Запоминает масть и ранг.
    def __init__(self, suit, rank):
        self.mySuit = suit
        self.myRank = rank

    # Возвращает название карты.
    def cardInfo(self):
        return str(self.myRank) + " " + str(self.mySuit)


class deck:
    # Создаёт всю колоду.
    def __init__(self):
        self.allCards = []
        for suit in ["Черви", "Бубны", "Трефы", "Пики"]:
            for number in range(2, 11):
                self.allCards.append(card(suit, number))
            for picture in ["Валет", "Дама", "Король", "Туз"]:
                self.allCards.append(card(suit, picture))

    # Перемешивает все карты.
    def shuffle(self):
        random.shuffle(self.allCards)

    # Берёт одну карту.
    def draw(self):
        nextCard = self.allCards.pop()
        return nextCard


class hand:
    # Начинает без карт.
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # Добавляет карту в руку.
    def add(self, card):
        self.cards.append(card)

    # Показывает первую карту.
    def showFirst(self):
        print("(" + self.owner + ") " + self.cards[0].cardInfo())

    # Показывает все карты.
    def cardList(self):
        for i in range(len(self.cards)):
            print(" * " + self.cards[i].cardInfo())

    # Показывает имя, карты и очки.
    def showHand(self):
        print("(" + self.owner + ")")
        self.cardList()
        print(" Очки: " + str(self.tally()))

    # Считает очки руки.
    def tally(self):
        count = 0
        numAces = 0
        for thisCard in self.cards:
            if thisCard.myRank == "Туз":
                numAces = numAces + 1
            elif thisCard.myRank in ["Валет", "Дама", "Король"]:
                count = count + 10
            else:
                count = count + int(thisCard.myRank)
        count = count + numAces
        if numAces > 0 and count + 10 <= 21:
            count = count + 10
        return count


# Играет один раунд и возвращает очки игрока и дилера.
def play_round():
    koloda = deck()
    koloda.shuffle()
    igrok, diler = hand("Игрок"), hand("Дилер")
    for ruka in [diler, igrok, diler, igrok]:
        ruka.add(koloda.draw())
    diler.showFirst()
    igrok.showHand()
    while igrok.tally() < 21 and input("Взять карту - 1, хватит - 0: ") == "1":
        igrok.add(koloda.draw())
        igrok.showHand()
    while igrok.tally() < 21 and diler.tally() < 17:
        diler.add(koloda.draw())
    diler.showHand()
    return igrok.tally(), diler.tally()


# Запускает генератор случайных чисел и ведёт счёт.
def main():
    random.seed(21)
    wins = losses = draws = 0
    while True:
        mine, other = play_round()
        if mine == other:
            draws += 1
            print("Ничья.")
        elif mine > 21 or mine < other <= 21:
            losses += 1
            print("Вы проиграли.")
        else:
            wins += 1
            print("Вы выиграли!")
        print("Победы:", wins, "Поражения:", losses, "Ничьи:", draws)
        if input("Играть ещё - 1, выход - 0: ") == "0":
            break


if __name__ == "__main__":
    main()
