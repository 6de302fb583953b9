import random, sys

class card:

    def __init__( self, suit, rank ):
        # constructor
        self.suit = suit;
        self.rank = rank;

    def cardInfo( self ):
        # like toString in java
        return self.rank + " of " + self.suit;

class deck:

    def __init__( self ):
        # fill the array
        suitArr = [ "Spades", "Hearts", "Diamonds", "Clubs" ]
        rankArr = [ "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King" ]
        self.arr = [ None ] * 52
        for i in range( 4 ):
            for j in range( 13 ):
                self.arr[ i * 13 + j ] = card( suitArr[ i ], rankArr[ j ] )

    def shuffle( self ):
        # library does it for us
        random.shuffle( self.arr )

    def draw( self ):
        # pick a card any card
        idx = random.randint( 0, len( self.arr ) - 1 )
        return self.arr[ idx ]

class hand:

    def __init__( self, owner = "Player" ):
        # constructor
        self.owner = owner
        self.arr = []

    def add( self, card ):
        # push onto the array
        self.arr.append( card )

    def showFirst( self ):
        # element 0 only
        print( self.owner + " shows " + self.arr[ 0 ].cardInfo() )

    def cardList( self ):
        # loop over the array
        for i in range( len( self.arr ) ):
            print( " | " + self.arr[ i ].cardInfo() )

    def showHand( self ):
        # header, body, footer
        print( "[" + self.owner + "]" )
        self.cardList()
        print( " Score: " + str( self.tally() ) )

    def tally( self ):
        # returns an int
        ret = 0
        numAces = 0
        for c in self.arr:
            try:
                ret += int( c.rank )
            except ValueError:
                ret += 10
                if c.rank == "Ace":
                    ret += 1
                    numAces += 1
        while numAces > 0 and ret > 21:
            ret -= 10
            numAces -= 1
        return ret

def getMove():
    # input validation
    s = input( "HIT or STAND [h/s]: " )
    if s == "h" or s == "s":
        return s
    else:
        print( "Invalid input, try again." )
        getMove()

def doRound( d ):
    # returns 1, -1 or 0 like compareTo
    d.shuffle()
    usr = hand()
    dlr = hand( "Dealer" )
    for i in range( 2 ):
        usr.add( d.draw() )
        dlr.add( d.draw() )
    dlr.showFirst()
    usr.showHand()
    while usr.tally() < 21 and getMove() == "h":
        usr.add( d.draw() )
        usr.showHand()
    if usr.tally() > 21:
        return -1
    if usr.tally() < 21:
        while dlr.tally() < 17:
            dlr.add( d.draw() )
    dlr.showHand()
    if dlr.tally() > 21:
        return 1
    return ( usr.tally() > dlr.tally() ) - ( usr.tally() < dlr.tally() )

def main():
    # entry point
    numWins = 0; numLosses = 0; numDraws = 0
    while True:
        r = doRound( deck() )
        if r == 1:
            numWins += 1
            print( "YOU WIN" )
        elif r == -1:
            numLosses += 1
            print( "YOU LOSE" )
        else:
            numDraws += 1
            print( "PUSH" )
        print( "Wins=" + str( numWins ) + " Losses=" + str( numLosses ) + " Draws=" + str( numDraws ) )
        if input( "Continue? [y/n]: " ).lower() == "n":
            sys.exit( 0 )

if __name__ == "__main__":
    main()
