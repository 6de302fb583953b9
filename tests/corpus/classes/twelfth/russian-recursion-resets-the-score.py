import random

masti = ['пик', 'червей', 'бубен', 'треф']
rangi = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Валет', 'Дама', 'Король', 'Туз']


class card:
    def __init__(self, suit, rank):
        self.mast = suit
        self.rang = rank

    def cardInfo(self):
        return self.rang + ' ' + self.mast


class deck:
    def __init__(self):
        self.koloda = [card(m, r) for r in rangi for m in masti]

    def shuffle(self):
        random.shuffle(self.koloda)

    def draw(self):
        return self.koloda.pop()


class hand:
    def __init__(self, owner="Player"):
        self.imya = owner
        self.karty = []

    def add(self, card):
        self.karty.append(card)

    def showFirst(self):
        print('Первая карта дилера:', self.karty[0].cardInfo())

    def cardList(self):
        print('; '.join(k.cardInfo() for k in self.karty))

    def showHand(self):
        print(self.imya, end=' - ')
        self.cardList()
        print('Очков: %d' % self.tally())

    def tally(self):
        # очки как в игре "21"
        ochki = {'Валет': 2, 'Дама': 3, 'Король': 4, 'Туз': 11}
        count = 0
        tuzy = 0
        for k in self.karty:
            count += ochki[k.rang] if k.rang in ochki else int(k.rang)
            tuzy += k.rang == 'Туз'
        while tuzy > 0 and count > 21:
            count -= 10
            tuzy -= 1
        return count


# ход игрока
def hod(igrok, koloda):
    if igrok.tally() >= 21:
        return
    choice = input('Будете брать карту? y/n\n')
    if choice == 'n':
        return
    if choice == 'y':
        igrok.add(koloda.draw())
        igrok.showHand()
    hod(igrok, koloda)


# сама игра
def igra():
    pobedy, porazheniya, nichyi = 0, 0, 0
    koloda = deck()
    koloda.shuffle()
    igrok, diler = hand('Игрок'), hand('Дилер')
    for ruka in igrok, igrok, diler, diler:
        ruka.add(koloda.draw())
    diler.showFirst()
    igrok.showHand()
    hod(igrok, koloda)
    while diler.tally() < 17 and igrok.tally() < 21:
        diler.add(koloda.draw())
    diler.showHand()
    a, b = igrok.tally(), diler.tally()
    if a > 21:
        print('Перебор, вы проиграли')
        porazheniya += 1
    elif a == b:
        print('Ничья')
        nichyi += 1
    elif b > 21 or a > b:
        print('Поздравляю, вы выиграли!')
        pobedy += 1
    else:
        print('Вы проиграли')
        porazheniya += 1
    print('Победы:', pobedy, 'Поражения:', porazheniya, 'Ничьи:', nichyi)
    if input('Сыграем ещё раз? y/n\n') == 'y':
        igra()
    else:
        print('До новых встреч!')


if __name__ == '__main__':
    igra()
